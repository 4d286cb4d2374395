"""Any sound to the frames that hearing takes, and files as a source of them."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import FRAME, RATE, Samples


class Framer:
    """Blocks [samples, channels] at any rate in; mono frames of FRAME samples at RATE out."""

    def __init__(self, rate: float) -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1) if rate != RATE else None
        self._rest: Samples = np.zeros(0, np.float32)

    def push(self, block: Samples, *, last: bool = False) -> list[Samples]:
        mono = np.nan_to_num(block, posinf=0, neginf=0).clip(-1, 1).mean(axis=1, dtype=np.float32)
        if self._resampler:
            mono = self._resampler.resample_chunk(mono, last=last)
        samples = np.concatenate([self._rest, mono])
        if last:
            samples = np.pad(samples, (0, -len(samples) % FRAME))
        whole = len(samples) - len(samples) % FRAME
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, FRAME))


def check_readable(path: Path) -> None:
    """Lets a command refuse a bad file before it loads a model or starts a game."""
    next(file_frames(path), None)


def file_frames(path: Path) -> Iterator[Samples]:
    try:
        with path.open("rb") as raw, soundfile.SoundFile(raw.fileno(), closefd=False) as sound:
            framer = Framer(sound.samplerate)
            while len(block := sound.read(16384, dtype="float32", always_2d=True)):
                yield from framer.push(block)
            yield from framer.push(block, last=True)
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise VoicegmError(
            f"cannot read {path}: it is damaged, or not a WAV, FLAC, OGG or MP3 file"
        ) from error
