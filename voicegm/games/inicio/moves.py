"""What players do in INICIO. A move carries the judges' verdicts, so a replay needs no judge."""

from dataclasses import dataclass

from voicegm.games.base import Move


@dataclass(frozen=True)
class Word:
    text: str
    letter: str
    lemmas: tuple[str, ...]
    visible_on: tuple[str, ...]  # among the faces that were showing


@dataclass(frozen=True)
class Claim(Move):
    name = "claim"
    player: str
    words: tuple[Word, ...]
    triple: bool = False  # announced as one
    piles: tuple[int, ...] = ()  # where the player named them


@dataclass(frozen=True)
class TakeBonus(Move):
    name = "take_bonus"
    source: int | str


@dataclass(frozen=True)
class TurnOver(Move):
    name = "turn_over"


@dataclass(frozen=True)
class CountNow(Move):
    """The table ends a game that cannot go on."""

    name = "count_now"
