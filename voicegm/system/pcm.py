"""Sound as the little-endian integers that browsers, Wyoming and some engines exchange."""

import numpy as np
from numpy.typing import NDArray


def decode(raw: bytes, width: int = 2, channels: int = 1) -> NDArray[np.float32]:
    """Turn whole samples of `width` bytes into a block [samples, channels] from -1 to 1."""
    parts = np.frombuffer(raw, np.uint8).reshape(-1, width)
    if width == 1:  # the only width that has no sign
        parts = parts ^ np.uint8(0x80)
    wide = np.pad(parts, ((0, 0), (4 - width, 0))).view("<i4").reshape(-1, channels)
    return np.asarray(wide / 2**31, np.float32)


def encode(samples: NDArray[np.float32]) -> bytes:
    """Turn samples into 16-bit integers, and clip those that are too loud."""
    return (np.clip(samples, -1, 1) * 32767).astype("<i2").tobytes()
