"""Whisper's log-mel spectrogram."""

from functools import cache

import numpy as np

from voicegm.hearing.heard import RATE, Samples

STEP = 320  # samples for each position of the encoder
_FFT = 400
_HOP = 160
_WINDOW = np.hanning(_FFT + 1)[:-1].astype(np.float32)
_PEAK = 1.0  # log10 of the power that the loudest band is brought to
_RANGE = 8.0


def log_mel(samples: Samples, positions: int, bands: int) -> Samples:
    """Give the features [1, bands, 2 * positions], padded with silence.

    The level is normalised, so a far voice looks like a near one and silence always has the same
    value, which the network's memory of silence relies on.
    """
    length = positions * STEP
    samples = samples[:length]
    padded = np.pad(samples, (_FFT // 2, _FFT // 2 + length - len(samples)))
    frames = np.lib.stride_tricks.sliding_window_view(padded, _FFT)[::_HOP][: 2 * positions]
    power = np.abs(np.fft.rfft(frames * _WINDOW)) ** 2
    # einsum stays on this thread; `@` would wake BLAS threads that then spin against the encoder.
    mel = np.log10(np.maximum(np.einsum("bf,tf->bt", mel_filters(bands), power), 1e-12))
    mel = np.maximum(mel - mel.max(), -_RANGE) + _PEAK
    return np.asarray((mel[None] + 4) / 4, np.float32)


@cache
def mel_filters(bands: int) -> Samples:
    """Triangles of equal area on Slaney's mel scale: linear to 1 kHz, logarithmic above."""
    per_mel = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2 / 1000) / per_mel, bands + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp((mels - 15) * per_mel))
    low, middle, high = edges[:-2, None], edges[1:-1, None], edges[2:, None]
    hertz = np.fft.rfftfreq(_FFT, 1 / RATE)
    triangles = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), np.float32)
