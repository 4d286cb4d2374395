"""Keeps the game master from hearing itself, and lets players be heard over it where that is safe.

While its voice may be in the room, nothing passes unless the canceller has been seen to work. Even
then, each burst of sound that is left is held back and checked against what was played. A burst
that passes is given as the subtraction left it where that was clean, and else as the canceller did.
"""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from voicegm.hearing.echo.canceller import LATE, Canceller, trace
from voicegm.hearing.echo.subtraction import Subtraction
from voicegm.hearing.heard import FRAME, RATE, Samples

# In frames, of 32 ms.
_FARTHEST = 47  # that an echo can lag: a network loudspeaker is slow to start
_AHEAD = 8  # that it can seem to lead, when the microphone has lost sound
_REACH = 10  # of lag that the canceller finds by itself
_RINGING = 9  # that a room goes on sounding
_PROOF = 48  # of our own speech, on which the canceller is judged
_DISPROOF = 160  # and on which it is given up. Players talk over it for a while
_LEAD = 3  # kept from before a burst
_GAP = 5  # of quiet that end a burst
_SYLLABLE = 5  # of sound: a shorter burst is what the canceller lets slip
_BURST = 24  # after which a burst is judged without waiting for its end
_SURVEY = 32  # between two searches for the echo's lag
_FLOOR = 160  # over which the room's own noise is taken

# Powers, and ratios of powers.
_SILENT = 1e-7
_SPEECH = 1e-4
_ABOVE_NOISE = 4.0
_CANCELLED = 0.02  # of the microphone's sound is left
_ALONE = 0.003  # of it is left: nobody else is speaking
_SUBTRACTED = 0.1  # of the echo is left by a subtraction that works
_CLEAR = 8.0  # a player against what is left: below this, our words could be taken for theirs
_VOICED = 0.06  # of it is left: more than a canceller that works would leave

_CONVERGED, _DIVERGED = 0.8, 0.15  # the share of frames cancelled
_FOUND = 0.2  # the correlation at which a lag is believed
_OURS = 0.22  # and the one at which a burst is our own voice

_MOVED = FRAME // 2  # samples

_QUIET: Samples = np.zeros(FRAME, np.float32)


class _Held(NamedTuple):
    heard: Samples
    cancelled: Samples
    subtracted: Samples
    residue: float  # the power of echo that is thought to be left in `subtracted`
    loud: bool


