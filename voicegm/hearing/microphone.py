"""The microphone as a source of frames."""

import queue
import threading
from collections.abc import Callable

import numpy as np

from voicegm import devices
from voicegm.errors import VoicegmError
from voicegm.hearing.audio import Framer
from voicegm.hearing.heard import Samples

_STALLED = 3.0  # seconds without a block: PortAudio says nothing when a device goes away


class Microphone:
    """Opens the device in its own format. Sound is queued, so capture never waits on decoding."""

    def __init__(self, name: str | None) -> None:
        sound, device = devices.sounddevice(), devices.find(name, "input")
        self.name: str = device["name"]
        self.overflows = 0
        self._framer = Framer(device["default_samplerate"])
        self._blocks: queue.SimpleQueue[Samples | None] = queue.SimpleQueue()
        self._deaf: Callable[[], bool] = lambda: False
        try:
            self._stream = sound.InputStream(
                device=device["index"],
                samplerate=device["default_samplerate"],
                channels=min(2, device["max_input_channels"]),
                blocksize=int(device["default_samplerate"] * 0.032),
                dtype="float32",
                callback=self._capture,
            )
        except sound.PortAudioError as error:
            raise VoicegmError(f"the microphone '{self.name}' cannot be opened: {error}") from error

    def start(
        self, deliver: Callable[[Samples | VoicegmError], None], deaf: Callable[[], bool]
    ) -> None:
        """`deliver` gets each frame, or one error if they stop. While `deaf`, frames are silent."""
        self._deaf = deaf
        threading.Thread(target=self._convert, args=(deliver,), daemon=True).start()
        self._stream.start()

    def close(self) -> None:
        self._blocks.put(None)
        self._stream.close()

    def _capture(self, block: Samples, _count: int, _time: object, status: object) -> None:
        """Runs on PortAudio's thread: it copies and queues, and may never block."""
        self.overflows += bool(status)
        self._blocks.put(np.zeros_like(block) if self._deaf() else block.copy())

    def _convert(self, deliver: Callable[[Samples | VoicegmError], None]) -> None:
        """Runs on its own thread: it resamples, and is the watchdog."""
        try:
            while (block := self._blocks.get(timeout=_STALLED)) is not None:
                for frame in self._framer.push(block):
                    deliver(frame)
        except queue.Empty:
            deliver(VoicegmError(f"the microphone '{self.name}' has stopped"))
