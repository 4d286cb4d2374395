"""All the satellites of a table as one output. What none was there to play waits for the next."""

import asyncio
import time
from collections.abc import Sequence
from concurrent.futures import Future

from voicegm.server.table_sound import TableSound
from voicegm.smart_speakers import chunks
from voicegm.smart_speakers.satellites.satellite import Satellite
from voicegm.voice.clips import Clip
from voicegm.voice.outputs import Output
from voicegm.voice.speech import RATE

_NAME = "satellites:"
# Seconds of sound sent ahead. It rides out the network's hiccups, but cannot be called back.
_LEAD = 0.5
_COURTESY = 2.0  # seconds that a player who is speaking is waited for
_POLL = 0.05  # seconds


class Loudspeakers(Output):
    """It must be made on the event loop, which does the sending."""

    most_waiting = 60

    def __init__(self, sound: TableSound, satellites: Sequence[Satellite]) -> None:
        self._sound, self._satellites = sound, satellites
        self._loop = asyncio.get_running_loop()
        self._resting = True
        self._until = 0.0  # when what has been sent will have been played

    def play(self, clip: Clip) -> Future[None]:
        return asyncio.run_coroutine_threadsafe(self._give(clip), self._loop)

    def rest(self) -> None:
        self._loop.call_soon_threadsafe(self._stop_playing)

    def hush(self) -> None:
        self._loop.call_soon_threadsafe(self._sound.hushed, _NAME)

    def close(self) -> None:
        """Each satellite closes its own connection."""

    @property
    def _heard(self) -> bool:
        return any(satellite.can_play for satellite in self._satellites)

    async def _give(self, clip: Clip) -> None:
        """Send a clip, and again from its start if a drop cuts it short, unless it is fleeting."""
        while True:
            while not self._heard:
                await asyncio.sleep(_POLL)
            if self._resting:
                await self._let_them_finish()
            if self._heard and (await self._send(clip) or clip.fleeting):
                return

    async def _let_them_finish(self) -> None:
        """Wait for a player who is speaking, as our voice may leave us deaf to the rest."""
        deadline = time.monotonic() + _COURTESY
        while self._sound.speaking and time.monotonic() < deadline:
            await asyncio.sleep(_POLL)

    async def _send(self, clip: Clip) -> bool:
        self._resting = False
        self._sound.playing(_NAME, clip.text, len(clip.sound) / RATE)
        for part in chunks.slices(clip.sound):
            await asyncio.sleep(self._until - time.monotonic() - _LEAD)
            if not self._heard:
                self._sound.hushed(_NAME)
                return False
            for satellite in self._satellites:
                satellite.play(part)
            self._until = max(self._until, time.monotonic()) + len(part) / RATE
        return True

    def _stop_playing(self) -> None:
        self._resting = True
        for satellite in self._satellites:
            satellite.stop_playing()
