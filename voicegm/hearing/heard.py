"""What hearing is told, what it answers, and the interface of a recogniser."""

from dataclasses import dataclass
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAME = 512  # samples: what the voice detector takes
SURE = 0.7  # the probability at which a reading is acted on

Samples = NDArray[np.float32]
Status = Literal["accepted", "unsure", "ignored"]


@dataclass(frozen=True)
class Terms:
    """Words or set phrases, and the share of what is said that they are thought to make up."""

    phrases: tuple[str, ...]
    share: float


@dataclass(frozen=True)
class Expected:
    """What can be said now. Any other word can still be heard; it only gets no help."""

    groups: tuple[Terms, ...] = ()
    any_word: bool = False  # one unlisted word is as good an answer as a listed one
    most_terms: int = 8  # past either limit, an utterance is talk that is not meant for us
    most_unlisted: int = 2


@dataclass(frozen=True)
class Reading:
    """One way to understand an utterance. Its terms hold no articles and no fillers."""

    terms: tuple[str, ...]
    unlisted: int
    probability: float


@dataclass(frozen=True)
class Heard:
    start: float  # seconds into the stream
    end: float
    status: Status
    readings: tuple[Reading, ...]  # the likeliest first
    compute_ms: float

    @property
    def sure(self) -> bool:
        """Of the words, whether they were listed or not."""
        return self.status == "accepted" or (
            self.status == "unsure" and self.readings[0].probability >= SURE
        )


class Recogniser(Protocol):
    """Hears one utterance at a time, on one thread: `begin`, `feed` as it comes, `finish`."""

    def prepare(self, expected: Expected) -> None:
        """Do now, in a quiet moment, the work that a change of expectation costs."""

    def begin(self, expected: Expected) -> None: ...

    def feed(self, samples: Samples) -> None: ...

    def finish(self) -> list[Reading]:
        """The readings, likeliest first. One with no terms stands for noise or chatter."""
