"""Our own printed booklets. Each series is kept, so that paper outlives any change of lexicon."""

from collections.abc import Sequence
from pathlib import Path

from pydantic import BaseModel, Field

from voicegm.errors import VoicegmError
from voicegm.games.base import shuffled
from voicegm.games.linq.dealing import BOOKLET_NUMBERS
from voicegm.system import paths, storage

_VERSION = 1


class Series(BaseModel):
    seed: int
    lang: str
    seats: int
    passwords: tuple[str, ...] = Field(min_length=1)  # by number


class _Stored(BaseModel):
    version: int = _VERSION
    series: list[Series] = []  # the last printed last


def make(seed: int, lang: str, seats: int, passwords: Sequence[str]) -> Series:
    """Make a series of booklets, or give the same again if it was printed here before."""
    order = shuffled(passwords, seed, "booklets")
    listed = tuple(order[number % len(order)] for number in BOOKLET_NUMBERS)
    return printed(lang, seats, seed) or Series(seed=seed, lang=lang, seats=seats, passwords=listed)


def printed(lang: str, seats: int, seed: int | None = None) -> Series | None:
    fitting = (s for s in reversed(_read().series) if (s.lang, s.seats) == (lang, seats))
    return next((series for series in fitting if seed in (None, series.seed)), None)


def keep(series: Series) -> None:
    try:
        storage.write(
            _path(), _Stored(series=[*(s for s in _read().series if s != series), series])
        )
    except OSError as error:
        raise VoicegmError(f"cannot write {_path()}: {error.strerror}") from error


def _path() -> Path:
    return paths.home() / "booklets.json"


def _read() -> _Stored:
    return storage.read(_path(), _Stored, _VERSION) if _path().exists() else _Stored()
