"""A model's memory of the silence that would fill Whisper's 30-second window.

Whisper hears worse in a short window. But what follows a short utterance is always the same
silence, so its keys and values are worked out once, when the model is prepared. Only the utterance
is encoded, and it attends to this memory.
"""

import math
from pathlib import Path

import numpy as np

from voicegm.hearing.heard import RATE, Samples

WINDOW = 1500  # positions in 30 seconds
_THINNING = 24  # one remembered position stands for so many
_CLUSTERS, _FIRST_CLUSTERED = 96, 150


class Silence:
    def __init__(self, folder: Path) -> None:
        self._memory: Samples = np.load(folder / "silence.npy")
        weights = folder / "silence-weights.npy"
        self._bias: Samples | None = np.load(weights) if weights.exists() else None

    def after(self, positions: int) -> tuple[Samples, Samples]:
        """Give the keys and values [layer, slot, width], and the log of each slot's weight."""
        if self._bias is not None:
            return self._memory, self._bias
        memory = self._memory[:, math.ceil(positions / _THINNING) :]
        return memory, np.full(memory.shape[1], math.log(_THINNING), np.float32)


def buzz() -> Samples:
    """Make the voice-like sound that opens the window."""
    time = np.arange(RATE // 2) / RATE
    tone = sum(np.sin(2 * np.pi * 140 * k * time * (1 - time / 4)) / k**2 for k in range(1, 30))
    return np.asarray(tone * np.hanning(len(time)), np.float32)


def keep(folder: Path, memory: Samples, log_weights: Samples) -> None:
    np.save(folder / "silence.npy", memory.astype(np.float32))
    np.save(folder / "silence-weights.npy", log_weights.astype(np.float32))


def keep_thinned(folder: Path, window: list[Samples]) -> None:
    np.save(folder / "silence.npy", np.stack([part[::_THINNING] for part in window]))


def keep_clustered(folder: Path, window: list[Samples]) -> None:
    """Keep the means of clusters of positions, seeded farthest first.

    Large models lean on a few odd positions, and hear only noise if thinning drops those.
    """
    parts = [part[_FIRST_CLUSTERED:] for part in window]
    products = np.array(sum((part @ part.T).astype(np.float64) for part in parts))
    squares = products.diagonal()
    distances, seeds = squares[:, None] + squares - 2 * products, [0]
    while len(seeds) < _CLUSTERS:
        seeds.append(int(distances[seeds].min(axis=0).argmax()))
    nearest = distances[seeds].argmin(axis=0)
    for _ in range(10):
        members = np.unique(nearest)[:, None] == nearest
        means = members / members.sum(axis=1, keepdims=True)
        towards = means @ products
        nearest = ((towards * means).sum(axis=1, keepdims=True) - 2 * towards).argmin(axis=0)
    memory = np.stack([means.astype(np.float32) @ part for part in parts])
    keep(folder, memory, np.log(members.sum(axis=1)))
