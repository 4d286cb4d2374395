"""What lasts from game to game: the table's rulings, records, dealt passwords, the last names."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Literal

from filelock import FileLock
from pydantic import BaseModel

from voicegm.errors import VoicegmError
from voicegm.language.spelling import plain

_VERSION = 1

Ruling = Literal["yes", "no", "unsure"]


class Record(BaseModel):
    category: str
    players: tuple[str, ...]
    seconds: float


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
        self._stored = _Stored()
        self._load()

    def ruling(self, *question: str) -> Ruling | None:
        return self._stored.rulings.get(_key(question))

    def teach(self, answer: Ruling, *question: str) -> None:
        with self._changing() as stored:
            stored.rulings[_key(question)] = answer

    def records(self) -> list[Record]:
        return sorted(self._stored.records.values(), key=lambda record: record.seconds)

    def set_record(self, game: str, record: Record | None) -> None:
        """None withdraws it, when the game's last move is undone."""
        if self._stored.records.get(game) != record:
            with self._changing() as stored:
                stored.records.pop(game, None)
                stored.records |= {game: record} if record else {}

    def dealt(self, lang: str) -> list[str]:
        return self._stored.passwords.get(lang, [])

    def deal(self, lang: str, password: str) -> None:
        with self._changing() as stored:
            stored.passwords[lang] = [*(p for p in self.dealt(lang) if p != password), password]

    @property
    def players(self) -> tuple[str, ...]:
        return self._stored.players

    def seat(self, players: tuple[str, ...]) -> None:
        with self._changing() as stored:
            stored.players = players

    def _load(self) -> None:
        if self._path is None or not self._path.exists():
            return
        try:
            written = json.loads(self._path.read_bytes())
            if written["version"] > _VERSION:
                raise VoicegmError(f"{self._path} was written by a newer voicegm")
            self._stored = _Stored.model_validate(written)
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise VoicegmError(f"{self._path} is damaged: mend it or move it away") from error

    @contextmanager
    def _changing(self) -> Iterator[_Stored]:
        """Read again under a lock, since another table may have written; then replace whole."""
        if self._path is None:
            yield self._stored
            return
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self._path.with_suffix(".lock")):
                self._load()
                yield self._stored
                draft = self._path.with_suffix(".draft")
                with open(draft, "wb", opener=private) as file:
                    file.write(self._stored.model_dump_json(indent=1).encode())
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(self._path)
        except OSError as error:
            raise VoicegmError(f"cannot write {self._path}: {error.strerror}") from error


def private(path: str, flags: int) -> int:
    """An opener for files that hold passwords."""
    return os.open(path, flags, 0o600)


def _key(question: tuple[str, ...]) -> str:
    return "\t".join(map(plain, question))
