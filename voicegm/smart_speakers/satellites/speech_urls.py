"""Speech for devices that fetch it: a stream of FLAC at an address that nobody else can guess."""

import asyncio
import io
import secrets
import socket
import weakref
from collections.abc import AsyncIterator
from contextlib import suppress
from ipaddress import ip_address

import numpy as np
import soundfile
import soxr
from starlette.requests import Request
from starlette.responses import Response, StreamingResponse
from starlette.routing import Route

from voicegm.system import network
from voicegm.voice.speech import RATE, Sound

_RATE = 48_000  # with one channel and FLAC, it is what a Voice PE asks for


class Speech:
    """It can be fetched while it is being written, and until its owner lets go of it."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.fetched = self.ended = False
        self._raw = io.BytesIO()
        self._flac = soundfile.SoundFile(self._raw, "w", _RATE, 1, "PCM_16", format="FLAC")
        self._resampler = soxr.ResampleStream(RATE, _RATE, 1)
        self._parts: list[bytes] = []
        self._taken = 0  # bytes
        self._grown = asyncio.Event()

    def write(self, sound: Sound, *, last: bool = False) -> None:
        self._flac.write(self._resampler.resample_chunk(sound, last).clip(-1, 1))
        if last:
            self._flac.close()
            self.ended = True
        self._raw.seek(self._taken)
        self._parts.append(self._raw.read())
        self._taken = self._raw.tell()
        self._grown.set()

    def end(self) -> None:
        if not self.ended:
            self.write(np.zeros(0, np.float32), last=True)

    async def read(self) -> AsyncIterator[bytes]:
        self.fetched, sent = True, 0
        while sent < len(self._parts) or not self.ended:
            if parts := self._parts[sent:]:
                sent += len(parts)
                yield b"".join(parts)
            else:
                self._grown.clear()
                await self._grown.wait()


class SpeechUrls:
    """Its `route` goes on the pages' server, so that a firewall has one port to open."""

    def __init__(self, pages: socket.socket) -> None:
        self._host, self._port = pages.getsockname()[:2]
        self._family = pages.family
        self._offered = weakref.WeakValueDictionary[str, Speech]()
        self.route = Route("/speech/{token}.flac", self._serve)

    def origin(self, device: str) -> str:
        """Give the address of the pages' server, as the device at this IP address can reach it."""
        host = network.reachable(self._host)
        if ip_address(self._host).is_unspecified:
            with suppress(OSError), socket.socket(self._family, socket.SOCK_DGRAM) as probe:
                probe.connect((device, self._port))  # it sends nothing, and picks an interface
                host = probe.getsockname()[0]
        return f"http://{network.in_url(host)}:{self._port}"

    def offer(self, origin: str) -> Speech:
        token = secrets.token_urlsafe(16)
        speech = self._offered[token] = Speech(f"{origin}/speech/{token}.flac")
        return speech

    async def _serve(self, request: Request) -> Response:
        if speech := self._offered.get(request.path_params["token"]):
            return StreamingResponse(speech.read(), media_type="audio/flac")
        return Response(status_code=404)
