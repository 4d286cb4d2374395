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
from voicegm.hearing.heard import Expected, Heard
from voicegm.server import view
from voicegm.server.seats import Seating
from voicegm.server.table_file import Stored
from voicegm.server.table_sound import TableSound
from voicegm.server.workers import Workers
from voicegm.session.evening import Evening
from voicegm.system import storage
from voicegm.table import journal
from voicegm.words.judges import Judges

_KEPT = 60  # lines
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
        self.expected = Expected()  # replaced, never changed: the hearing thread reads it
        self.sound = TableSound(self, workers, judges.dictionary)
        self.active = time.monotonic()
        self.view: dict[str, Any] = {}
        self._fresh: list[Told] = []
        self._ids = count(time.time_ns() // 1_000_000)  # so that they rise across a restart
        self._withheld = False
        vars(evening.roster).update(vars(stored.roster))
        evening.results = list(stored.results)
        manner = evening.manner
        manner.rate, manner.volume = stored.rate or manner.rate, stored.volume or manner.volume
        manner.length, manner.apart = stored.length, set(stored.seats)
        path = journal.folder() / f"{stored.game}.jsonl"
        if stored.game and path.exists():
            evening.open(journal.read(path), resumed=True)
        self.seating = Seating(self.code, evening, stored.seats)
        self.settle()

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
            self.settle()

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

    def announce(self, line: Line) -> None:
        """Tell everyone a line that changes nothing in the game."""
        self._emit(line)
        self.settle()

    def reseat(self) -> None:
        """After a change of the roster."""
        self.seating.tidy()
        if table := self.evening.table:
            table.carry_out(self.evening.reseat())

    def refresh(self) -> None:
        """For a page that has just come: the view's clock stops between changes."""
        self.view = view.view(self.evening, self.seating) | {"listening": self.sound.listening}

    def hear(self, heard: Heard, *, among_phones: bool) -> None:
        """Take an utterance. Among phones alone, even what has no known owner is a guest's."""
        with self.changing() as evening:
            evening.hear(heard, guest=among_phones or heard.speaker in self.seating.seats)

    def tick(self, seconds: float, *, quiet: bool) -> None:
        game = self.evening.table and self.evening.table.game
        question = game and game.question
        self.evening.tick(seconds, quiet=quiet)
        if self._fresh or self.evening.done or (game and game.question is not question):
            self.settle()

    def close(self) -> None:
        self.sound.close()
        self.evening.close()

    def _emit(self, line: Line) -> None:
        if line.to is not None:
            self._withheld = True
            return
        told = Told(next(self._ids), line)
        self._fresh.append(told)
        self.log.append(told)
        self.sound.tell(line)

    def settle(self) -> None:
        """Save the table after a change, and tell its watchers."""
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
