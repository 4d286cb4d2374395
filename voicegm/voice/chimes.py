"""The short sounds that tell what happened before a sentence does.

Each has its own tune and rhythm, so that they can be told apart without a good ear for pitch.
"""

from functools import cache

import numpy as np

from voicegm.voice.speech import RATE, Sound

_Note = tuple[float, float, float]  # hertz at its start and at its end (0 is a rest), and seconds


def _even(*hertz: float, seconds: float = 0.08) -> tuple[_Note, ...]:
    return tuple((pitch, pitch, seconds) for pitch in hertz)


_TUNES: dict[str, tuple[_Note, ...]] = {
    "accepted": _even(660, 990),
    "refused": _even(294, 220),
    "won": _even(523, 659, 784, 1047),
    "turn": _even(880, seconds=0.28),  # one bell
    "sides": _even(587, 1175, 587, 1175, seconds=0.06),  # from one side to the other
    "centre": ((1400, 500, 0.18), *_even(784, seconds=0.14)),  # a swoop on someone's card
    "triple": (*_even(784, 0, 784, 0, 784, 0, seconds=0.05), *_even(1568, seconds=0.35)),
    "reveal": (*_even(*(196, 208) * 5, seconds=0.045), *_even(392, seconds=0.3)),  # a drum roll
    "pondering": _even(392, seconds=0.05),  # a tick: it has heard, and needs a moment
    "question": ((440, 700, 0.22),),  # rising, as a voice does
    "opaque": _even(2093, 1760, 1480, 1245, 1047, seconds=0.04),  # fading from sight
    "listening": _even(740, 0, 1109, seconds=0.05),  # a phone's microphone opens
    "listened": _even(1109, 0, 740, 0, 740, seconds=0.05),  # and closes
}

NAMES = tuple(_TUNES)


@cache
def chime(name: str) -> Sound:
    notes = [_note(*note) for note in _TUNES[name]]
    return np.concatenate([*notes, np.zeros(RATE // 20)]).astype(np.float32)


def _note(first: float, last: float, seconds: float) -> Sound:
    time = np.arange(int(RATE * seconds)) / RATE
    envelope = np.minimum(time / 0.004, 1) * (1 - time / seconds)
    phase = 2 * np.pi * time * (first + (last - first) * time / (2 * seconds))
    return np.asarray(envelope * (0.35 * np.sin(phase) + 0.1 * np.sin(2 * phase)), np.float32)
