"""A voice as a vector: Resemblyzer's speaker encoder, three LSTM layers, run in numpy."""

from functools import cache
from pathlib import Path

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import RATE, Samples
from voicegm.hearing.speaker_id import checkpoint

SIZE = 256

# As the network was trained.
_WINDOW, _HOP, _BANDS = 400, 160, 40
_STEPS = 160
_LEVEL = 10 ** (-30 / 20)
_LAYERS = 3

_QUIET = 10 ** (-30 / 10)  # of the loud parts' power
_MARGIN = 3  # steps of quiet kept around speech


class VoiceEncoder:
    def __init__(self, weights: Path) -> None:
        found = checkpoint.read(weights, "model_state")
        try:
            self._layers = [
                (
                    found[f"lstm.weight_ih_l{n}"].T.copy(),
                    found[f"lstm.weight_hh_l{n}"].T.copy(),
                    found[f"lstm.bias_ih_l{n}"] + found[f"lstm.bias_hh_l{n}"],
                )
                for n in range(_LAYERS)
            ]
            self._weight, self._bias = found["linear.weight"].T, found["linear.bias"]
        except KeyError as error:
            raise VoicegmError(f"{weights} is not Resemblyzer's speaker encoder") from error

    def of(self, samples: Samples) -> Samples:
        """Give a voice's vector, which has length 1, or is all zeros if there is no sound."""
        steps = _speech(samples)
        if not len(steps):
            return np.zeros(SIZE, np.float32)
        if len(steps) < _STEPS:  # a word is repeated to the length that the network knows
            steps = np.resize(steps, (_STEPS, _BANDS))
        starts = np.linspace(0, len(steps) - _STEPS, 2 * len(steps) // _STEPS - 1).astype(int)
        signal = np.stack([steps[start : start + _STEPS] for start in starts], axis=1)
        for layer in self._layers:
            signal = _lstm(signal, *layer)
        return unit(unit(np.maximum(signal[-1] @ self._weight + self._bias, 0)).mean(axis=0))


def seconds_of_speech(samples: Samples) -> float:
    return len(_speech(samples)) * _HOP / RATE


def unit(vectors: Samples) -> Samples:
    length = np.linalg.norm(vectors, axis=-1, keepdims=True)
    return np.asarray(vectors / np.maximum(length, 1e-9), np.float32)


def _speech(samples: Samples) -> Samples:
    """Compute the mel power [step, band] of a sound at a set level, without its pauses."""
    padded = np.pad(samples, _WINDOW // 2)
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP]
    power = np.mean(windows**2, axis=1)
    loud = power > max(float(np.percentile(power, 95)) * _QUIET, 1e-10)
    kept = np.convolve(loud, np.ones(2 * _MARGIN + 1))[_MARGIN:-_MARGIN] > 0
    if not kept.any():
        return np.zeros((0, _BANDS), np.float32)
    spectra = np.abs(np.fft.rfft(windows[kept] * np.hanning(_WINDOW + 1)[:-1])) ** 2
    return np.asarray(spectra @ _filters() * _LEVEL**2 / power[kept].mean(), np.float32)


@cache
def _filters() -> Samples:
    """Build the filters of Slaney's mel scale, which is linear up to 1 kHz and then logarithmic."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    triangles = [np.interp(hertz, edges[band : band + 3], [0, 1, 0]) for band in range(_BANDS)]
    return np.asarray(np.transpose(triangles) * 2 / (edges[2:] - edges[:-2]), np.float32)


def _lstm(signal: Samples, inward: Samples, around: Samples, bias: Samples) -> Samples:
    """Run one LSTM layer over a signal [step, window, feature]."""
    driven = (signal.reshape(-1, signal.shape[2]) @ inward + bias).reshape(*signal.shape[:2], -1)
    hidden = cell = np.zeros((signal.shape[1], SIZE), np.float32)
    outputs = []
    for drive in driven:
        gates = drive + hidden @ around
        opened = 0.5 + 0.5 * np.tanh(gates / 2)
        fresh = np.tanh(gates[:, 2 * SIZE : 3 * SIZE])
        cell = opened[:, SIZE : 2 * SIZE] * cell + opened[:, :SIZE] * fresh
        hidden = opened[:, 3 * SIZE :] * np.tanh(cell)
        outputs.append(hidden)
    return np.stack(outputs)
