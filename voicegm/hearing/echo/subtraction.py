"""Takes an echo out by subtraction alone, which leaves a player's words whole.

WebRTC's canceller is good at telling that someone speaks over the echo, but it also mutes whatever
part of their voice the echo overlaps, and a recogniser makes little of the rest. This is a Kalman
filter over partitioned blocks in the frequency domain. It learns little from a frame in which
something else is loud, so players can talk over it without undoing it.
"""

import numpy as np

from voicegm.hearing.heard import FRAME, Samples

_PARTS = 12  # frames of the room's ringing that it models
_EARLY = 160  # samples modelled before the strongest echo, which may be a reflection
_STEADY = 0.999  # how far the room is expected to be the same a frame later, squared
_DOUBT = 0.5 * 0.6 ** np.arange(_PARTS)[:, None]  # about the room, at first
_RADIANS = np.linspace(0, np.pi, FRAME + 1)  # a sample, for each frequency
_FOLLOW, _LEARN = 0.4, 0.02  # how a slip in time corrects the delay, and the drift
_FASTEST = 0.25  # samples of drift in a frame: 500 parts in a million


class Subtraction:
    def __init__(self) -> None:
        self._room = np.zeros((_PARTS, FRAME + 1), np.complex128)
        self._doubt = _DOUBT * np.ones(FRAME + 1)
        self._other = np.zeros(FRAME + 1)  # the power of what is not echo
        self._delay: float | None = None
        self._drift = 0.0  # two devices never agree on the length of a second

    def align(self, delay: int) -> None:
        """Note that the echo comes `delay` samples before the end of what was played."""
        if self._delay is None or abs(delay - self._delay) > 1:
            self._delay = delay
        self._doubt = np.maximum(self._doubt, _DOUBT * np.mean(np.abs(self._room[0]) ** 2) / 4)

    def wait(self) -> None:
        """Let a frame pass in which there was nothing to cancel."""
        if self._delay is not None:
            self._delay += self._drift

    def cancel(self, frame: Samples, played: Samples) -> Samples:
        self.wait()
        if self._delay is None:
            return frame
        end, length = len(played) - round(self._delay) + _EARLY, (_PARTS + 1) * FRAME
        if not length <= end <= len(played):
            return frame
        windows = np.lib.stride_tricks.sliding_window_view(played[end - length : end], 2 * FRAME)
        sources = np.fft.rfft(windows[::-FRAME])
        sources = sources * np.exp(-1j * _RADIANS * (self._delay - round(self._delay)))
        echo = np.fft.irfft((self._room * sources).sum(axis=0))[FRAME:]
        error, expected = np.fft.rfft(np.pad([frame - echo, echo], ((0, 0), (FRAME, 0))))
        self._other += 0.5 * (np.abs(error) ** 2 - self._other)
        self._learn(sources, error)
        slip = self._slip(expected, error)
        self._delay += _FOLLOW * slip
        self._drift = min(max(self._drift + _LEARN * slip, -_FASTEST), _FASTEST)
        return np.asarray(frame - echo, np.float32)

    def _learn(self, sources: np.ndarray, error: np.ndarray) -> None:
        power = np.abs(sources) ** 2
        gain = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._other + 1e-7)
        step = np.fft.irfft(gain * sources.conj() * error)
        self._room += np.fft.rfft(step[:, :FRAME], 2 * FRAME)
        self._doubt *= _STEADY * (1 - 0.5 * gain * power)
        self._doubt += (1 - _STEADY) * np.abs(self._room) ** 2

    def _slip(self, expected: np.ndarray, error: np.ndarray) -> float:
        """Measure by how many samples the echo came late, on the frequencies where it is clear."""
        power = np.abs(expected) ** 2
        weight = 1 / (self._other + power / 10 + 1e-7)
        turn = -np.sum(weight * _RADIANS * (error * expected.conj()).imag)
        return float(turn / (np.sum(weight * _RADIANS**2 * power) + 100))
