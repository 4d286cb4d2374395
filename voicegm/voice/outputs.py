"""What the voice asks of a place where sound goes, and two such places: a file and a device."""

import time
import wave
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Collection, Iterator
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from itertools import groupby
from pathlib import Path

import numpy as np
import soxr

from voicegm.errors import VoicegmError
from voicegm.system import devices, pcm
from voicegm.voice.clips import Clip
from voicegm.voice.speech import RATE, Sound

_BLOCK = 0.02  # seconds


class Output(ABC):
    """Its methods are called from the voice's thread and from the table's, and none may wait."""

    most_waiting: int | None = None  # clips that are kept for it while it is slow or away
    keeps_time = True  # it is heard as the game goes on, so a line can come too late

    @abstractmethod
    def play(self, clip: Clip) -> Future[None] | None:
        """Add a clip to what is being played. If a future comes back, the next clip waits for it.

        A hush cancels that future.
        """

    def rest(self) -> None:  # noqa: B027
        """Learn that nothing follows the last clip for now."""

    def hush(self) -> None:  # noqa: B027
        """Drop what has not been played yet."""

    def withdraw(self, subjects: Collection[str]) -> None:  # noqa: B027
        """Drop what has not been played yet of the clips on these subjects."""

    def sounding(self) -> bool:
        """Tell whether the room can still hear it. This is safe to call from an audio callback."""
        return False

    @abstractmethod
    def close(self) -> None: ...


class WavFile(Output):
    """A file keeps every line that it is given, even if a hush follows."""

    keeps_time = False

    def __init__(self, path: Path) -> None:
        self._path = path
        with self._writing():
            self._raw = path.open("wb")
        self._file = wave.Wave_write(self._raw)
        self._file.setparams((1, 2, RATE, 0, "NONE", ""))

    def play(self, clip: Clip) -> None:
        with self._writing():
            self._file.writeframes(pcm.encode(clip.sound))
            self._raw.flush()

    def close(self) -> None:
        with suppress(OSError), self._raw:  # `play` has told of whatever could not be written
            self._file.close()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise VoicegmError(f"cannot write {self._path}: {error.strerror}") from error


class Loudspeaker(Output):
    """It keeps a device's stream open, so that a chime starts within one block."""

    def __init__(
        self, name: str | None, echo: float = 0.0, warn: Callable[[str], None] = lambda _: None
    ) -> None:
        """Open a device. The room goes on sounding for `echo` seconds after it has stopped.

        `warn` runs on the watchdog's thread, when the device goes or returns.
        """
        self._warn = warn
        self._blocks: deque[tuple[Clip, Sound]] = deque()
        self._last_block = 0.0
        # Each gets every block as the device takes it, with its rate, on PortAudio's thread.
        self.taps: list[Callable[[Sound, int], None]] = []
        self._stream = devices.Stream(name, "output", self._fill, block=_BLOCK, busy=self.sounding)
        self.name = self._stream.name
        self.linger = self._stream.latency + echo
        self._stream.start(self._changed)

    def play(self, clip: Clip) -> None:
        if not self._stream.working:
            return  # or it would say stale lines on its return
        rate = self._stream.rate
        samples, size = soxr.resample(clip.sound, RATE, rate).clip(-1, 1), int(rate * _BLOCK)
        blocks = np.pad(samples, (0, -len(samples) % size)).reshape(-1, size)
        self._blocks.extend([(clip, block) for block in blocks])

    def hush(self) -> None:
        self._blocks.clear()

    def withdraw(self, subjects: Collection[str]) -> None:
        self._blocks = deque(
            each for each in self._blocks.copy() if each[0].subject not in subjects
        )

    def queued(self) -> list[tuple[str, float]]:
        """List the text of each clip that has yet to end, with the seconds that it still takes."""
        texts = (clip.text for clip, _ in self._blocks.copy())
        return [(text, _BLOCK * len([*blocks])) for text, blocks in groupby(texts)]

    def sounding(self) -> bool:
        waiting = self._stream.working and bool(self._blocks)
        return waiting or time.monotonic() - self._last_block < self.linger

    def close(self) -> None:
        self._stream.close()

    def _changed(self, working: bool) -> None:
        self.hush()
        state = "is back" if working else "has stopped. Lines are still shown."
        self._warn(f"the loudspeaker '{self.name}' {state}")

    def _fill(self, out: Sound, rate: int) -> None:
        """Copy one block out. This runs on PortAudio's thread, and may never wait."""
        try:
            out[:] = self._blocks.popleft()[1][:, None]
            self._last_block = time.monotonic()
        except (IndexError, ValueError):  # the latter: it was reopened at another rate
            out.fill(0)
        for tap in self.taps:
            tap(out[:, 0].copy(), rate)
