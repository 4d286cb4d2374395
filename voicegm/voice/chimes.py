"""The short sounds that give a ruling before its sentence does."""

from functools import cache

import numpy as np

from voicegm.voice.synthesiser import RATE, Sound

_NOTES = {"accepted": (660, 990), "refused": (294, 220), "won": (523, 659, 784, 1047)}  # hertz
_NOTE = 0.08  # seconds


@cache
def chime(name: str) -> Sound:
    time = np.arange(int(RATE * _NOTE)) / RATE
    envelope = np.minimum(time / 0.004, 1) * (1 - time / _NOTE)
    phases = [2 * np.pi * hertz * time for hertz in _NOTES[name]]
    notes = [envelope * (0.35 * np.sin(phase) + 0.1 * np.sin(2 * phase)) for phase in phases]
    return np.concatenate([*notes, np.zeros(RATE // 20)]).astype(np.float32)
