"""Whether a claim is good, and which cards it takes."""

from itertools import combinations, permutations

from voicegm.games.base import Refused
from voicegm.games.inicio.moves import Claim, Word
from voicegm.games.inicio.state import State

_PREFERENCE = ("triple", "centre", "sides", None)


def rule_on(state: State, claim: Claim) -> tuple[int, ...] | Refused:
    """The piles in the order of the words, or the first reason that applies."""
    words = claim.words

    def refused(reason: str, at_fault: list[Word] | tuple[Word, ...] = words) -> Refused:
        return Refused(claim.player, reason, tuple(word.text for word in at_fault))

    if len(words) != (3 if claim.triple else 2):
        return refused("three_words" if claim.triple else "two_words")
    if len({word.letter for word in words}) > 1:
        return refused("letter")
    twice = [b for a, b in combinations(words, 2) if set(a.lemmas) & set(b.lemmas)]
    if repeated := [word for word in words if state.used & set(word.lemmas)] or twice:
        return refused("repeat", repeated[:1])
    tops = {n: face for n, face in state.tops.items() if not claim.piles or n in claim.piles}
    fitting = [
        piles
        for piles in permutations(tops, len(words))
        if all(tops[n] in word.visible_on for n, word in zip(piles, words, strict=True))
    ]
    if not fitting:
        # No word is at fault where each is visible, but on the same card.
        return refused("not_visible", [w for w in words if not set(w.visible_on) & {*tops.values()}])
    special = state.setup.layout.special
    best = min(fitting, key=lambda piles: (_PREFERENCE.index(special(piles)), sorted(piles)))
    if claim.triple and special(best) != "triple":
        return refused("not_aligned")
    return best
