"""Whether two microphones picked up the same utterance, and which heard it louder."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicegm.hearing.heard import FRAME, Samples

_WINDOW = np.hanning(FRAME).astype(np.float32)
# Narrow where a voice's harmonics lie, since they are what sets two voices apart. Bins of 31 Hz.
_EDGES = np.unique(np.geomspace(5, 128, 40).astype(int))
_TAIL = 0.5  # the share of a frame's power that a room may carry into the next
_LOUDER = 4.0  # times the other's power: this sound did not come from there
_OWN = 0.3  # the share of such sound that makes an utterance a different one
_TINY = 1e-12


class Likeness(NamedTuple):
    same: bool
    decibels: float  # by how much the other heard it louder


def spectra(frames: Sequence[Samples]) -> Samples:
    """Compute the power [frame, band] of some frames."""
    power = np.abs(np.fft.rfft(np.reshape(frames, (-1, FRAME)) * _WINDOW)) ** 2
    return np.add.reduceat(power, _EDGES, axis=1)[:, :-1].astype(np.float32)


def compare(utterance: Samples, other: Samples, start: int, reach: int) -> Likeness:
    """Seek an utterance's `spectra` in those of `other`, within `reach` frames of `start`."""
    length = len(utterance)
    before = max(0, reach - start)
    padded = np.pad(other, ((before, max(0, start + reach + length - len(other))), (0, 0)))
    around = padded[start + before - reach :][: length + 2 * reach]
    # Microphones differ in colour, so each band is weighed by what it usually holds.
    weight = 1 / np.sqrt(utterance.mean(0) + utterance.mean() * 0.01 + _TINY)
    shape = (utterance * weight) ** 0.3
    shapes = np.lib.stride_tricks.sliding_window_view((around * weight) ** 0.3, length, axis=0)
    fits = np.einsum("tb,lbt->l", shape - shape.mean(0), shapes)
    theirs = around[int(fits.argmax()) :][:length]
    ratio = float((theirs.sum() + _TINY) / (utterance.sum() + _TINY))
    # A quieter microphone is brought up to ours. A louder one keeps part of its lead, since the
    # nearer it is to the talker, the less likely it is that ours heard someone else.
    spread = _spread(theirs) / min(ratio, ratio**0.5)
    sound = utterance * weight
    own = sound[utterance > _LOUDER * spread].sum() / (sound.sum() + _TINY)
    return Likeness(bool(own < _OWN), 10 * float(np.log10(ratio)))


def _spread(power: Samples) -> Samples:
    """Blur spectra as a farther microphone would, with frames cut elsewhere and an echo."""
    spread = power.copy()
    spread[:-1] = np.maximum(power[:-1], _TAIL * power[1:])
    for frame in range(1, len(spread)):
        spread[frame] = np.maximum(spread[frame], _TAIL * spread[frame - 1])
    return spread
