"""A game of INICIO at one moment."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from voicegm.words.deck import Card, Face

PILES = range(1, 7)

Special = Literal["sides", "centre", "triple"]
Source = int | str  # a pile on the table, or the owner of a score pile


@dataclass(frozen=True)
class Layout:
    """Piles 1, 2 and 3 lie above piles 4, 5 and 6."""

    sides: tuple[tuple[int, int], ...] = ((1, 4), (3, 6))
    centre: tuple[tuple[int, int], ...] = ((2, 5),)
    rows: tuple[tuple[int, int, int], ...] = ((1, 2, 3), (4, 5, 6))

    def special(self, piles: Sequence[Source]) -> Special | None:
        kinds: dict[Special, Sequence[Sequence[Source]]]
        kinds = {"triple": self.rows, "centre": self.centre, "sides": self.sides}
        return next((k for k, groups in kinds.items() if set(piles) in map(set, groups)), None)

    def adjacent(self, piles: Sequence[Source]) -> bool:
        edges = (*self.sides, *self.centre, *(pair for row in self.rows for pair in pairwise(row)))
        return any(set(piles) == set(edge) for edge in edges)


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    cards: tuple[Card, ...]  # dealt to the piles in turn, the earlier on top
    faces: tuple[Face, ...]  # kept with the game, so that it outlives its deck file
    variants: tuple[str, ...] = ()
    layout: Layout = Layout()
    every_word_counts: bool = False  # the rulebook's own rule: refused claims use up words too
    any_word_in_triples: bool = False
    teams: tuple[tuple[str, ...], ...] = ()  # those of the game before, in a rematch
    pile_size: int | None = None  # at most, in a shorter game
    # By face, the letter and the lemma of what comes to mind first. It is empty, and the cards come
    # up as they were shuffled, unless the deck is ours.
    obvious: dict[str, tuple[tuple[str, str], ...]] = field(default_factory=dict)


@dataclass(frozen=True)
class Word:
    text: str
    letter: str  # the one that counts in this game
    lemmas: tuple[str, ...]
    visible_on: tuple[str, ...] = ()  # among the faces that were showing
    commonplace: bool = False  # a colour, a shape or "thing", which no triple may hold
    abstract: bool = False  # with the publisher's cards: no picture can show it


@dataclass(frozen=True)
class Placed:
    card: Card | None  # None where real cards lie on the table and we have not been told which
    turned: bool = False

    @property
    def face(self) -> str | None:
        """Give the face that shows, or None for an unnamed card or a blank back."""
        if self.card is None:
            return None
        return self.card.back if self.turned else self.card.front


Pile = tuple[Placed, ...]  # from the top


@dataclass(frozen=True)
class Bonus:
    """A card is owed to a player, who has still to say where from."""

    player: str
    special: Special
    choices: tuple[Source, ...]  # the first is the default


@dataclass(frozen=True)
class State:
    setup: Setup
    piles: tuple[Pile, ...]
    won: dict[str, Pile]
    teams: tuple[tuple[str, ...], ...]  # of one player each, outside teams and co-operation
    used: tuple[Word, ...] = ()
    bonus: Bonus | None = None
    over: bool = False
    turns: int = 0  # taken so far, where players take turns
    # With the publisher's cards, which we cannot see:
    emptied: int = 0  # piles
    empty: tuple[int, ...] = ()  # those of them whose numbers we were told
    told: dict[int, str] = field(default_factory=dict)  # the faces that players have named
    claimant: str | None = None  # of the last pair, while its special can still be declared

    def plays(self, variant: str) -> bool:
        return variant in self.setup.variants

    @property
    def player_to_move(self) -> str | None:
        """Give the player whose turn it is, or None when all play at once."""
        players = self.setup.players
        return players[self.turns % len(players)] if self.plays("turns") and not self.over else None

    @property
    def triple(self) -> Literal["wins", "cards", "none"]:
        """Tell what a triple does in this game."""
        if not self.has_specials or self.plays("no-triple"):
            return "none"
        return "cards" if self.plays("triple-cards") else "wins"

    @property
    def has_specials(self) -> bool:
        return not (self.plays("coop") or self.plays("gentle"))

    @property
    def spent(self) -> tuple[Word, ...]:
        """Give the words that cannot be played again."""
        return () if self.plays("gentle") else self.used

    @property
    def timed(self) -> bool:
        return self.plays("coop") and not self.plays("turns")

    def pile(self, source: Source) -> Pile:
        return self.piles[source - 1] if isinstance(source, int) else self.won[source]

    def team(self, player: str | None) -> tuple[str, ...]:
        return next((team for team in self.teams if player in team), ())

    @property
    def tops(self) -> dict[Source, str]:
        """Give the faces that can be paired, by where they lie."""
        if self.plays("box"):
            return {n: self.told[n] for n in PILES if n in self.told}
        sources = [*PILES, *(self.won if self.plays("chiper") else ())]
        return {s: face for s in sources if self.pile(s) and (face := self.pile(s)[0].face)}

    @property
    def opaque(self) -> tuple[Source, ...]:
        """List the piles whose top card is opaque."""
        cards = ((s, self.pile(s)[0].card) for s in self.tops if self.pile(s))
        return tuple(source for source, card in cards if card and card.opaque)

    @property
    def unnamed(self) -> tuple[int, ...]:
        return tuple(n for n in PILES if self.pile(n) and self.pile(n)[0].card is None)

    @property
    def scores(self) -> dict[str, int]:
        return {player: len(cards) for player, cards in self.won.items()}
