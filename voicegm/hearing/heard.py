"""What hearing is told, what it answers, and the interface of a recogniser."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from typing import Literal, Protocol

import numpy as np
from numpy.typing import NDArray

RATE = 16_000
FRAME = 512  # samples: what the voice detector takes
SURE = 0.6  # the probability at which a reading is acted on

Samples = NDArray[np.float32]
Status = Literal["accepted", "unsure", "ignored"]


@dataclass(frozen=True)
class Terms:
    """Words or set phrases, and the share of what is said that they are thought to make up."""

    phrases: tuple[str, ...]
    share: float


@dataclass(frozen=True)
class Reading:
    """One way to understand an utterance. Its terms hold no articles and no fillers."""

    terms: tuple[str, ...]
    unlisted: int
    probability: float
    written: str = ""  # all of it, if the recogniser can tell

    @property
    def text(self) -> str:
        return self.written or " ".join(self.terms)


@dataclass(frozen=True)
class Expected:
    """What can be said now. Any other word can still be heard; it only gets no help."""

    groups: tuple[Terms, ...] = ()
    any_word: bool = False  # one unlisted word is as good an answer as a listed one
    most_terms: int = 8  # past either limit, an utterance is talk that is not meant for us
    most_unlisted: int = 2
    sentences: bool = False  # talk is written out too, since a move may lie inside it
    unhurried: bool = False  # people stop to think in the middle of this move, and nobody races
    spelling: bool = False  # one word, letter by letter; it is read as a single term
    # Whether this reading is a whole move, so that no more silence need be waited for. It is
    # called on the hearing thread, and may read nothing that a move changes.
    complete: Callable[[Reading], bool] | None = field(default=None, compare=False)
    # Readings to which this gives the same answer count as one: synonyms must not split the vote.
    # It gives None for talk. It is called on the hearing thread too.
    meaning: Callable[[str], Hashable] | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Heard:
    start: float  # seconds into the stream
    end: float
    status: Status
    readings: tuple[Reading, ...]  # the likeliest first
    compute_ms: float
    speaker: str | None = None  # known from their own microphone, or from their voice
    samples: Samples | None = field(default=None, compare=False, repr=False)  # never stored

    @property
    def sure(self) -> bool:
        """Of the words, whether they were listed or not."""
        return self.status == "accepted" or (
            self.status == "unsure" and self.readings[0].probability >= SURE
        )


class Utterance(Protocol):
    def feed(self, samples: Samples) -> None: ...

    def readings(self) -> list[Reading]:
        """Of what has been fed so far, likeliest first. One with no terms is noise or chatter."""


class Recogniser(Protocol):
    """Used from one thread, on which several microphones may each have an utterance open."""

    def prepare(self, expected: Expected) -> None:
        """Do now, in a quiet moment, the work that a change of expectation costs."""

    def begin(self, expected: Expected) -> Utterance: ...


class Gathered:
    """An utterance for a recogniser that decodes only whole ones."""

    def __init__(self, decode: Callable[[Samples], list[Reading]]) -> None:
        self._decode = decode
        self._samples: list[Samples] = []
        # After `readings`, this is a slower and surer way to read the same sound, if there is one.
        self.reconsider: Callable[[], list[Reading]] | None = None

    def feed(self, samples: Samples) -> None:
        self._samples.append(samples)

    def readings(self) -> list[Reading]:
        return self._decode(np.concatenate(self._samples))
