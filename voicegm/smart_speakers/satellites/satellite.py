"""One Wyoming satellite, driven as Home Assistant would, and called again when it drops."""

import asyncio
import os
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import urlsplit

from wyoming.audio import AudioStop
from wyoming.event import Event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.satellite import PauseSatellite, RunSatellite

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.server.served_table import ServedTable
from voicegm.smart_speakers import chunks, limits
from voicegm.smart_speakers.satellites.microphone import Microphone
from voicegm.smart_speakers.wire import Fault, Link, text_of
from voicegm.voice.speech import Sound

_PORT = 10700
_CONNECT, _PROBE, _SILENCE = 5.0, 2.0, 15.0  # seconds
_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0  # seconds between two calls
_STEADY = 10.0  # seconds that a connection must last for the wait to be short again
_MOST_UNSENT = 1 << 20  # bytes: it has stopped playing


class Address(NamedTuple):
    host: str
    port: int

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def address(text: str) -> Address:
    with suppress(ValueError):
        parts = urlsplit(text.strip() if "://" in text else f"tcp://{text.strip()}")
        if parts.scheme == "tcp" and parts.hostname and parts.port != 0 and not parts.path:
            parts.hostname.encode("idna")
            return Address(parts.hostname, parts.port or _PORT)
    raise VoicegmError(f"--satellite must be HOST:PORT, not '{text}'")


class Satellite:
    """A satellite is never sent a transcript, since that would stop its stream."""

    def __init__(
        self,
        where: Address,
        served: ServedTable,
        config: Config,
        warn: Callable[[str], None],
        changed: Callable[["Satellite", str | None], None],
    ) -> None:
        """`changed` is told when it comes, and with the cause when it goes or cannot be reached."""
        self.address, self._served, self._config = where, served, config
        self._warn, self._changed = warn, changed
        self.up: bool | None = None  # until the first call has ended one way or the other
        self._link: Link | None = None
        self._microphone = Microphone(config, warn)
        self._playing = self._pongs = False

    @property
    def can_play(self) -> bool:
        return bool(self.up and self._link)

    async def stay_connected(self) -> None:
        wait, clock = _FIRST_WAIT, asyncio.get_running_loop().time
        while True:
            began = clock()
            cause = await self._call()
            if self.up is not False:
                self.up = False
                self._changed(self, cause)
            wait = _FIRST_WAIT if clock() - began > _STEADY else wait
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    def play(self, sound: Sound) -> None:
        if not (self.up and self._link):
            return
        if not self._playing:
            self._link.post(chunks.START)
            self._playing = True
        self._link.post(chunks.chunk(sound))
        self._microphone.playing(sound)

    def stop_playing(self) -> None:
        if self._link and self._playing:
            self._link.post(AudioStop())
        self._playing = False

    async def _call(self) -> str:
        """Hold one connection for as long as it lasts, and tell why it ended."""
        try:
            async with asyncio.timeout(_CONNECT):
                streams = await asyncio.open_connection(*self.address, limit=limits.HEADER)
        except OSError as error:
            return _cause(error)
        link = self._link = Link(*streams)
        self._microphone, self._pongs = Microphone(self._config, self._warn), False
        probing = asyncio.create_task(self._probe(link))
        try:
            # In this order: one that is taken hangs up at the first, but would answer the second.
            link.post(RunSatellite())
            link.post(Describe())
            while event := await link.read(_SILENCE):
                await self._take(link, event)
            return "it hung up" if self.up else "it hung up, so Home Assistant may be using it"
        except Fault as fault:
            return str(fault)
        except OSError as error:
            return _cause(error)
        finally:
            probing.cancel()
            self.stop_playing()
            self._link = None
            try:
                await link.leave(PauseSatellite())
            finally:
                link.close()

    async def _probe(self, link: Link) -> None:
        """Keep checking that the satellite is there. Old ones ignore a ping, but not `describe`."""
        while link.unsent < _MOST_UNSENT:
            link.post(Ping())
            await asyncio.sleep(_PROBE)
            if not self._pongs:
                link.post(Describe())
        link.close()

    async def _take(self, link: Link, event: Event) -> None:
        if event.type == "info" and not event.data.get("satellite") and _serves(event):
            raise Fault("unsupported", "it is a Wyoming service, not a satellite")
        if event.type == "error" and not self.up:
            raise Fault("refused", text_of(event)[:200])
        if not self.up:
            self.up = True
            self._changed(self, None)
        match event.type:
            case "audio-chunk":
                self._served.sound.listen(f"satellite:{self.address}", self._microphone.push(event))
            case "ping":
                link.post(Pong(text_of(event) if event.data.get("text") else None))
            case "pong":
                self._pongs = True


def _serves(info: Event) -> bool:
    return any(info.data.get(service) for service in ("asr", "tts", "handle", "intent"))


def _cause(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer"
    return (
        os.strerror(error.errno)
        if error.errno and error.errno > 0
        else error.strerror or "no route"
    )
