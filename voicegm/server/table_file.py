"""A served table on disk, so that its screen and phones come back after a restart."""

import hashlib
from pathlib import Path

from pydantic import BaseModel, Field

from voicegm.config import Language
from voicegm.dialogue.manner import Length
from voicegm.session.roster import Roster
from voicegm.session.standings import Result
from voicegm.system import paths, storage

_VERSION = 1


class Stored(BaseModel):
    version: int = _VERSION
    code: str = Field(pattern=r"^[0-9]{6}$")
    lang: Language
    device: str | None = None  # the smart speaker that it belongs to
    host: str | None = None  # tokens are kept only as digests
    seats: dict[str, str] = {}  # by player
    roster: Roster = Field(default_factory=Roster)
    results: list[Result] = []
    game: str | None = Field(default=None, pattern=r"^[\w-]+$")  # a saved game's id
    rate: int | None = None
    volume: int | None = None
    length: Length = "usual"
    tells_all: bool = False
    looks: dict[str, int] = {}  # the number of each player's colour and character

    @property
    def path(self) -> Path:
        return folder() / f"{self.code}.json"


def folder() -> Path:
    return paths.home() / "tables"


def read(path: Path) -> Stored:
    return storage.read(path, Stored, _VERSION)


def digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
