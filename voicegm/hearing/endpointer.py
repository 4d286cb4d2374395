"""Where an utterance begins and ends. Time is counted in frames, never read from a clock.

The voice detector decides, except where background talk keeps it open. There, an utterance is what
stands out in level: it begins by rising over the talk, and ends by fading back into it.
"""

import math
import statistics
from collections import deque
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from voicegm.hearing.heard import FRAME, RATE, Samples

SECONDS = FRAME / RATE  # of one frame
LONGEST = 7.0  # seconds; nobody makes a longer move

_OPENS = 0.6  # the voice detector's probability that starts speech
_HOLDS = 0.35  # and the one that keeps it going
_ONSET = 2  # frames of speech before we believe it
_LEAD = 8  # frames before an utterance that may hold its first sounds
_SHORT_LEAD = 5  # frames kept from before, when the detector has had no doubt about the onset
_DOUBT = 0.15  # over this probability, a frame may be such a sound
_TAIL = 3  # frames kept from after
_FADED_TAIL = 6  # likewise where only the level fell: a last consonant may lie under the talk

_DRONE = 40  # frames of unbroken sound that may be background talk
_SWELL = 6  # frames over which a rise is measured
_RISE_LEAD = 14  # frames kept from before it is noticed
_MEMORY = 96  # frames over which the background's level is judged
_RISE = 3.0  # decibels over the loud moments of that talk: someone nearer speaks
_BREAK = 12.0  # decibels under its median: the talk has stopped
_BED = 1.0  # decibels over the background's upper quartile that are still background
_FADE = 8.0  # decibels under the utterance's peak, at least, for a frame to be background


@dataclass
class Speech:
    """This is what one frame brought."""

    began: bool = False  # if an utterance was open, it was background, and this one replaces it
    frames: list[Samples] = field(default_factory=list)  # for the recogniser
    paused: bool = False  # unless speech resumes, the recogniser has had every frame
    ended: bool = False


class Endpointer:
    """It goes from quiet to speech, then to a pause, which gives way to speech or ends it."""

    def __init__(self, pause: float) -> None:
        self.pause = pause
        self._held: deque[Samples] = deque()
        self._recent: deque[Samples] = deque(maxlen=_RISE_LEAD)
        self._run = 0  # frames of speech while quiet; frames of quiet while speaking
        self._unvoiced = 0  # of the latter, the last ones in which the detector found no voice
        self._doubt = 0  # frames in a row, before an utterance, that may be speech
        self._paused = False
        self._room: deque[float] = deque(maxlen=_MEMORY)  # levels between utterances
        self._drone: deque[float] = deque(maxlen=_MEMORY)  # levels of unbroken sound
        self._risen = False  # this utterance stands out, and so is no part of the drone
        self._bed = self._peak = -math.inf
        self._count = 0
        self.speaking = False
        self.start = self.end = 0.0

    @property
    def now(self) -> float:
        return self._count * SECONDS

    @property
    def hushed(self) -> bool:
        """Tell whether the pause is a true one, and not speech that has faded into other speech."""
        return self._unvoiced >= _TAIL

    def push(self, frame: Samples, voice: float, level: float = 0.0) -> Speech:
        """`voice` is the detector's probability, and `level` is in decibels."""
        self._count += 1
        self._held.append(frame)
        self._recent.append(frame)
        self._unvoiced = 0 if voice >= _HOLDS else self._unvoiced + 1
        if self.hushed and self._drone and level < statistics.median(self._drone) - _BREAK:
            self._drone.clear()
        if self._risen and self.now - self.start > LONGEST:  # it is the new background
            self._risen = False
            self._drone.clear()
        if not self._risen:
            self._drone.append(level)
        if not self.speaking:
            return self._wait(voice, level)
        if not self._risen and self._rises():
            for _ in range(_LEAD):
                self._drone.pop()
            self._risen, self._bed = True, _bed(self._drone)
            if self.now - self.start > _DRONE * SECONDS:
                self._held, self._peak = deque(self._recent), level
                return self._begin(_SWELL)
        self._peak = max(self._peak, level)
        if not self._unvoiced and level >= min(self._bed, self._peak - _FADE):
            self._run, self._paused, self.end = 0, False, self.now
            return Speech(frames=self._release())
        self._run += 1
        if not self._paused:
            self._paused = self.hushed or self._run >= _FADED_TAIL
            return Speech(frames=self._release(), paused=self._paused)
        return self.close() if self._run >= round(self.pause / SECONDS) else Speech()

    def close(self) -> Speech:
        """End the utterance here, if there is one."""
        ended, self.speaking, self._risen, self._run = self.speaking, False, False, 0
        return Speech(ended=ended)

    def _wait(self, voice: float, level: float) -> Speech:
        self._run = self._run + 1 if voice >= (_HOLDS if self._run else _OPENS) else 0
        self._doubt = self._doubt + 1 if voice >= _DOUBT else 0
        while len(self._held) > _SHORT_LEAD + min(self._doubt, self._run + _LEAD):
            self._held.popleft()
        if not self._run:
            self._room.append(level)
        if self._run < _ONSET:
            return Speech()
        before = list(self._room)[:-_LEAD]  # the last ones may be the first sounds of this speech
        self._bed, self._peak = _bed(before) if len(before) >= _LEAD else -math.inf, level
        return self._begin(_ONSET)

    def _begin(self, late: int) -> Speech:
        self.speaking, self._paused, self._run, self._doubt = True, False, 0, 0
        self.start, self.end = self.now - late * SECONDS, self.now
        return Speech(began=True, frames=self._release())

    def _rises(self) -> bool:
        if len(self._drone) < _DRONE + _LEAD:
            return False
        swells = np.convolve(10 ** (np.array(self._drone) / 10), np.ones(_SWELL), "valid")
        return bool(swells[-1] > np.percentile(swells[:-_LEAD], 90) * 10 ** (_RISE / 10))

    def _release(self) -> list[Samples]:
        frames = list(self._held)
        self._held.clear()
        return frames


def _bed(levels: Iterable[float]) -> float:
    """Give the level up to which a frame may be nothing but this background."""
    return float(np.percentile(list(levels), 75)) + _BED
