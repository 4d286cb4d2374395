"""What happens in INICIO."""

from dataclasses import dataclass

from voicegm.games.base import Event
from voicegm.games.inicio.state import Source, Special

BLANK = ""  # in place of a face's id: an opaque card's back, or a printed card not yet named


@dataclass(frozen=True)
class Board(Event):
    name = "board"
    tops: tuple[str | None, ...]
    sizes: tuple[int, ...]
    fresh: tuple[int, ...]  # the piles that have just changed
    opaque: tuple[int, ...]  # those whose picture is shown only while it is fresh
    unnamed: tuple[int, ...]  # printed cards that we have not been told of
    score_tops: dict[str, str]  # under Chiper


@dataclass(frozen=True)
class Claimed(Event):
    name = "claim"
    player: str
    words: tuple[str, ...]
    piles: tuple[Source, ...]
    special: Special | None


@dataclass(frozen=True)
class BonusTaken(Event):
    name = "bonus"
    player: str
    source: Source | None  # None: a pile of the publisher's cards


@dataclass(frozen=True)
class TurnedOver(Event):
    name = "turned_over"


@dataclass(frozen=True)
class Teams(Event):
    name = "teams"
    teams: tuple[tuple[str, ...], ...]


@dataclass(frozen=True)
class PilesAwaited(Event):
    """The players must lay out real cards in piles that are smaller than usual."""

    name = "piles_awaited"
    size: int


@dataclass(frozen=True)
class CardAwaited(Event):
    name = "card_awaited"
    pile: int


@dataclass(frozen=True)
class CardTold(Event):
    name = "card_told"
    pile: int
    face: str


@dataclass(frozen=True)
class PileEmptied(Event):
    name = "pile_emptied"


@dataclass(frozen=True)
class ClockStopped(Event):
    name = "clock"
    seconds: float
