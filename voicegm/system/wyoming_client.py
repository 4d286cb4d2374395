"""Asking a Wyoming server for one thing, within limits of time and size."""

import io
import socket
import time
from collections.abc import Callable, Iterable, Iterator
from typing import BinaryIO, TypeVar, cast
from urllib.parse import unquote, urlsplit

from wyoming.event import Event, Eventable, read_event, write_event

from voicegm.errors import VoicegmError
from voicegm.system.printable import printable

T = TypeVar("T")

_CONNECT = 2.0  # seconds
_LONGEST_ANSWER = 32 << 20  # bytes: minutes of speech


class Server:
    def __init__(self, address: str, setting: str) -> None:
        """Take `HOST:PORT`, with or without `tcp://`. A last `/NAME` picks a voice or a model."""
        wrong = VoicegmError(f"{setting} must be HOST:PORT, not '{printable(address)}'")
        try:
            parts = urlsplit(address.strip() if "://" in address else f"tcp://{address.strip()}")
            host, port = parts.hostname, parts.port
        except ValueError as error:
            raise wrong from error
        if parts.scheme != "tcp" or not host or not port:
            raise wrong
        self.name = unquote(parts.path.strip("/")) or None
        self._address, self._label = (host, port), f"{setting} {parts.netloc}"

    def ask(
        self, request: Iterable[Eventable], take: Callable[[Iterator[Event]], T], timeout: float
    ) -> T:
        """Send a request on a new connection, as servers expect, and let `take` read the answer."""
        message = io.BytesIO()
        for part in request:
            write_event(part.event(), message)
        try:
            with socket.create_connection(self._address, min(_CONNECT, timeout)) as link:
                answer = _Answer(link, timeout)
                link.settimeout(timeout)
                link.sendall(message.getvalue())
                return take(answer.events())
        except TimeoutError as error:
            raise VoicegmError(f"{self._label} did not answer in time") from error
        except (OSError, UnicodeError, VoicegmError) as error:
            cause = getattr(error, "strerror", None) or error
            raise VoicegmError(f"{self._label} failed: {cause}") from error
        except (LookupError, TypeError, ValueError, AttributeError, RecursionError) as error:
            # wyoming checks nothing of what it reads.
            raise VoicegmError(f"{self._label} gave an answer that is not Wyoming's") from error


class _Answer:
    """wyoming reads an answer through this, or it would wait and allocate without end."""

    def __init__(self, link: socket.socket, timeout: float) -> None:
        self._link, self._deadline = link, time.monotonic() + timeout
        self._buffer, self._received = bytearray(), 0
        self._interrupted = False

    def events(self) -> Iterator[Event]:
        while event := read_event(cast(BinaryIO, self)):
            if event.type == "error":
                raise VoicegmError(printable(str(event.data.get("text")))[:200])
            yield event
        if self._interrupted:  # wyoming swallows Ctrl-C
            raise KeyboardInterrupt
        raise ValueError("not JSON")

    def readline(self) -> bytes:
        searched = 0
        while (end := self._buffer.find(b"\n", searched)) < 0:
            searched = len(self._buffer)
            self._receive()
        return self.read(end + 1)

    def read(self, size: int) -> bytes:
        while len(self._buffer) < size:
            self._receive()
        taken = bytes(self._buffer[:size])
        del self._buffer[:size]
        return taken

    def _receive(self) -> None:
        if (left := self._deadline - time.monotonic()) <= 0:
            raise TimeoutError
        self._link.settimeout(left)
        try:
            block = self._link.recv(1 << 16)
        except KeyboardInterrupt:
            self._interrupted = True
            raise
        if not block:
            raise VoicegmError("it hung up before it had answered")
        self._received += len(block)
        if self._received > _LONGEST_ANSWER:
            raise VoicegmError("its answer is too long")
        self._buffer += block
