"""Any sound to the frames that hearing takes, and files as a source of them."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soxr

from voicegm.hearing.capture import sound_file
from voicegm.hearing.heard import FRAME, RATE, Samples

_MEMORY = 4.0  # seconds over which a device's faults are judged
_OFFSET = 0.004  # a smaller one harms nothing, and is left alone
_DEAD = 0.01  # of the strongest channel's power
_INVERTED = -0.5  # the correlation with the strongest channel


class _Mixer:
    """It mixes channels. A plain mean would halve a lone live one and cancel an inverted pair."""

    def __init__(self, rate: float) -> None:
        self._memory = rate * _MEMORY
        self._seen = 0.0
        self._mean = self._products = np.zeros(1)

    def mix(self, block: Samples) -> Samples:
        if not len(block):
            return np.zeros(0, np.float32)
        self._seen = min(self._seen, self._memory) + len(block)
        weight = len(block) / self._seen
        self._mean = self._mean + weight * (block.mean(axis=0) - self._mean)
        block = block - np.where(np.abs(self._mean) > _OFFSET, self._mean, 0).astype(np.float32)
        if block.shape[1] == 1:
            return block[:, 0]
        self._products = self._products + weight * (block.T @ block / len(block) - self._products)
        power = self._products.diagonal()
        strongest = power.argmax()
        inverted = self._products[strongest] < _INVERTED * np.sqrt(power * power[strongest])
        alive = np.count_nonzero(power >= _DEAD * power[strongest])
        mixed: Samples = (block @ np.where(inverted, -1, 1) / alive).astype(np.float32)
        return mixed


class Framer:
    """It turns blocks [samples, channels] at any rate into mono frames of FRAME samples at RATE."""

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1) if rate != RATE else None
        self._mixer = _Mixer(rate)
        self._rest: Samples = np.zeros(0, np.float32)

    def push(self, block: Samples, *, last: bool = False) -> list[Samples]:
        mono = self._mixer.mix(
            np.nan_to_num(block, posinf=0, neginf=0).clip(-1, 1).astype(np.float32)
        )
        if self._resampler:
            mono = self._resampler.resample_chunk(mono, last=last)
        samples = np.concatenate([self._rest, mono])
        if last:
            samples = np.pad(samples, (0, -len(samples) % FRAME))
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, FRAME))


def check_readable(path: Path) -> None:
    """Refuse a bad file at once, before a command loads a model or starts a game."""
    next(file_frames(path), None)


def file_frames(path: Path) -> Iterator[Samples]:
    framer = None
    for rate, block in sound_file.blocks(path):
        framer = framer or Framer(rate)
        yield from framer.push(block)
    if framer:
        yield from framer.push(block[:0], last=True)
