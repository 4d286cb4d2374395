"""What players do in INICIO. A move carries the judges' verdicts, so a replay needs no judge."""

from dataclasses import dataclass
from typing import Literal

from voicegm.games.base import Move
from voicegm.games.inicio.state import Source, Word
from voicegm.words.deck import Card


@dataclass(frozen=True)
class Claim(Move):
    name = "claim"
    player: str | None  # nobody asks who made a wrong claim
    words: tuple[Word, ...]
    triple: bool = False  # announced as one
    piles: tuple[int, ...] = ()  # where the player named them
    waived: tuple[str, ...] = ()  # reasons to refuse it, which the table has overruled


@dataclass(frozen=True)
class TakeBonus(Move):
    name = "take_bonus"
    source: Source


@dataclass(frozen=True)
class TurnOver(Move):
    name = "turn_over"


@dataclass(frozen=True)
class Pass(Move):
    """A player gives up their turn, when players take turns."""

    name = "pass"
    player: str | None = None


@dataclass(frozen=True)
class CountNow(Move):
    """The table ends a game that cannot go on."""

    name = "count_now"


@dataclass(frozen=True)
class FormTeam(Move):
    """These players form a team against the others."""

    name = "form_team"
    players: tuple[str, ...]


@dataclass(frozen=True)
class NameCard(Move):
    """The players tell which printed card has come up on a pile."""

    name = "name_card"
    pile: int
    card: Card


@dataclass(frozen=True)
class DeclareSpecial(Move):
    """The players tell where the last pair of the publisher's cards lay."""

    name = "declare_special"
    special: Literal["sides", "centre"]


@dataclass(frozen=True)
class DeclareTheft(Move):
    """Under Chiper with the publisher's cards, one card of the last pair was this player's."""

    name = "declare_theft"
    victim: str


@dataclass(frozen=True)
class DeclareEmptyPile(Move):
    name = "declare_empty_pile"
    pile: int | None = None


@dataclass(frozen=True)
class TellCard(Move):
    """A player says what one of the publisher's cards shows."""

    name = "tell_card"
    pile: int
    face: str
