"""Whether a frame holds a voice, and how loud it is.

The detector is a small recurrent network that `training/detector.py` made. It follows whoever
speaks over the room's background, and takes the room's ringing after their last sound for quiet.
"""

import math
from functools import cache

import numpy as np
from safetensors.numpy import load_file

from voicegm.hearing.heard import Samples
from voicegm.hearing.vad_features import OVERLAP, features
from voicegm.system import paths

_LAYERS = 2


class Detector:
    """One follows each stream, from its first frame to its last."""

    def __init__(self) -> None:
        self._weights = _weights()
        self._before: Samples = np.zeros(OVERLAP, np.float32)
        self._states = np.zeros((_LAYERS, len(self._weights["inner.bias"])), np.float32)

    def voice(self, frame: Samples) -> float:
        """Give the probability that someone speaks in this frame."""
        w, seen = self._weights, features(np.concatenate([self._before, frame]))[0]
        self._before = frame[-OVERLAP:]
        x = np.maximum(w["inner.weight"] @ seen + w["inner.bias"], 0)
        for n, state in enumerate(self._states):
            new = (w[f"gru.weight_ih_l{n}"] @ x + w[f"gru.bias_ih_l{n}"]).reshape(3, -1)
            old = (w[f"gru.weight_hh_l{n}"] @ state + w[f"gru.bias_hh_l{n}"]).reshape(3, -1)
            reset, keep = _sigmoid(new[:2] + old[:2])
            x = self._states[n] = keep * state + (1 - keep) * np.tanh(new[2] + reset * old[2])
        return float(_sigmoid(w["outer.weight"] @ x + w["outer.bias"])[0])


def decibels(frame: Samples) -> float:
    return 10 * math.log10(float(np.var(frame)) + 1e-12)


def _sigmoid(x: Samples) -> Samples:
    return np.asarray(0.5 + 0.5 * np.tanh(x / 2), np.float32)


@cache
def _weights() -> dict[str, Samples]:
    stored = load_file(paths.shipped("models") / "voice-detector.safetensors")
    return {name: weight.astype(np.float32) for name, weight in stored.items()}