class EchoGuard:
    """A guard serves one microphone, on one thread. It knows no device and no clock."""

    def __init__(self, canceller: Canceller | None, linger: float = 0.35) -> None:
        """With no canceller, the guard is deaf until at least `linger` seconds after each sound."""
        self._canceller = canceller
        self._subtraction = Subtraction()
        self._left: deque[float] = deque(maxlen=_PROOF // 3)  # the share of echo that it leaves
        self._echo = 0.0  # its power, held for a moment
        self._linger = round(linger * RATE / FRAME)
        self._pending: Samples = np.zeros(0, np.float32)
        self._slack: list[int] = []
        self._played: deque[Samples] = deque(maxlen=_FARTHEST + _SURVEY)
        self._played.extend([_QUIET] * (_FARTHEST + _SURVEY))
        self._heard: deque[Samples] = deque([_QUIET], maxlen=_SURVEY)
        self._noise: deque[float] = deque(maxlen=_FLOOR)
        self._since = _FARTHEST + _RINGING  # frames since the loudspeaker sounded
        self._count = self._lag = self._shift = 0
        self._delay: int | None = None  # the lag, in samples, once an echo has been found
        self._last_player = -_BURST
        self._no_echo = False
        self._cancelled: deque[bool] = deque(maxlen=_DISPROOF)
        self._absent: deque[bool] = deque(maxlen=_PROOF)
        self._held: list[_Held] = []
        self.trusted = False  # players can be heard over the voice

    def play(self, samples: Samples) -> None:
        """Take what is played, mono at RATE, no later than the room hears it. It may come early."""
        self._pending = np.concatenate([self._pending, samples], dtype=np.float32)

    def hush(self) -> None:
        """Drop the sound that was given early, and will not be played after all."""
        self._pending = self._pending[: _AHEAD * FRAME]

    def push(self, frame: Samples) -> list[Samples]:
        """As many frames come out as go in, in order, but some are held for up to a second."""
        self._advance()
        late = np.concatenate([self._heard[-1][-LATE:], frame[:-LATE]])  # as the canceller's
        self._heard.append(frame)
        if self._since > self._lag + _RINGING:
            self._noise.append(_power(frame))
        if self._since >= _FARTHEST + _RINGING and not self._held:
            self._subtraction.wait()
            return [frame]
        self._survey()
        exposed = self._since <= max(self._linger, self._lag + _RINGING)
        if not self._canceller:
            return [_QUIET if exposed else frame]
        held = self._clean(late, self._canceller.cancel(frame, self._played[-1 - self._shift]))
        if not exposed and not any(one.loud for one in self._held):
            return [*self._release(_cancelled if self.trusted else _muted), frame]
        return self._hold(held) if self.trusted else [*self._release(_muted), _QUIET]

    def _clean(self, heard: Samples, cancelled: Samples) -> _Held:
        subtracted = self._subtraction.cancel(heard, self._reference())
        floor = sorted(self._noise)[len(self._noise) // 5] if self._noise else 0.0
        before, noise = _power(heard), max(_SILENT, floor) * _ABOVE_NOISE
        self._assess(before, _power(cancelled), noise)
        if self._no_echo and self.trusted:
            return _Held(heard, heard, heard, 0.0, before > noise)
        loud = _power(cancelled) > max(noise, before * _VOICED)
        if before > 10 * noise and _power(cancelled) < before * _ALONE:
            self._left.append(_power(subtracted) / before)
        self._echo = max(_power(heard - subtracted), self._echo / 2)
        if (left := self._leaves()) > _SUBTRACTED:
            return _Held(heard, cancelled, subtracted, before - _power(cancelled), loud)
        loud |= _power(subtracted) > max(noise, _CLEAR * left * self._echo)
        return _Held(heard, cancelled, subtracted, left * self._echo, loud)

    def _leaves(self) -> float:
        return sorted(self._left)[len(self._left) // 2] if self._left else 1.0

    def _advance(self) -> None:
        played, self._pending = self._pending[:FRAME], self._pending[FRAME:]
        self._played.append(np.pad(played, (0, FRAME - len(played))))
        sounding = _power(self._played[-1]) > _SILENT or self._is_coming()
        self._since = 0 if sounding else self._since + 1
        # A wait that never shrinks means that the microphone's clock is the slower. Left to grow,
        # it would bring the echo before its cause.
        self._slack = [] if sounding else [*self._slack, len(self._pending)]
        if len(self._slack) == _SURVEY:
            if (slack := min(self._slack)) > FRAME and not self._pending[:slack].any():
                self._pending = self._pending[slack:]
            self._slack = []

    def _is_coming(self) -> bool:
        return bool(np.abs(self._pending[: _AHEAD * FRAME]).max(initial=0) ** 2 > _SPEECH)

    def _reference(self) -> Samples:
        coming = self._pending[: _AHEAD * FRAME]
        return np.concatenate([*self._played, coming, np.zeros(_AHEAD * FRAME - len(coming), "f4")])

    def _survey(self) -> None:
        self._count += 1
        if self._count % (_SURVEY // 2) == 0 and len(self._heard) == _SURVEY:
            self._locate(np.concatenate(self._heard), 0)

    def _locate(self, heard: Samples, late: int) -> None:
        """Follow the echo's lag: the canceller leaks for a second whenever the echo moves."""
        found = trace(heard, self._reference())
        if found.strength < _FOUND:
            return
        delay = found.back - late - _AHEAD * FRAME
        if self._delay is None or abs(delay - self._delay) > _MOVED:
            self._distrust()
        if self._leaves() > _SUBTRACTED:
            self._subtraction.align(found.back - late + LATE)
        self._delay, self._lag = delay, min(max(0, delay // FRAME), _FARTHEST)
        if not 0 <= self._lag - self._shift <= _REACH:
            self._shift = max(0, self._lag - _REACH // 3)

    def _assess(self, before: float, after: float, noise: float) -> None:
        if _power(self._played[-1 - self._lag]) < _SPEECH:
            return
        self._cancelled.append(after < max(noise, before * _CANCELLED))
        self._absent.append(before < noise)
        if not self.trusted:
            self.trusted = sum(list(self._cancelled)[-_PROOF:]) >= _CONVERGED * _PROOF
            self._no_echo = sum(self._absent) >= _CONVERGED * _PROOF
        elif len(self._cancelled) == _DISPROOF and sum(self._cancelled) < _DIVERGED * _DISPROOF:
            self._distrust()

    def _distrust(self) -> None:
        self.trusted = False
        self._cancelled.clear()
        self._absent.clear()

    def _hold(self, latest: _Held) -> list[Samples]:
        self._held.append(latest)
        if not any(held.loud for held in self._held):
            dropped, self._held = self._held[:-_LEAD], self._held[-_LEAD:]
            return [_QUIET] * len(dropped)
        if len(self._held) < _BURST and any(held.loud for held in self._held[-_GAP:]):
            return []
        if (keep := self._judge()) is not _muted:
            self._last_player = self._count
        return self._release(keep)

    def _judge(self) -> Callable[[_Held], Samples]:
        """Choose which form of the held burst may be heard."""
        heard, cancelled, subtracted = (
            np.concatenate(frames)
            for frames in zip(*(held[:3] for held in self._held), strict=True)
        )
        long = sum(held.loud for held in self._held) >= _SYLLABLE
        if not (long or self._count - len(self._held) - self._last_player <= _GAP):
            return _muted
        if _power(cancelled) < _power(heard) * _ALONE:
            return _muted
        self._locate(heard, LATE)
        clear = _power(subtracted) > _CLEAR * np.mean([held.residue for held in self._held])
        if self.trusted and clear:
            if trace(subtracted, self._reference()).strength < _OURS:
                return _subtracted
            self._left.clear()  # the room has changed
        if _power(cancelled) < _power(heard) * _VOICED:
            return _muted
        if trace(cancelled, self._reference()).strength >= _OURS:
            self._distrust()
        return _cancelled if self.trusted else _muted

    def _release(self, form: Callable[[_Held], Samples]) -> list[Samples]:
        held, self._held = self._held, []
        return [form(one) for one in held]


def _subtracted(held: _Held) -> Samples:
    return held.subtracted


def _cancelled(held: _Held) -> Samples:
    return held.cancelled


def _muted(_: _Held) -> Samples:
    return _QUIET


def _power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)
