"""A game on disk: a header line, then one line for each move. docs/formats.md describes it."""

import json
import math
import os
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cache
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import TypeAdapter

from voicegm.bots.bot import Speed
from voicegm.config import LANGUAGES
from voicegm.dialogue.hosts import HOSTS
from voicegm.errors import Busy, VoicegmError
from voicegm.games.base import Move, Rules
from voicegm.system import paths, storage
from voicegm.words.memory import Lessons

_FORMAT, _VERSION = "voicegm-game", 1
_CHANGES = {"undo", "drop", "move"}  # a line with none of these keys is a note
_LESSONS: TypeAdapter[Lessons] = TypeAdapter(Lessons)
_NAMES: TypeAdapter[tuple[str, ...]] = TypeAdapter(tuple[str, ...])


@dataclass(frozen=True)
class Entry:
    """Take back so many moves, then play this one. It is one line, so all or none of it happens."""

    undo: int = 0
    move: Move | None = None
    follows: bool = False
    drop: tuple[int, ...] = ()  # the places of earlier moves that are undone too
    taught: Lessons = field(default_factory=dict)  # the rulings that the move's own replaced


@dataclass(frozen=True)
class Bots:
    names: tuple[str, ...] = ()
    speed: Speed = "normal"
    seed: int = 0


@dataclass(frozen=True)
class Saved:
    path: Path
    game: str
    lang: str
    started: datetime
    setup: Any
    entries: tuple[Entry, ...] = ()
    size: int = 0  # in bytes, without a last line that a crash has torn
    bots: Bots = field(default_factory=Bots)
    paused: bool = False
    clock: float = 0.0  # seconds of play

    @property
    def rules(self) -> Rules[Any]:
        return HOSTS[self.game].rules


def folder() -> Path:
    return paths.home() / "games"


def saved_games() -> list[Path]:
    """List the saved games, the last played first."""
    files = filter(os.path.isfile, folder().glob("*.jsonl"))
    return sorted(files, key=lambda p: (p.stat().st_mtime_ns, p), reverse=True)


def create(
    game: str, lang: str, setup: Any, where: Path | None = None, bots: Bots | None = None
) -> Saved:
    bots = bots or Bots()
    started = datetime.now().astimezone()
    path = (where or folder()) / f"{started:%Y%m%d-%H%M%S}-{game}-{secrets.token_hex(2)}.jsonl"
    header = {"format": _FORMAT, "version": _VERSION, "game": game, "lang": lang}
    if bots.names:
        header["bots"] = _dump(bots)
    line = _line({**header, "started": started.isoformat(), "setup": _dump(setup)})
    try:
        storage.write(path, line)
    except OSError as error:
        raise VoicegmError(f"cannot save games in {path.parent}: {error.strerror}") from error
    return Saved(path, game, lang, started, setup, size=len(line), bots=bots)


def read(path: Path) -> Saved:
    try:
        lines = _whole_lines(storage.load(path))
        header, *rest = map(storage.parse, lines)
        if header["version"] > _VERSION:
            raise VoicegmError(f"{path} was saved by a newer voicegm")
        rules = HOSTS[header["game"]].rules
        moves = {move.name: move for move in rules.moves}
        entries = tuple(
            Entry(
                int(line.get("undo", 0)),
                _adapter(moves[line["move"]]).validate_python(line["with"])
                if "move" in line
                else None,
                bool(line.get("follows")),
                tuple(map(int, line.get("drop", ()))),
                _LESSONS.validate_python(line.get("taught", {})),
            )
            for line in rest
            if not _CHANGES.isdisjoint(line.keys())
        )
        setup = _adapter(rules.setup).validate_python(header["setup"])
        started = datetime.fromisoformat(header["started"])
        bots, size = _adapter(Bots).validate_python(header.get("bots", {})), sum(map(len, lines))
        if header["lang"] not in LANGUAGES or any(entry.undo < 0 for entry in entries):
            raise ValueError
        played = [entry.move for entry in entries if entry.move]
        times = [*(move.at for move in played), *(float(line.get("clock", 0)) for line in rest)]
        if not (all(map(math.isfinite, times)) and rules.is_whole(setup, played)):
            raise ValueError
        bots = replace(bots, names=_NAMES.validate_python(_last(rest, "bots", bots.names)))
        saved = Saved(path, header["game"], header["lang"], started, setup, entries, size, bots)
        return replace(
            saved, paused=bool(_last(rest, "paused", False)), clock=max(times, default=0)
        )
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    except (
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
        RecursionError,
        OverflowError,
    ) as error:
        raise VoicegmError(f"the saved game {path} is damaged") from error


class Journal:
    """This appends to a saved game, which no other program may have open."""

    def __init__(self, saved: Saved) -> None:
        self._path = saved.path
        self._lock = FileLock(saved.path.with_suffix(".lock"), blocking=False)
        try:
            self._lock.acquire()
            self._file = saved.path.open("r+b", buffering=0)
        except Timeout as error:
            raise Busy("this game is being played in another window") from error
        except OSError as error:
            raise VoicegmError(f"cannot write {saved.path}: {error.strerror}") from error
        self._size, self._unsaved = saved.size, b""
        try:  # until the lock was ours, another program could still play on
            unchanged = os.fstat(self._file.fileno()).st_size == saved.size
            self.saved = saved if unchanged else read(saved.path)
        except VoicegmError:
            self.close()
            raise
        self._size = self.saved.size

    @property
    def behind(self) -> bool:
        """Tell whether some moves are not on the disk, which is full or gone."""
        return bool(self._unsaved)

    def append(self, entry: Entry) -> None:
        """Return only once the entry is on the disk, unless the journal is then `behind`."""
        fields: dict[str, Any] = {"undo": entry.undo} if entry.undo else {}
        if entry.drop:
            fields["drop"] = entry.drop
        if entry.move:
            fields |= {"move": entry.move.name, "with": _dump(entry.move), "follows": entry.follows}
        if entry.taught:
            fields["taught"] = entry.taught
        self.note(**fields)

    def note(self, **fields: object) -> None:
        """Write down what is no move, and is never undone: `paused`, `clock` or `bots`."""
        self._unsaved += _line(fields)
        self.catch_up()

    def catch_up(self) -> None:
        with suppress(OSError):
            self._file.truncate(self._size)
            self._file.seek(self._size)
            if self._file.write(self._unsaved) == len(self._unsaved):
                os.fsync(self._file.fileno())
                self._size, self._unsaved = self._size + len(self._unsaved), b""

    def close(self) -> None:
        if self.behind:
            self.catch_up()
        self._file.close()
        self._lock.release()


def _last(lines: Sequence[dict[str, Any]], key: str, default: object) -> Any:
    return next((line[key] for line in reversed(lines) if key in line), default)


def _whole_lines(raw: bytes) -> list[bytes]:
    """A crash can leave the last line cut short, or with zeros in it: it was never announced."""
    lines = raw.splitlines(keepends=True)
    if lines and (b"\0" in lines[-1] or not lines[-1].endswith(b"\n")):
        lines.pop()
    return lines


_adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def _dump(value: object) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json")


def _line(fields: dict[str, Any]) -> bytes:
    return json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode() + b"\n"
