"""Changing how loud and how fast a sound is."""

import numpy as np

from voicegm.voice.speech import RATE, USUAL_PACE, Sound

_KNEE = 0.7  # louder samples are rounded off, and never reach 1
_HOP = RATE * 15 // 1000
_REACH = RATE * 7 // 1000  # either way, so that one period of a low voice is covered


def at_volume(sound: Sound, percent: int) -> Sound:
    if percent == 100:
        return sound
    scaled = sound * np.float32(percent / 100)
    if percent < 100:
        return scaled
    size, room = np.abs(scaled), 0.99 - _KNEE
    rounded = np.sign(scaled) * (_KNEE + room * np.tanh((size - _KNEE) / room))
    return np.where(size > _KNEE, rounded, scaled).astype(np.float32)


def at_pace(sound: Sound, rate: int) -> Sound:
    """Change a sound's speed but not its pitch, by overlapping slices that agree (WSOLA)."""
    if rate == USUAL_PACE or not len(sound):
        return sound
    speed, size = rate / USUAL_PACE, 2 * _HOP
    count = int(len(sound) / speed / _HOP) + 1
    padded = np.pad(sound, (_REACH, 2 * (size + _REACH)))
    window = np.hanning(size + 1)[:-1].astype(np.float32)
    result = np.zeros((count + 1) * _HOP, np.float32)
    follows = _REACH  # where the last slice would have gone on
    for n in range(count):
        earliest = int(n * _HOP * speed)
        around = padded[earliest : earliest + size + 2 * _REACH]
        start = earliest + int(np.correlate(around, padded[follows : follows + size]).argmax())
        result[n * _HOP : n * _HOP + size] += window * padded[start : start + size]
        follows = start + _HOP
    return result
