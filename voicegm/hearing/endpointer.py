"""Where an utterance begins and ends. Time is counted in frames, never read from a clock."""

from collections import deque
from dataclasses import dataclass, field

from voicegm.hearing.heard import FRAME, RATE, Samples

SECONDS = FRAME / RATE  # of one frame

_OPENS = 0.5  # the voice detector's probability that starts speech
_HOLDS = 0.3  # and the one that keeps it going
_ONSET = 2  # frames of speech before we believe it
_LEAD = 8  # frames kept from before: the detector is late on a first consonant
_TAIL = 3  # frames kept from after


@dataclass
class Speech:
    """What one frame brought."""

    began: bool = False
    frames: list[Samples] = field(default_factory=list)  # for the recogniser
    ended: bool = False


class Endpointer:
    """Quiet, then speech, then a pause, which either gives way to speech or ends it."""

    def __init__(self, pause: float) -> None:
        self._pause = max(_TAIL + 1, round(pause / SECONDS))
        self._held: deque[Samples] = deque()
        self._run = 0  # frames of speech while quiet; frames of quiet while speaking
        self._count = 0
        self.speaking = False
        self.start = self.end = 0.0

    @property
    def now(self) -> float:
        return self._count * SECONDS

    def push(self, frame: Samples, voice: float) -> Speech:
        self._count += 1
        self._held.append(frame)
        if not self.speaking:
            return self._wait(voice)
        if voice >= _HOLDS:
            self._run, self.end = 0, self.now
        else:
            self._run += 1
        if self._run <= _TAIL:
            return Speech(frames=self._release())
        return self.close() if self._run >= self._pause else Speech()

    def close(self) -> Speech:
        """End the utterance here, if there is one."""
        ended, self.speaking, self._run = self.speaking, False, 0
        return Speech(ended=ended)

    def _wait(self, voice: float) -> Speech:
        self._run = self._run + 1 if voice >= (_HOLDS if self._run else _OPENS) else 0
        while len(self._held) > _LEAD + self._run:
            self._held.popleft()
        if self._run < _ONSET:
            return Speech()
        self.speaking, self._run = True, 0
        self.start, self.end = self.now - _ONSET * SECONDS, self.now
        return Speech(began=True, frames=self._release())

    def _release(self) -> list[Samples]:
        frames = list(self._held)
        self._held.clear()
        return frames
