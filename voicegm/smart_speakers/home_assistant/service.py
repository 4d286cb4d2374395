"""The Wyoming port: who gets in, how many at once, and what becomes of a faulty connection."""

import asyncio
import logging
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from ipaddress import ip_address

from wyoming.error import Error

from voicegm.errors import VoicegmError
from voicegm.server.tables import Tables
from voicegm.smart_speakers import limits
from voicegm.smart_speakers.access import Access
from voicegm.smart_speakers.home_assistant import discovery
from voicegm.smart_speakers.home_assistant.assistant import Assistant
from voicegm.smart_speakers.wire import Fault, Link

_MOST_NAMED = 10  # refused addresses, in warnings


@asynccontextmanager
async def serving(
    hall: Tables, listening: socket.socket, access: Access, warn: Callable[[str], None]
) -> AsyncIterator[None]:
    host, port = listening.getsockname()[:2]
    door = _Door(Assistant(hall, warn), access, warn)
    server = await asyncio.start_server(door.enter, sock=listening, limit=limits.HEADER)
    chores = []
    if addresses := discovery.addresses_for(host):
        chores.append(asyncio.create_task(discovery.announce(addresses, port, warn)))
    if not (ip_address(host).is_loopback or access.ranges):
        warn(
            "Wyoming has no passwords: anyone on the network can play at its tables. "
            "Give Home Assistant's address to --allow."
        )
    try:
        yield
    finally:
        server.close()
        tasks = [*chores, *door.visits, *door.refusals]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


class _Door:
    def __init__(self, assistant: Assistant, access: Access, warn: Callable[[str], None]) -> None:
        self._assistant, self._access, self._warn = assistant, access, warn
        self.visits: dict[asyncio.Task[None], Link] = {}
        self.refusals: set[asyncio.Task[None]] = set()
        self._named: set[str] = set()

    def enter(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        link, peer = Link(reader, writer), writer.get_extra_info("peername")
        if peer and self._access.allows(peer[0]):
            self._make_room()
            task = asyncio.create_task(self._attend(link))
            self.visits[task] = link
            task.add_done_callback(lambda done: self.visits.pop(done, None))
        elif peer and len(self.refusals) < limits.CONNECTIONS:
            self._name(peer[0])
            task = asyncio.create_task(
                link.refuse(Fault("forbidden", "this address is not allowed"))
            )
            self.refusals.add(task)
            task.add_done_callback(self.refusals.discard)
        else:
            link.close()
            return
        task.add_done_callback(lambda _: link.close())

    def _make_room(self) -> None:
        """Drop the most idle connection if need be, so that idle ones cannot shut players out."""
        if len(self.visits) >= limits.CONNECTIONS:
            task = min(self.visits, key=lambda task: self.visits[task].active)
            self.visits.pop(task).post(Error("too many connections", "busy"))
            task.cancel()

    def _name(self, address: str) -> None:
        if len(self._named) < _MOST_NAMED:
            self._named.add(address)
            self._warn(f"{address} was refused, since --allow does not list it.")

    async def _attend(self, link: Link) -> None:
        try:
            await self._assistant.attend(link)
        except Fault as fault:
            await link.refuse(fault)
        except VoicegmError:  # its cause has been told here, and may name this machine's files
            await link.refuse(Fault("unavailable", "it has failed: see voicegm's own messages"))
        except OSError:
            pass  # the peer has gone
        except Exception:  # one turn's fault must not stop the other rooms
            logging.exception("a Wyoming turn")
            await link.refuse(Fault("internal", "it has failed: see voicegm's own messages"))
