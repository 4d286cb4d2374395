"""Wyoming's audio chunks, to hearing's frames and from the voice's sound."""

from collections.abc import Iterator

import numpy as np
from wyoming.audio import AudioChunk, AudioStart
from wyoming.event import Event

from voicegm.hearing.capture.frames import Framer
from voicegm.hearing.heard import Samples
from voicegm.smart_speakers import limits
from voicegm.smart_speakers.wire import Fault
from voicegm.system import pcm
from voicegm.voice.speech import RATE, Sound

_CHUNK = 2048  # samples

Format = tuple[int, int, int]  # the rate, the bytes of a sample, and the channels

START = AudioStart(RATE, 2, 1)


class Decoder:
    """It turns one stream into frames. A chunk may end in the middle of a sample."""

    def __init__(self) -> None:
        self._format = (0, 0, 0)
        self._framer: Framer | None = None
        self._rest = b""
        self.seconds = 0.0

    def push(self, payload: bytes, given: Format) -> list[Samples]:
        rate, width, channels = given
        if self._framer is None or given != self._format:
            self._format, self._framer, self._rest = given, Framer(rate), b""
        raw = self._rest + payload
        count = len(raw) // (width * channels)
        self._rest = raw[count * width * channels :]
        self.seconds += count / rate
        return self._framer.push(pcm.decode(raw[: count * width * channels], width, channels))

    def finish(self) -> list[Samples]:
        framer, self._framer = self._framer, None
        return framer.push(np.zeros((0, 1), np.float32), last=True) if framer else []


def format_of(event: Event) -> Format:
    def field(key: str, allowed: range) -> int:
        if type(value := event.data.get(key)) is not int or value not in allowed:
            raise Fault("malformed", f"{key} must be from {allowed[0]} to {allowed[-1]}")
        return value

    rate, width = field("rate", limits.RATES), field("width", limits.WIDTHS)
    return rate, width, field("channels", limits.CHANNELS)


def slices(sound: Sound) -> Iterator[Sound]:
    return (sound[start : start + _CHUNK] for start in range(0, len(sound), _CHUNK))


def chunk(sound: Sound) -> AudioChunk:
    return AudioChunk(RATE, 2, 1, pcm.encode(sound))
