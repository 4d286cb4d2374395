"""What every satellite does, whatever its protocol: it listens, it plays, and it is called back."""

import asyncio
import os
import time
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import ClassVar, NamedTuple

from voicegm.config import Config
from voicegm.server.table_sound import TableSound
from voicegm.smart_speakers import chunks
from voicegm.smart_speakers.satellites.address import Address
from voicegm.smart_speakers.satellites.microphone import Microphone
from voicegm.voice.speech import RATE, Sound

_FIRST_WAIT, _LONGEST_WAIT = 0.25, 5.0  # seconds between two calls
_STEADY = 10.0  # seconds that a connection must last for the wait to be short again


class Room(NamedTuple):
    """The satellites of one party share this."""

    sound: TableSound
    config: Config
    warn: Callable[[str], None]
    # It is told when a satellite comes, and each new cause for which one is down.
    changed: Callable[["Satellite", str | None], None]


class Satellite(ABC):
    """A subclass adds the wire: how a call is held, and how sound is sent."""

    lead: ClassVar[float]  # seconds of sound sent ahead, which ride out the network's hiccups

    def __init__(self, where: Address, room: Room) -> None:
        self.address, self._room = where, room
        self.up = False
        self._causes: set[str] = set()  # told since it was last up
        self._microphone = Microphone(room.config, room.warn)
        self._until = 0.0  # when what has been sent will have been played

    async def stay_connected(self) -> None:
        wait = _FIRST_WAIT
        while True:
            began = time.monotonic()
            try:
                cause = await self._call()
            finally:
                self.up, self._until = False, 0.0
            self._microphone = Microphone(self._room.config, self._room.warn)
            if cause not in self._causes:
                self._causes.add(cause)
                self._room.changed(self, cause)
            wait = _FIRST_WAIT if time.monotonic() - began > _STEADY else wait
            await asyncio.sleep(wait)
            wait = min(2 * wait, _LONGEST_WAIT)

    async def play(self, sound: Sound) -> bool:
        """Send a sound at the pace at which it is played. Tell whether one call took it all."""
        microphone = self._microphone  # each call has its own
        await self._be_ready()
        for part in chunks.slices(sound):
            await asyncio.sleep(self._until - time.monotonic() - self.lead)
            if not self.up or microphone is not self._microphone:
                return False
            self._send(part)
            microphone.playing(part)
            self._until = max(self._until, time.monotonic()) + len(part) / RATE
        return True

    @abstractmethod
    def rest(self) -> None:
        """Learn that nothing follows the last sound for now."""

    def hush(self) -> None:  # noqa: B027
        """Call back the sound that was sent ahead, where the protocol can."""

    @abstractmethod
    async def _call(self) -> str:
        """Hold one connection for as long as it lasts, and tell why it ended."""

    async def _be_ready(self) -> None:  # noqa: B027
        """Wait until it can be sent a sound."""

    @abstractmethod
    def _send(self, sound: Sound) -> None: ...

    def _come(self) -> None:
        if not self.up:
            self.up, self._causes = True, set()
            self._room.changed(self, None)

    def _hear(self, raw: bytes, shape: chunks.Format) -> None:
        self._room.sound.listen(f"satellite:{self.address}", self._microphone.push(raw, shape))


def cause_of(error: OSError) -> str:
    if isinstance(error, TimeoutError):
        return "it did not answer"
    if error.errno and error.errno > 0:
        return os.strerror(error.errno)
    return error.strerror or "no route"
