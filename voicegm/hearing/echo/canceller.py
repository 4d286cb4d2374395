"""WebRTC's echo canceller on our frames, and a search for an echo that does not rely on it."""

from typing import NamedTuple

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import FRAME, RATE, Samples

_BLOCK = RATE // 100  # what WebRTC takes. It would pad a shorter one, and lose its place
_CUSHION = 128  # the most that whole frames ever leave over
LATE = _CUSHION + 128  # samples by which its output trails its input
_VOICE = (200, 4000)  # hertz


class Canceller:
    """This is WebRTC's echo canceller, AEC3. Only one thread may use it."""

    def __init__(self) -> None:
        try:
            from pywebrtc_audio import EchoCanceller
        except (ImportError, OSError) as error:
            raise VoicegmError(f"the echo canceller does not run here ({error})") from error
        self._aec = EchoCanceller(RATE)
        self._waiting: Samples = np.zeros((2, 0), np.float32)
        self._done: Samples = np.zeros(_CUSHION, np.float32)

    def cancel(self, frame: Samples, played: Samples) -> Samples:
        both = np.concatenate([self._waiting, [frame, played]], axis=1, dtype=np.float32)
        whole = both.shape[1] // _BLOCK * _BLOCK
        done = np.concatenate([self._done, self._aec.process(both[0, :whole], both[1, :whole])])
        self._waiting, self._done = both[:, whole:], done[FRAME:]
        return done[:FRAME]


class Trace(NamedTuple):
    strength: float  # a correlation: 1 for an exact copy
    back: int  # samples from the end of the match to the end of what was played


def trace(sound: Samples, played: Samples) -> Trace:
    """Find where `sound` is most like a stretch of `played`, which is longer."""
    size = 1 << len(played).bit_length()
    ours, theirs = _whiten(_level(sound), size), _whiten(played, size)
    places = len(played) - len(sound) + 1
    products = np.fft.irfft(theirs * ours.conj(), size)[:places]
    running = np.concatenate([[0], np.cumsum(np.fft.irfft(theirs, size)[: len(played)] ** 2)])
    energies = running[len(sound) :] - running[:places]
    energies = np.maximum(energies, energies.max() / 10)  # a nearly silent stretch fits anything
    fits = np.abs(products) / np.sqrt(energies * np.sum(np.fft.irfft(ours, size) ** 2) + 1e-20)
    return Trace(float(fits.max()), places - 1 - int(fits.argmax()))


def _level(sound: Samples) -> Samples:
    """Even out a sound's level, or one loud syllable would match something by chance."""
    blocks = np.diff(sound, prepend=sound[0]).reshape(-1, FRAME // 2)
    power = np.mean(blocks**2, axis=1)
    gain = 1 / np.sqrt(power + power.max() / 100 + 1e-20)
    middles = (np.arange(len(blocks)) + 0.5) * blocks.shape[1]
    return np.asarray(sound * np.interp(np.arange(len(sound)), middles, gain), np.float32)


def _whiten(sound: Samples, size: int) -> np.ndarray:
    """Give a sound's levelled spectrum, or two voices on the same pitch would look alike."""
    spectrum = np.fft.rfft(sound, size)[:-1].reshape(512, -1)
    power = np.mean(np.abs(spectrum) ** 2, axis=1, keepdims=True)
    hertz = np.arange(512)[:, None] * RATE / 1024
    weight = ((hertz >= _VOICE[0]) & (hertz < _VOICE[1])) / np.sqrt(
        power + power.mean() / 100 + 1e-20
    )
    return np.append((spectrum * weight).ravel(), 0)
