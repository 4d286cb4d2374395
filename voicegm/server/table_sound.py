"""The sound of one served table: its microphones, and what its loudspeakers are saying."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Heard, Samples
from voicegm.language.dictionary import Dictionary
from voicegm.server.own_lines import OwnLines
from voicegm.server.workers import Workers

if TYPE_CHECKING:
    from voicegm.server.served_table import ServedTable

_DEAF = 1.5  # seconds without sound, after which a microphone is taken to be gone


class TableSound:
    def __init__(self, served: "ServedTable", workers: Workers, dictionary: Dictionary) -> None:
        self._served, self._workers = served, workers
        self.echoes = OwnLines(dictionary)
        self.ears = workers.ears(lambda: served.expected)
        self.microphones: dict[str, float] = {}  # when each last sent sound
        self._cannot_hear = False

    @property
    def listening(self) -> bool:
        return bool(self.microphones)

    def tell(self, line: Line) -> None:
        """Take a public line that the table has just said."""
        now = time.monotonic()
        if line.event == "hush":
            self.echoes.hush(now)
        elif line.text:
            self.echoes.expect(line.text, self._served.evening.manner.seconds_for(line.text), now)

    async def keep_time(self, seconds: float) -> None:
        """Let the table's time pass. With no microphone open, a question waits for its answer."""
        if self._served.attended:
            busy = self.ears.speaking or self.echoes.talking(time.monotonic())
            self._served.tick(seconds, quiet=self.listening and not busy)
        if not self._workers.busy:
            for source, at in list(self.microphones.items()):
                if time.monotonic() - at > _DEAF:
                    await self.stop_listening(source)

    def playing(self, text: str, seconds: float) -> None:
        """A loudspeaker has begun this line; or, with no seconds, has been silenced."""
        now = time.monotonic()
        self.echoes.playing(text, seconds, now) if seconds else self.echoes.hush(now)

    async def listen(
        self, source: str, frames: Sequence[Samples], player: str | None = None
    ) -> None:
        """Sound from a microphone that is always open: the table's own, or this player's.

        A phone's `source` is its player's name; any other holds a colon, as no name can.
        """
        served, new = self._served, source not in self.microphones
        self.microphones[source] = served.active = time.monotonic()
        if new:
            served.settle()
        try:
            self._hear(await self.ears.push(source, frames, player))
        except VoicegmError:
            if not self._cannot_hear:
                served.say("cannot_hear")
                served.settle()
            self._cannot_hear = True
            raise
        self._cannot_hear = False
        if source in self.microphones:  # however long the hearing took
            self.microphones[source] = time.monotonic()

    async def stop_listening(self, source: str) -> None:
        if source in self.microphones:
            with suppress(VoicegmError):
                self._hear(await self.ears.close(source))
            self.microphones.pop(source, None)
            self._served.settle()

    def close(self) -> None:
        """Nothing is held open yet."""

    def _hear(self, utterances: Sequence[Heard]) -> None:
        for heard in utterances:
            if heard.status != "ignored" and not self.echoes.is_echo(heard, heard.end):
                phones = not any(":" in source for source in self.microphones)
                self._served.hear(replace(heard, samples=None), among_phones=phones)
