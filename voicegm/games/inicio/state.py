"""A game of INICIO at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from voicegm.words.deck import Card, Face

PILES = 6

Special = Literal["sides", "centre", "triple"]


@dataclass(frozen=True)
class Layout:
    """Piles 1 2 3 over 4 5 6."""

    sides: tuple[tuple[int, int], ...] = ((1, 4), (3, 6))
    centre: tuple[tuple[int, int], ...] = ((2, 5),)
    rows: tuple[tuple[int, int, int], ...] = ((1, 2, 3), (4, 5, 6))

    def special(self, piles: Sequence[int]) -> Special | None:
        kinds: dict[Special, Sequence[Sequence[int]]]
        kinds = {"triple": self.rows, "centre": self.centre, "sides": self.sides}
        return next((k for k, groups in kinds.items() if set(piles) in map(set, groups)), None)


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    cards: tuple[Card, ...]  # dealt to the piles in turn, the earlier on top
    faces: tuple[Face, ...]  # kept with the game, so that it outlives its deck file
    layout: Layout = Layout()
    every_word_counts: bool = False  # the rulebook's own rule: refused claims use up words too


@dataclass(frozen=True)
class Placed:
    card: Card
    turned: bool = False

    @property
    def face(self) -> str | None:
        """None for an opaque card's blank back."""
        return self.card.back if self.turned else self.card.front


Pile = tuple[Placed, ...]  # from the top


@dataclass(frozen=True)
class Bonus:
    """A card that is owed to a player, who has still to say where from."""

    player: str
    special: Special
    choices: tuple[int | str, ...]  # piles or players; the first is the default


@dataclass(frozen=True)
class State:
    setup: Setup
    piles: tuple[Pile, ...]
    won: dict[str, Pile]
    used: frozenset[str] = frozenset()  # lemmas
    bonus: Bonus | None = None
    over: bool = False

    @property
    def tops(self) -> dict[int, str]:
        """The face that each pile shows, where it shows one."""
        return {n: pile[0].face for n, pile in enumerate(self.piles, 1) if pile and pile[0].face}

    @property
    def scores(self) -> dict[str, int]:
        return {player: len(cards) for player, cards in self.won.items()}
