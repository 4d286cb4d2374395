"""What lasts from game to game: the table's rulings, records, dealt passwords, the last names."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel, FiniteFloat

from voicegm.language.spelling import plain
from voicegm.system import storage

_VERSION = 1
_warn = logging.getLogger("voicegm").warning

Ruling = Literal["yes", "no", "unsure"]
Lessons = dict[str, Ruling | None]  # the rulings that some new ones replaced, by their keys


class Record(BaseModel):
    category: str
    players: tuple[str, ...]
    seconds: FiniteFloat


class _Stored(BaseModel):
    version: int = _VERSION
    rulings: dict[str, Ruling] = {}  # by language, judge and arguments, parted by tabs
    records: dict[str, Record] = {}  # by game
    passwords: dict[str, list[str]] = {}  # by language, the oldest first
    players: tuple[str, ...] = ()


class Memory:
    def __init__(self, path: Path | None = None) -> None:
        """Without a path, nothing outlives the program."""
        self._path = path
        self.waits = True  # for the file's lock. Otherwise a change waits for the next `save`
        self._stored = _Stored()
        try:
            self._stored = self._read()
        except OSError as error:
            _warn(f"cannot read {path}: {error.strerror}. Games go on without what it holds.")
        self._noted: Lessons = {}
        self._unsaved: list[Callable[[_Stored], None]] = []

    def ruling(self, *question: str) -> Ruling | None:
        return self._stored.rulings.get(_key(question))

    def teach(self, answer: Ruling, *question: str) -> None:
        self._noted.setdefault(_key(question), self.ruling(*question))
        self._change(lambda stored: stored.rulings.update({_key(question): answer}))

    @contextmanager
    def noting(self, lessons: Lessons) -> Iterator[None]:
        """Note in `lessons` what each ruling taught meanwhile replaces, for `unteach`."""
        self._noted = lessons
        try:
            yield
        finally:
            self._noted = {}

    def unteach(self, lessons: Lessons) -> None:
        def change(stored: _Stored) -> None:
            for key, earlier in lessons.items():
                stored.rulings.pop(key, None)
                if earlier:
                    stored.rulings[key] = earlier

        if lessons:
            self._change(change)

    def records(self) -> list[Record]:
        return sorted(self._stored.records.values(), key=lambda record: record.seconds)

    def set_record(self, game: str, record: Record | None) -> None:
        """None withdraws it, when the game's last move is undone."""

        def change(stored: _Stored) -> None:
            stored.records.pop(game, None)
            stored.records |= {game: record} if record else {}

        if self._stored.records.get(game) != record:
            self._change(change)

    def dealt(self, lang: str) -> list[str]:
        return self._stored.passwords.get(lang, [])

    def deal(self, lang: str, password: str) -> None:
        def change(stored: _Stored) -> None:
            others = (p for p in stored.passwords.get(lang, []) if p != password)
            stored.passwords[lang] = [*others, password]

        self._change(change)

    @property
    def players(self) -> tuple[str, ...]:
        return self._stored.players

    def seat(self, players: tuple[str, ...]) -> None:
        self._change(lambda stored: setattr(stored, "players", players))

    def save(self) -> None:
        """Reads again under a lock, since another table may have written.

        On a full disk the changes still hold in this program, and wait for the next try.
        """
        if self._path is None or not self._unsaved:
            return
        with suppress(OSError):
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock"), blocking=self.waits):
                stored = self._read()
                for change in self._unsaved:
                    change(stored)
                storage.write(self._path, stored)
            self._stored, self._unsaved = stored, []

    def _read(self) -> _Stored:
        """Read the file. If it is damaged, set it aside and give what this program knows.

        One that cannot be opened or moved raises OSError, so that nothing is written over it.
        """
        if self._path is None or not self._path.exists():
            return _Stored()
        try:
            return storage.read(self._path, _Stored, _VERSION)
        except storage.Damaged as error:
            if isinstance(error.__cause__, OSError):
                raise error.__cause__ from None
        names = (self._path.with_suffix(f".damaged-{number}.json") for number in count(1))
        aside = self._path.rename(next(name for name in names if not name.exists()))
        _warn(
            f"{self._path} is damaged, and is set aside as {aside.name}. "
            "Games go on without its rulings and records."
        )
        return self._stored

    def _change(self, change: Callable[[_Stored], None]) -> None:
        change(self._stored)
        if self._path:
            self._unsaved.append(change)
            self.save()


def _key(question: tuple[str, ...]) -> str:
    return "\t".join(map(plain, question))
