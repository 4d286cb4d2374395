"""One voice on all the satellites of a table. What none was there to play waits for the next."""

import asyncio
import time
from collections import deque
from collections.abc import Iterable, Sequence

from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.server.served_table import ServedTable
from voicegm.server.workers import Workers
from voicegm.smart_speakers import pcm, script
from voicegm.smart_speakers.satellites.satellite import Satellite
from voicegm.smart_speakers.script import Cue
from voicegm.voice.speech import RATE, Sound

# Seconds of sound sent ahead. It rides out the network's hiccups, but cannot be called back.
_LEAD = 0.5
_COURTESY = 2.0  # seconds that a player who is speaking is waited for
_MOST_WAITING = 60  # chimes and sentences


class Loudspeakers:
    def __init__(
        self, served: ServedTable, workers: Workers, satellites: Sequence[Satellite]
    ) -> None:
        self._served, self._workers, self._satellites = served, workers, satellites
        self._waiting: deque[Cue] = deque(maxlen=_MOST_WAITING)
        self._wake = asyncio.Event()
        self._era = 0  # a cue from before the last hush is dropped
        self._until = 0.0  # when what has been sent will have been played

    @property
    def idle(self) -> bool:
        return not self._waiting

    def say(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.event == "hush":
                self._waiting.clear()
                self._era += 1
            self._waiting.extend(script.cues([line]))
        self._wake.set()

    async def run(self) -> None:
        while True:
            await self._wake.wait()
            self._wake.clear()
            if self._waiting:
                await self._let_them_finish()
            while self._waiting and self._heard:
                await self._give(self._waiting[0])
            for satellite in self._satellites:
                satellite.stop_playing()

    @property
    def _heard(self) -> bool:
        return any(satellite.can_play for satellite in self._satellites)

    async def _let_them_finish(self) -> None:
        """Our voice may leave us deaf to the rest of their move."""
        deadline = time.monotonic() + _COURTESY
        while self._served.sound.ears.speaking and time.monotonic() < deadline:
            await asyncio.sleep(0.05)

    async def _give(self, cue: Cue) -> None:
        """A sentence that a drop cuts short is said again, unless it names an opaque card."""
        era, sound = self._era, await self._render(cue)
        if era != self._era or not self._heard:
            return
        more = len(self._waiting) > 1
        ahead = asyncio.create_task(self._render(self._waiting[1])) if more else None
        now = time.monotonic()
        self._until = max(self._until, now)
        self._served.sound.playing(cue.text, self._until - now + len(sound) / RATE)
        for part in pcm.slices(sound):
            await asyncio.sleep(self._until - time.monotonic() - _LEAD)
            if era != self._era or not self._heard:
                break
            for satellite in self._satellites:
                satellite.play(part)
            self._until = max(self._until, time.monotonic()) + len(part) / RATE
        if self._waiting and self._waiting[0] is cue and (self._heard or cue.fleeting):
            self._waiting.popleft()
        if ahead:  # the workers keep it
            await ahead

    async def _render(self, cue: Cue) -> Sound:
        try:
            return await script.render(cue, self._workers, self._served.evening.manner)
        except VoicegmError:  # the workers have said so, and the subtitles go on
            return script.BREATH
