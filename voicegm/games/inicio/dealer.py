"""Choosing the cards that come up: no row has an obvious triple, and some pair is there to find.

A card that nobody has seen can be any that is not in play, so the shuffle is only a preference.
Saved games are replayed through this, so what it chooses for a setup may never change.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace
from functools import cache
from itertools import chain, combinations, islice, product

from voicegm.games.inicio import claims
from voicegm.games.inicio.state import PILES, Placed, Source, State
from voicegm.words.deck import Card

OBVIOUS = 8  # of a face's words, which never make a triple
_FOR_A_PAIR, _FOR_A_CHILD = 5, 1  # of a face's words, among which a pair is left
# A triple is mostly found by noticing a letter on two cards, and then searching the third for it.
_NOTICED = (10, 8, 6, 4, 3, 2, 2, 2, 1, 1, 1, 1)  # how soon each of a face's words is thought of
_FOUND = ((8, 10), (14, 7), (99, 4))  # how surely a search finds a word, up to each rank
_UNLISTED = 2  # how surely it finds a word with any other letter
_SAFE = 100  # a row's risk, in the product of those figures
_CHOICE = 8  # cards, of which the least risky is taken if none is safe


def bring_up(state: State, piles: Collection[Source | None]) -> State:
    """Settle what shows on these piles, whose top cards have just changed."""
    fresh = [n for n in PILES if n in piles and n in state.tops]
    if not (fresh and state.setup.obvious):
        return state
    dealer = _Dealer(state, fresh)
    for pile in fresh:
        dealer.settle(pile, last=pile == fresh[-1])
    changed = ((dealer.tops[n], *p[1:]) if n in fresh else p for n, p in enumerate(state.piles, 1))
    return replace(state, piles=tuple(changed))


class _Dealer:
    def __init__(self, state: State, fresh: Collection[int]) -> None:
        self._state = state
        self._spent = {lemma for word in state.spent for lemma in word.lemmas}
        self._won = {placed.face for pile in state.won.values() for placed in pile}
        self._ranks = cache(self._ranks_of)
        self.tops = {n: state.pile(n)[0] for n in PILES if n in state.tops and n not in fresh}

    def settle(self, pile: int, *, last: bool) -> None:
        """Take a card with no obvious triple. The `last` one must also leave a pair."""
        rows = self._state.setup.layout.rows if self._state.triple != "none" else ()
        mates = [[self.tops[n] for n in row if n in self.tops] for row in rows if pile in row]

        def risk(placed: Placed) -> int:
            return sum(self._risk([placed, *others]) for others in mates)

        def fair(placed: Placed) -> bool:
            return not any(self._make_a_triple([placed, *others]) for others in mates)

        depths = (_FOR_A_CHILD, _FOR_A_PAIR) if self._state.plays("gentle") else (_FOR_A_PAIR,)
        # Late in a game, the only fair picture may be one that has been won already.
        for gone, depth in product((self._won, ()), (*depths, OBVIOUS, 0) if last else (0,)):
            fitting = filter(fair, self._choices(pile, gone))
            paired = (p for p in fitting if not depth or self._has_a_pair({pile: p}, depth))
            if few := [*islice(paired, _CHOICE)]:
                break
        few = few or [*self._choices(pile, self._won)] or [self._state.pile(pile)[0]]
        self.tops[pile] = min(few, key=lambda placed: max(risk(placed), _SAFE))

    def _choices(self, pile: int, won: Collection[str | None]) -> Iterator[Placed]:
        """Yield the card as it lies, then the others, from a place that moves with the game."""
        cards, gone = self._state.setup.cards, {*won, *(p.face for p in self.tops.values())}
        start = 7 * (len(self._won) + pile) % len(cards)
        others = (
            Placed(side)
            for card in (*cards[start:], *cards[:start])
            for side in ((Card(card.back, card.front), card) if card.back else (card,))
        )
        return (p for p in chain(self._state.pile(pile)[:1], others) if p.face not in gone)

    def _make_a_triple(self, row: list[Placed]) -> bool:
        letters = ({letter for letter, _ in self._words(placed, OBVIOUS)} for placed in row)
        return len(row) == 3 and bool(set.intersection(*letters))

    def _risk(self, row: list[Placed]) -> int:
        """A card that is still to come is searched as if it had no word listed."""
        ranks = [*map(self._ranks, row), {}][:3]
        return sum(
            _NOTICED[rank] * _NOTICED[other[letter]] * _found(third.get(letter))
            for one, other, third in zip(ranks, ranks[1:] + ranks, ranks[2:] + ranks, strict=False)
            for letter, rank in one.items()
            if len(row) > 1 and max(rank, other.get(letter, len(_NOTICED))) < len(_NOTICED)
        )

    def _has_a_pair(self, new: dict[int, Placed], depth: int) -> bool:
        """An opaque card may have been forgotten, so it is no part of the pair."""
        showing = {n: p for n, p in (self.tops | new).items() if not (p.card and p.card.opaque)}
        return any(
            letter == other_letter and word != other_word
            for one, other in combinations(showing, 2)
            for letter, word in self._words(showing[one], depth)
            for other_letter, other_word in self._words(showing[other], depth)
            if letter == other_letter and claims.may_take(self._state, (one, other))
        )

    def _ranks_of(self, placed: Placed) -> dict[str, int]:
        """Give each letter the rank of the face's first word with it that can still be played."""
        ranked = [*enumerate(self._state.setup.obvious.get(placed.face or "", ()))]
        return {letter: rank for rank, (letter, word) in ranked[::-1] if word not in self._spent}

    def _words(self, placed: Placed, count: int) -> list[tuple[str, str]]:
        words = self._state.setup.obvious.get(placed.face or "", ())[:count]
        return [(letter, word) for letter, word in words if word not in self._spent]


def _found(rank: int | None) -> int:
    return next((odds for last, odds in _FOUND if rank is not None and rank < last), _UNLISTED)
