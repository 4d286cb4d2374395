"""A Wyoming satellite, driven as Home Assistant would."""

import asyncio

from wyoming.audio import AudioStop
from wyoming.event import Event
from wyoming.info import Describe
from wyoming.ping import Ping, Pong
from wyoming.satellite import PauseSatellite, RunSatellite

from voicegm.smart_speakers import chunks, limits
from voicegm.smart_speakers.satellites.address import Address
from voicegm.smart_speakers.satellites.satellite import Room, Satellite, cause_of
from voicegm.smart_speakers.wire import Fault, Link, text_of
from voicegm.voice.speech import Sound

_CONNECT, _PROBE, _SILENCE = 5.0, 2.0, 15.0  # seconds
_MOST_UNSENT = 1 << 20  # bytes: it has stopped playing


class WyomingSatellite(Satellite):
    """It is never sent a transcript, since that would stop its stream."""

    lead = 0.5  # no more, since it cannot be called back

    def __init__(self, where: Address, room: Room) -> None:
        super().__init__(where, room)
        self._link: Link | None = None
        self._playing = self._pongs = False

    def rest(self) -> None:
        if self._link and self._playing:
            self._link.post(AudioStop())
        self._playing = False

    def _send(self, sound: Sound) -> None:
        assert self._link
        if not self._playing:
            self._link.post(chunks.START)
            self._playing = True
        self._link.post(chunks.chunk(sound))

    async def _call(self) -> str:
        host, port, _ = self.address
        try:
            async with asyncio.timeout(_CONNECT):
                streams = await asyncio.open_connection(host, port, limit=limits.HEADER)
        except OSError as error:
            return cause_of(error)
        link = self._link = Link(*streams)
        self._pongs = False
        probing = asyncio.create_task(self._probe(link))
        try:
            # In this order: one that is taken hangs up at the first, but would answer the second.
            link.post(RunSatellite())
            link.post(Describe())
            while event := await link.read(_SILENCE):
                self._take(link, event)
            return "it hung up" if self.up else "it hung up, so Home Assistant may be using it"
        except Fault as fault:
            return str(fault)
        except OSError as error:
            return cause_of(error)
        finally:
            probing.cancel()
            self.rest()
            self.up, self._link = False, None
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

    def _take(self, link: Link, event: Event) -> None:
        if event.type == "info" and not event.data.get("satellite") and _serves(event):
            raise Fault("unsupported", "it is a Wyoming service, not a satellite")
        if event.type == "error" and not self.up:
            raise Fault("refused", text_of(event)[:200])
        self._come()
        match event.type:
            case "audio-chunk":
                self._hear(event.payload or b"", chunks.format_of(event))
            case "ping":
                link.post(Pong(text_of(event) if event.data.get("text") else None))
            case "pong":
                self._pongs = True


def _serves(info: Event) -> bool:
    return any(info.data.get(service) for service in ("asr", "tts", "handle", "intent"))
