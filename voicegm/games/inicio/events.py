"""What happens in INICIO."""

from dataclasses import dataclass

from voicegm.games.base import Event
from voicegm.games.inicio.state import Special

BLANK = ""  # in place of a face's id, for the back of an opaque card


@dataclass(frozen=True)
class Board(Event):
    name = "board"
    tops: tuple[str | None, ...]
    sizes: tuple[int, ...]
    fresh: tuple[int, ...]  # the piles that have just changed
    opaque: tuple[int, ...]  # those whose picture is shown only while it is fresh


@dataclass(frozen=True)
class Claimed(Event):
    name = "claim"
    player: str
    words: tuple[str, ...]
    piles: tuple[int, ...]
    special: Special | None


@dataclass(frozen=True)
class BonusTaken(Event):
    name = "bonus"
    player: str
    source: int | str


@dataclass(frozen=True)
class TurnedOver(Event):
    name = "turned_over"
