"""One served table: an evening, its seats and its microphones, and whoever is following it."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from voicegm.config import Config
from voicegm.dialogue import utterances as ear
from voicegm.dialogue.talk import Line, Said
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard, Samples
from voicegm.server import view
from voicegm.server.own_lines import OwnLines
from voicegm.server.seats import Seating
from voicegm.server.table_file import Stored
from voicegm.server.workers import Workers
from voicegm.session.evening import Evening
from voicegm.system import storage
from voicegm.table import journal
from voicegm.words.judges import Judges

_KEPT = 60  # lines
_DEAF = 1.5  # seconds without sound, after which a microphone is taken to be gone
_LEFT = 120.0  # seconds with nobody there, after which the table's time stands still


class Told(NamedTuple):
    id: int
    line: Line


Watcher = Callable[[Sequence[Told]], None]  # after each change, with its public lines; may not wait


class ServedTable:
    """Only public lines ever leave it. A role must be asked of `seating`, for one player."""

    def __init__(
        self,
        stored: Stored,
        judges: Judges,
        config: Config,
        workers: Workers,
        invitation: Callable[[str], str],
    ) -> None:
        self.code, self.stored, self._on_disk = stored.code, stored, False
        self.evening = evening = Evening(
            judges, config, self._emit, invitation=lambda: invitation(self.code)
        )
        self.watchers: set[Watcher] = set()
        self.log: deque[Told] = deque(maxlen=_KEPT)
        self.echoes = OwnLines(judges.dictionary)
        self.expected = Expected()  # replaced, never changed: the hearing thread reads it
        self.ears = workers.ears(lambda: self.expected)
        self.microphones: dict[str, float] = {}  # when each last sent sound
        self.active = time.monotonic()
        self.view: dict[str, Any] = {}
        self._fresh: list[Told] = []
        self._ids = count(time.time_ns() // 1_000_000)  # so that they rise across a restart
        self._cannot_hear = self._withheld = False
        vars(evening.roster).update(vars(stored.roster))
        evening.results = list(stored.results)
        manner = evening.manner
        manner.rate, manner.volume = stored.rate or manner.rate, stored.volume or manner.volume
        manner.length, manner.apart = stored.length, set(stored.seats)
        path = journal.folder() / f"{stored.game}.jsonl"
        if stored.game and path.exists():
            evening.open(journal.read(path), resumed=True)
        self.seating = Seating(self.code, evening, stored.seats)
        self._settle()

    @property
    def attended(self) -> bool:
        return bool(self.watchers) or time.monotonic() - self.active < _LEFT

    @contextmanager
    def changing(self) -> Iterator[Evening]:
        """Every change is made inside this, which then saves the table and tells its watchers."""
        self.active = time.monotonic()
        try:
            yield self.evening
        finally:
            self._settle()

    def read(self, line: str, player: str | None = None) -> None:
        """Typed at the table itself, as in the terminal, or on this player's phone."""
        with self.changing() as evening:
            if player is None:
                evening.read(line)
            elif player in self.seating.playing and (text := line.strip()[: ear.LONGEST_LINE]):
                evening.take(Said(text, player, guest=True))

    def say(self, key: str, /, **values: object) -> None:
        """A line of the evening's phrasebook."""
        self._emit(self.evening.book.say(key, **values))

    def reseat(self) -> None:
        """After a change of the roster."""
        self.seating.tidy()
        if table := self.evening.table:
            table.carry_out(self.evening.reseat())

    def refresh(self) -> None:
        """For a page that has just come: the view's clock stops between changes."""
        self.view = view.view(self.evening, self.seating) | {"listening": bool(self.microphones)}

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
        new = source not in self.microphones
        self.microphones[source] = self.active = time.monotonic()
        if new:
            self._settle()
        try:
            self._hear(await self.ears.push(source, frames, player))
        except VoicegmError:
            if not self._cannot_hear:
                self.say("cannot_hear")
                self._settle()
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
            self._settle()

    def silent_microphones(self) -> list[str]:
        return [name for name, at in self.microphones.items() if time.monotonic() - at > _DEAF]

    def tick(self, seconds: float) -> None:
        """With no microphone open nothing is quiet, so a question waits as long as it takes."""
        busy = self.ears.speaking or self.echoes.talking(time.monotonic())
        game = self.evening.table and self.evening.table.game
        question = game and game.question
        self.evening.tick(seconds, quiet=bool(self.microphones) and not busy)
        if self._fresh or self.evening.done or (game and game.question is not question):
            self._settle()

    def close(self) -> None:
        self.evening.close()

    def _hear(self, utterances: Sequence[Heard]) -> None:
        for heard in utterances:
            if heard.status != "ignored" and not self.echoes.is_echo(heard, heard.end):
                with self.changing() as evening:
                    # Among phones alone, even what has no known owner is a guest's.
                    phones = not any(":" in source for source in self.microphones)
                    guest = heard.speaker in self.seating.seats or phones
                    evening.hear(replace(heard, samples=None), guest=guest)

    def _emit(self, line: Line) -> None:
        if line.to is not None:
            self._withheld = True
            return
        told, now = Told(next(self._ids), line), time.monotonic()
        self._fresh.append(told)
        self.log.append(told)
        if line.event == "hush":
            self.echoes.hush(now)
        elif line.text:
            self.echoes.expect(line.text, self.evening.manner.seconds_for(line.text), now)

    def _settle(self) -> None:
        if self.evening.done:
            if not any(told.line.event == "evening_over" for told in self._fresh):
                self.say("good_night")
            self.evening.begin_again()
        if self._withheld and not any(told.line.text for told in self._fresh):
            self.say("look_at_phones")
        self._withheld = False
        self.seating.tidy()
        self._save()
        self.refresh()
        fresh, self._fresh = self._fresh, []
        for watcher in list(self.watchers):
            watcher(fresh)
        self.expected = self.evening.expected()

    def _save(self) -> None:
        evening, manner = self.evening, self.evening.manner
        now = self.stored.model_copy(
            update={
                "seats": dict(self.seating.seats),
                "roster": replace(evening.roster),
                "results": list(evening.results),
                "game": evening.table.game.saved.path.stem if evening.table else None,
                "rate": manner.rate,
                "volume": manner.volume,
                "length": manner.length,
            }
        )
        if now != self.stored or not self._on_disk:
            self.stored, self._on_disk = now, False
            with suppress(OSError):  # the journal speaks of a full disk; this is tried again
                storage.write(now.path, now)
                self._on_disk = True
