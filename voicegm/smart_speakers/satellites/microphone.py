"""A satellite's microphone, less our own voice: it goes on streaming while the satellite plays."""

import time
from collections.abc import Callable

import soxr

from voicegm.config import Config
from voicegm.hearing import heard
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import Samples
from voicegm.session.microphones import echo_guard
from voicegm.smart_speakers.chunks import Decoder, Format
from voicegm.voice.speech import RATE, Sound

_LATENCY = 0.5  # seconds: the network, both ways, and the start of the satellite's player
_GAP = 1.5  # seconds without sound: the stream had stopped, as it does with the satellite's --vad


class Microphone:
    """The guard keeps time by counting frames, so it lasts only as long as they flow."""

    def __init__(self, config: Config, warn: Callable[[str], None]) -> None:
        self._config, self._warn = config, warn
        self._linger = _LATENCY + config.voice.echo
        self._decoder = Decoder()
        self._resampler = soxr.ResampleStream(RATE, heard.RATE, 1, quality="LQ")
        self._guard: EchoGuard | None = None
        self._last_sound = 0.0
        self._played_until = self._deaf_until = 0.0

    def playing(self, sound: Sound) -> None:
        """Take note of sound as it is sent to the satellite."""
        now = time.monotonic()
        self._played_until = max(self._played_until, now) + len(sound) / RATE
        if guard := self._live_guard():
            guard.play(self._resampler.resample_chunk(sound))
        else:
            self._deaf_until = self._played_until + self._linger

    def hush(self) -> None:
        """Learn that what was sent ahead will not be played after all."""
        self._played_until = min(self._played_until, time.monotonic())
        self._deaf_until = min(self._deaf_until, self._played_until + self._linger)
        if self._guard:
            self._guard.hush()

    def push(self, raw: bytes, shape: Format) -> list[Samples]:
        frames = self._decoder.push(raw, shape)
        if self._config.hearing.while_speaking:
            return frames
        guard = self._live_guard() or echo_guard(self._config, self._linger, self._warn)
        self._guard, self._last_sound = guard, time.monotonic()
        passed = [kept for frame in frames for kept in guard.push(frame)]
        return [0 * frame for frame in passed] if self._last_sound < self._deaf_until else passed

    def _live_guard(self) -> EchoGuard | None:
        if self._guard and time.monotonic() - self._last_sound > _GAP:
            self._guard, self._deaf_until = None, self._played_until + self._linger
        return self._guard
