"""What the voice detector sees of a sound. Its training uses the same code."""

import numpy as np

from voicegm.hearing.heard import FRAME, RATE, Samples

OVERLAP = FRAME // 2  # samples that are needed from before a frame
_WINDOW = np.hanning(FRAME).astype(np.float32)
_HERTZ = 700 * (np.geomspace(1 + 90 / 700, 1 + 7800 / 700, 45) - 1)  # even on the mel scale
_EDGES = np.unique((_HERTZ * FRAME / RATE).astype(int))
WIDTH = 2 * (len(_EDGES) - 1)


def features(samples: Samples) -> Samples:
    """Give two log spectra for each frame. The samples begin OVERLAP before the first frame."""
    windows = np.lib.stride_tricks.sliding_window_view(samples, FRAME)[::OVERLAP]
    power = np.add.reduceat(np.abs(np.fft.rfft(windows * _WINDOW)) ** 2, _EDGES, axis=1)[:, :-1]
    return np.asarray((np.log10(power + 1e-8) + 3) / 2, np.float32).reshape(-1, WIDTH)
