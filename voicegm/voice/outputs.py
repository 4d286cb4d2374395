"""Where sound goes: a device or a file."""

import time
from collections import deque
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile
import soxr

from voicegm import devices
from voicegm.errors import VoicegmError
from voicegm.voice.synthesiser import RATE, Sound


class Output(Protocol):
    def play(self, sound: Sound) -> None:
        """Add to what is being played, without waiting for it."""

    def hush(self) -> None:
        """Drop what has not been played yet."""

    def sounding(self) -> bool:
        """Whether the room can still hear it. Safe to call from an audio callback."""

    def close(self) -> None: ...


class WavFile:
    def __init__(self, path: Path) -> None:
        try:
            self._raw = path.open("wb")
        except OSError as error:
            raise VoicegmError(f"cannot write {path}: {error.strerror}") from error
        self._file = soundfile.SoundFile(
            self._raw.fileno(), "w", RATE, 1, "PCM_16", format="WAV", closefd=False
        )

    def play(self, sound: Sound) -> None:
        try:
            self._file.write(np.clip(sound, -1, 1))
        except (soundfile.SoundFileError, AssertionError) as error:  # the latter: a short write
            raise VoicegmError(f"cannot write {self._raw.name}") from error

    def hush(self) -> None:
        """A file keeps every line."""

    def sounding(self) -> bool:
        return False

    def close(self) -> None:
        self._file.close()
        self._raw.close()


class Loudspeaker:
    """Keeps its stream open, so that a chime starts within one block."""

    def __init__(self, name: str | None, echo: float = 0.0) -> None:
        """`echo` is how many seconds the room goes on sounding after the device has stopped."""
        sound, device = devices.sounddevice(), devices.find(name, "output")
        self.name: str = device["name"]
        self._rate = device["default_samplerate"]
        self._size = int(self._rate * 0.02)
        self._blocks: deque[Sound] = deque()
        self._last_block = self._last_call = 0.0
        try:
            self._stream = sound.OutputStream(
                device=device["index"],
                samplerate=self._rate,
                channels=min(2, device["max_output_channels"]),
                blocksize=self._size,
                latency=0.06,
                dtype="float32",
                callback=self._fill,
            )
            self._linger: float = self._stream.latency + echo
            self._stream.start()
        except sound.PortAudioError as error:
            raise VoicegmError(f"'{self.name}' cannot be opened: {error}") from error

    def play(self, sound: Sound) -> None:
        samples = soxr.resample(sound, RATE, self._rate)
        self._blocks.extend(
            np.pad(samples, (0, -len(samples) % self._size)).reshape(-1, self._size)
        )

    def hush(self) -> None:
        self._blocks.clear()

    def sounding(self) -> bool:
        now = time.monotonic()
        alive = now - self._last_call < 2  # an unplugged device just stops calling
        return (alive and bool(self._blocks)) or now - self._last_block < self._linger

    def close(self) -> None:
        self._stream.close()

    def _fill(self, out: Sound, _count: int, _time: object, _status: object) -> None:
        """Runs on PortAudio's thread: it copies one block, and may never wait."""
        self._last_call = time.monotonic()
        try:
            out[:] = self._blocks.popleft()[:, None]
            self._last_block = self._last_call
        except IndexError:
            out.fill(0)
