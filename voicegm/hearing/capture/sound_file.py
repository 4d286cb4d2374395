"""Sound files, as blocks [samples, channels] with their rate."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

import soundfile

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Samples

_UNKNOWN_LENGTH = 2**63 - 1
# FFmpeg also reads playlists, and would open the files and addresses that they name.
_RECORDINGS = {"format_whitelist": "mov,matroska,flac,aac,amr,asf,caf,ogg,wav"}


def blocks(path: Path) -> Iterator[tuple[int, Samples]]:
    """Read a file with libsndfile, or with FFmpeg if it is of a kind that only FFmpeg knows."""
    try:
        with path.open("rb", buffering=0) as raw:
            if sound := _open(raw):
                with sound:
                    while len(block := sound.read(16384, dtype="float32", always_2d=True)):
                        yield sound.samplerate, block
            else:
                yield from _recording(path)
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    except soundfile.SoundFileError as error:
        raise _unreadable(path) from error


def _open(raw: BinaryIO) -> soundfile.SoundFile | None:
    try:
        # It gets a copy, since libsndfile closes a descriptor that it fails to open.
        sound = soundfile.SoundFile(os.dup(raw.fileno()))
    except soundfile.SoundFileError:
        return None
    if sound.format == "FLAC" and sound.frames == _UNKNOWN_LENGTH:  # streamed: it fails at the end
        sound.close()
        return None
    return sound


def _recording(path: Path) -> Iterator[tuple[int, Samples]]:
    import av

    try:
        # By its open file, as FFmpeg would take a name with a colon for an address.
        with path.open("rb") as raw, av.open(raw, "r", container_options=_RECORDINGS) as file:
            if not file.streams.audio:
                raise VoicegmError(f"cannot read {path}: it holds no sound")
            floats, empty = av.AudioResampler("flt"), True
            for decoded in file.decode(audio=0):
                for frame in floats.resample(decoded):
                    samples = frame.to_ndarray().reshape(frame.samples, -1)
                    yield frame.sample_rate, samples.astype("float32", copy=False)
                    empty = False
    except (av.FFmpegError, ValueError) as error:
        raise _unreadable(path) from error
    if empty:
        raise _unreadable(path)


def _unreadable(path: Path) -> VoicegmError:
    return VoicegmError(
        f"cannot read {path}: it is damaged, or not a WAV, FLAC, OGG, MP3, M4A or WebM file"
    )
