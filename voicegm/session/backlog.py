"""Frames on their way from the microphones to the recogniser, which may fall behind."""

import threading
from collections import deque
from typing import NamedTuple

import numpy as np

from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Samples

_LONGEST = round(6 / SECONDS)  # frames of one source. An answer any later would be to a past game
_KEPT = round(2 / SECONDS)


class Frame(NamedTuple):
    source: str
    owner: str | None
    samples: Samples


class Backlog:
    """Any thread may put; one takes."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._frames: deque[Frame] = deque()
        self._sources: set[str] = set()
        self._cut = False

    def __len__(self) -> int:
        return len(self._frames)

    def put(self, frame: Frame) -> None:
        with self._lock:
            self._frames.append(frame)
            self._sources.add(frame.source)
            if len(self._frames) > _LONGEST * len(self._sources):
                self._drop_the_oldest(_KEPT * len(self._sources))

    def take(self) -> tuple[Frame | None, bool]:
        """The oldest frame, and whether some were dropped before it."""
        with self._lock:
            cut, self._cut = self._cut, False
            return self._frames.popleft() if self._frames else None, cut

    def _drop_the_oldest(self, kept: int) -> None:
        """Up to the quietest moment near the limit: the end of a sentence can pass for a move."""
        frames = list(self._frames)[-2 * kept :]
        power = [float(frame.samples @ frame.samples) for frame in frames[:kept]]
        quietest = int(np.convolve(power, np.ones(kept // 8), "valid").argmin())
        self._frames, self._cut = deque(frames[quietest:]), True
