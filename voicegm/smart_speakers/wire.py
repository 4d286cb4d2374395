"""Wyoming events on a socket. The package's own reader trusts every length, so it is not used."""

import asyncio
import io
import json
import socket
import time
from contextlib import suppress
from typing import Any

from wyoming.error import Error
from wyoming.event import Event, Eventable, write_event

from voicegm.smart_speakers import limits
from voicegm.system.printable import printable

_LINGER = 1.0  # seconds


class Fault(Exception):
    """A fault is the peer's doing. The peer is told, under this code, and the connection ends."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


class Link:
    """Its streams must have been opened with `limit=limits.HEADER`."""

    def __init__(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._reader, self._writer = reader, writer
        self.active, self._ended = time.monotonic(), False

    @property
    def unsent(self) -> int:
        return self._writer.transport.get_write_buffer_size()

    async def read(self, patience: float) -> Event | None:
        """Read the next event, or None once the peer has hung up."""
        try:
            async with asyncio.timeout(patience):
                event = await self._read()
        except TimeoutError:
            raise Fault("timeout", f"no message came for {patience:.0f} seconds") from None
        except asyncio.IncompleteReadError:
            raise Fault("malformed", "a message was cut short") from None
        self.active = time.monotonic()
        return event

    def post(self, message: Eventable) -> None:
        """Send a message without waiting for the peer to take it."""
        if not (self._ended or self._writer.is_closing()):
            raw = io.BytesIO()
            write_event(message.event(), raw)
            self._writer.write(raw.getvalue())

    async def send(self, message: Eventable) -> None:
        self.post(message)
        async with asyncio.timeout(limits.IDLE):
            await self._writer.drain()
        self.active = time.monotonic()

    async def was_taken(self) -> bool:
        """Tell whether a peer that has hung up took our last message. If not, its system resets."""
        try:
            connection = self._writer.get_extra_info("socket")
            self._end()
            for wait in (0, _LINGER / 10, _LINGER):
                await asyncio.sleep(wait)
                if connection.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
                    return False
        except OSError:
            return False
        return True

    async def refuse(self, fault: Fault) -> None:
        await self.leave(Error(str(fault), fault.code))

    async def leave(self, last: Eventable) -> None:
        """Send a last message, and read on: closing over unread bytes would make it be lost."""
        with suppress(OSError):
            async with asyncio.timeout(_LINGER):
                await self.send(last)
                self._end()
                while await self._reader.read(limits.HEADER):
                    pass

    def close(self) -> None:
        """Close the connection, without waiting for a peer that takes nothing more."""
        self._writer.close()
        if self.unsent:
            asyncio.get_running_loop().call_later(_LINGER, self._writer.transport.abort)

    def _end(self) -> None:
        """Send no more, and be the first to give way if there are too many connections."""
        self.active, self._ended = 0.0, True
        self._writer.write_eof()

    async def _read(self) -> Event | None:
        try:
            line = await self._reader.readline()
        except ValueError:
            raise Fault("too-large", f"a header may have {limits.HEADER} bytes") from None
        if not line:
            return None
        header = _object(line)
        kind, data = header.get("type"), header.get("data") or {}
        if not (isinstance(kind, str) and isinstance(data, dict)):
            raise Fault("malformed", "a header needs a type, and its data must be an object")
        more = _length(header, "data_length", limits.DATA)
        size = _length(header, "payload_length", limits.PAYLOAD)
        if more:
            data |= _object(await self._reader.readexactly(more))
        return Event(kind, data, await self._reader.readexactly(size))


def text_of(event: Event) -> str:
    """Give an event's text, with nothing that a terminal would obey or that UTF-8 cannot hold."""
    if not isinstance(text := event.data.get("text"), str):
        raise Fault("malformed", "the text is missing")
    return printable(text).replace("\n", " ")


def _object(raw: bytes) -> dict[str, Any]:
    with suppress(ValueError, RecursionError):
        if isinstance(found := json.loads(raw), dict):
            return found
    raise Fault("malformed", "a JSON object was expected")


def _length(header: dict[str, Any], key: str, most: int) -> int:
    length = 0 if header.get(key) is None else header[key]
    if type(length) is not int or length < 0:
        raise Fault("malformed", f"{key} must be a number of bytes")
    if length > most:
        raise Fault("too-large", f"{key} may be {most} at most")
    return length
