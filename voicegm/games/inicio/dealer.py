"""Choosing the cards that come up: no row has an obvious triple, and some pair is there to find.

A card that nobody has seen can be any that is not in play, so the shuffle is only a preference.
Saved games are replayed through this, so what it chooses for a setup may never change.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations

from voicegm.games.inicio import claims
from voicegm.games.inicio.state import PILES, Placed, Source, State
from voicegm.words.deck import Card

# How many of each card's obvious words must give no triple, and how many may give the pair.
_STANDARDS = ((99, 5), (8, 5), (4, 99), (4, 0))
_NAME_ALONE = 1  # a young child's pair is made of what the two cards are called
_TRIES = 2000  # cards that are tried for one standard, before a lower one is taken


def bring_up(state: State, piles: Iterable[Source]) -> State:
    """Settle what shows on these piles, whose top cards have just changed."""
    fresh = [n for n in PILES if n in set(piles) and state.pile(n) and state.pile(n)[0].face]
    if not (fresh and state.setup.obvious):
        return state
    standards = ((99, _NAME_ALONE), *_STANDARDS) if state.plays("gentle") else _STANDARDS
    for depths in standards:
        if tops := _Search(state, fresh, *depths).tops():
            changed = ((tops[n], *p[1:]) if n in fresh else p for n, p in enumerate(state.piles, 1))
            return replace(state, piles=tuple(changed))
    return state


class _Search:
    def __init__(self, state: State, fresh: Sequence[int], for_triple: int, for_pair: int) -> None:
        self._state, self._fresh, self._tries = state, fresh, _TRIES
        self._for_triple, self._for_pair = for_triple, for_pair
        self._spent = {lemma for word in state.spent for lemma in word.lemmas}
        self._won = {placed.face for pile in state.won.values() for placed in pile}

    def tops(self) -> dict[int, Placed] | None:
        kept = (n for n in PILES if n in self._state.tops and n not in self._fresh)
        return self._filled({n: self._state.pile(n)[0] for n in kept}, self._fresh)

    def _filled(self, tops: dict[int, Placed], left: Sequence[int]) -> dict[int, Placed] | None:
        if not left:
            return tops if not self._for_pair or self._has_a_pair(tops) else None
        pile, gone = left[0], self._won | {placed.face for placed in tops.values()}
        barred = self._letters_of_a_triple(tops, pile)
        for placed in self._choices(pile):
            if placed.face in gone:
                continue
            self._tries -= 1
            if self._tries < 0:
                break
            fits = barred.isdisjoint(self._letters(placed))
            if fits and (found := self._filled(tops | {pile: placed}, left[1:])):
                return found
        return None

    def _choices(self, pile: int) -> Iterator[Placed]:
        """Yield the card as it lies, then the others, from a place that moves with the game."""
        yield self._state.pile(pile)[0]
        cards = self._state.setup.cards
        start = 7 * (len(self._won) + pile) % len(cards)
        for card in (*cards[start:], *cards[:start]):
            yield Placed(Card(card.back, card.front) if card.back else card)
            if card.back:
                yield Placed(card)

    def _letters_of_a_triple(self, tops: dict[int, Placed], pile: int) -> set[str]:
        """Give the letters that the other two cards of this pile's rows have in common."""
        rows = self._state.setup.layout.rows if self._state.triple != "none" else ()
        others = ([tops[n] for n in row if n != pile and n in tops] for row in rows if pile in row)
        shared = (set.intersection(*map(self._letters, two)) for two in others if len(two) == 2)
        return set().union(*shared)

    def _has_a_pair(self, tops: dict[int, Placed]) -> bool:
        """An opaque card may have been forgotten, so it is no part of the pair."""
        showing = {n: p for n, p in tops.items() if not (p.card and p.card.opaque)}
        return any(
            letter == other_letter and word != other_word
            for one, other in combinations(showing, 2)
            for letter, word in self._words(showing[one], self._for_pair)
            for other_letter, other_word in self._words(showing[other], self._for_pair)
            if letter == other_letter and claims.may_take(self._state, (one, other))
        )

    def _letters(self, placed: Placed) -> set[str]:
        return {letter for letter, _ in self._words(placed, self._for_triple)}

    def _words(self, placed: Placed, count: int) -> list[tuple[str, str]]:
        words = self._state.setup.obvious.get(placed.face or "", ())[:count]
        return [(letter, word) for letter, word in words if word not in self._spent]
