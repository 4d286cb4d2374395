"""A microphone, or each channel of one, as a source of frames."""

import queue
import threading
from collections.abc import Callable, Sequence
from typing import Literal

import soxr

from voicegm.hearing.capture.frames import Framer
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import FRAME, RATE, Samples
from voicegm.system import devices

Channel = int | None  # counted from 1; None is the whole device
Deliver = Callable[[Channel, Samples], None]


class Microphone:
    """Sound is queued, so capture never waits on anything."""

    def __init__(self, name: str | None, channels: Sequence[Channel] = (None,)) -> None:
        self.channels = tuple(channels)
        self._blocks: queue.SimpleQueue[tuple[Literal["in", "out"], Samples, int] | None]
        self._blocks = queue.SimpleQueue()
        self._stream = devices.Stream(
            name,
            "input",
            self._capture,
            block=FRAME / RATE,
            channels=max(channel or 1 for channel in channels),
        )
        self.name = self._stream.name
        self._converting: threading.Thread | None = None

    @property
    def overflows(self) -> int:
        return self._stream.glitches

    def start(
        self,
        deliver: Deliver,
        changed: Callable[[bool], None],
        guard: Callable[[], EchoGuard] | None = None,
    ) -> None:
        """Start to capture. With a `guard` for each channel, what is `played` is taken out.

        `deliver` runs on the microphone's thread. `changed` runs on the watchdog's, when the device
        is lost or found.
        """
        guards = {channel: guard() for channel in self.channels} if guard else {}
        self._converting = threading.Thread(
            target=self._convert, args=(deliver, guards), daemon=True
        )
        self._converting.start()
        self._stream.start(changed)

    def played(self, block: Samples, rate: int) -> None:
        """Queue what was played, from the loudspeaker's callback, in order with what is heard."""
        if self._converting and self._stream.working:
            self._blocks.put(("out", block, rate))

    def close(self) -> None:
        self._stream.close()
        converting, self._converting = self._converting, None
        if converting:
            self._blocks.put(None)
            converting.join()

    def _capture(self, block: Samples, rate: int) -> None:
        """Copy and queue a block. This runs on PortAudio's thread, and may never block."""
        self._blocks.put(("in", block.copy(), rate))

    def _convert(self, deliver: Deliver, guards: dict[Channel, EchoGuard]) -> None:
        """Resample and cancel the echo, on a thread of its own, however busy decoding is."""
        framers: dict[tuple[Channel, int], Framer] = {}  # a device may return at another rate
        resamplers: dict[int, soxr.ResampleStream] = {}
        for way, block, rate in iter(self._blocks.get, None):
            if way == "out":
                if rate not in resamplers:  # the quickest, so that it comes before its echo
                    resamplers[rate] = soxr.ResampleStream(rate, RATE, 1, quality="LQ")
                played = resamplers[rate].resample_chunk(block)
                for guard in guards.values():
                    guard.play(played)
                continue
            for channel in self.channels:
                if (channel, rate) not in framers:
                    framers[channel, rate] = Framer(rate)
                own = block[:, channel - 1 : channel] if channel else block[:, :2]
                for frame in framers[channel, rate].push(own):
                    for clean in guards[channel].push(frame) if guards else [frame]:
                        deliver(channel, clean)
