"""All the satellites of a table as one output. What none was there to play waits for the next."""

import asyncio
import time
from collections.abc import Collection, Sequence
from concurrent.futures import Future

from voicegm.server.table_sound import TableSound
from voicegm.smart_speakers.satellites.satellite import Satellite
from voicegm.voice.clips import Clip
from voicegm.voice.outputs import Output
from voicegm.voice.speech import RATE

_NAME = "satellites:"
_COURTESY = 2.0  # seconds that a player who is speaking is waited for
_POLL = 0.05  # seconds


class Loudspeakers(Output):
    """It must be made on the event loop, which does the sending."""

    most_waiting = 60

    def __init__(self, sound: TableSound, satellites: Sequence[Satellite]) -> None:
        self._sound, self._satellites = sound, satellites
        self._loop = asyncio.get_running_loop()
        self._resting = True
        self._giving: Future[None] | None = None
        self._subject = ""  # of the clip that is being given
        self._sent: list[tuple[str, float]] = []  # the subjects of clips, and when each will end

    def play(self, clip: Clip) -> Future[None]:
        self._subject = clip.subject
        self._giving = asyncio.run_coroutine_threadsafe(self._give(clip), self._loop)
        return self._giving

    def rest(self) -> None:
        self._loop.call_soon_threadsafe(self._rest)

    def hush(self) -> None:
        if self._giving:  # first, or the rest of it would follow the silence
            self._giving.cancel()
        self._loop.call_soon_threadsafe(self._hush)

    def withdraw(self, subjects: Collection[str]) -> None:
        if self._giving and self._subject in subjects:
            self._giving.cancel()
        self._loop.call_soon_threadsafe(self._withdraw, subjects)

    def close(self) -> None:
        """Each satellite closes its own connection."""

    @property
    def _up(self) -> list[Satellite]:
        return [satellite for satellite in self._satellites if satellite.up]

    async def _give(self, clip: Clip) -> None:
        """Send a clip, and again from its start if a drop cuts it short, unless it is fleeting."""
        while True:
            while not self._up:
                await asyncio.sleep(_POLL)
            if self._resting:
                await self._let_them_finish()
            if self._up and (await self._send(clip) or clip.fleeting):
                return

    async def _let_them_finish(self) -> None:
        """Wait for a player who is speaking, as our voice may leave us deaf to the rest."""
        deadline = time.monotonic() + _COURTESY
        while self._sound.speaking and time.monotonic() < deadline:
            await asyncio.sleep(_POLL)

    async def _send(self, clip: Clip) -> bool:
        self._resting = False
        seconds, now = len(clip.sound) / RATE, time.monotonic()
        self._sound.playing(_NAME, clip.text, seconds)
        self._sent = [(subject, end) for subject, end in self._sent if end > now]
        self._sent.append((clip.subject, (self._sent[-1][1] if self._sent else now) + seconds))
        whole = any(await asyncio.gather(*(one.play(clip.sound) for one in self._up)))
        if not whole:
            self._hush()
        return whole

    def _rest(self) -> None:
        self._resting = True
        for satellite in self._satellites:
            satellite.rest()

    def _withdraw(self, subjects: Collection[str]) -> None:
        """Call back what was sent ahead, which can only be done for all of it."""
        unplayed = {subject for subject, end in self._sent if end > time.monotonic()}
        if unplayed and unplayed.issubset(subjects):
            self._hush()

    def _hush(self) -> None:
        self._sent = []
        self._sound.hushed(_NAME)
        for satellite in self._satellites:
            satellite.hush()
