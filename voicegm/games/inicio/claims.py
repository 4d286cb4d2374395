"""Whether a claim is good, and which cards it takes."""

from collections.abc import Sequence
from itertools import permutations

from voicegm.games.base import Refused
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import PILES, Source, Special, State, Word

_PREFERENCE = ("triple", "centre", "sides", None)


def rule_on(state: State, claim: Claim) -> tuple[Source, ...] | Refused:
    """Give the piles that a claim takes, in the order of its words, or why it is refused."""
    words = claim.words

    def refused(reason: str, at_fault: Sequence[Word] = words) -> Refused:
        return Refused(claim.player, reason, tuple(word.text for word in at_fault))

    if state.player_to_move not in (None, claim.player) and "not_your_turn" not in claim.waived:
        return refused("not_your_turn", ())
    barred = "no_specials" if state.plays("coop") else "no_triple"
    if claim.triple and state.triple == "none" and barred not in claim.waived:
        return refused(barred)
    if len(words) != (3 if claim.triple else 2):
        return refused("three_words" if claim.triple else "two_words")
    letters = {word.letter for word in words}
    if (len(letters) > 1 or "" in letters) and "letter" not in claim.waived:
        return refused("letter")
    if (repeated := repeats(state, words)) and "repeat" not in claim.waived:
        earlier, word = repeated[0]
        return refused("repeat", [word] if earlier in state.spent else [earlier, word])
    if (ideas := [word for word in words if word.abstract]) and "abstract" not in claim.waived:
        return refused("abstract", ideas[:1])
    if state.plays("box") and not state.told:
        return ()
    tops = {s: face for s, face in _faces(state).items() if not claim.piles or s in claim.piles}
    if state.plays("box") and len(tops) < len(words):  # only some of its piles were said
        tops = _faces(state)
    fitting = [
        piles
        for piles in permutations(tops, len(words))
        if all(tops[s] in (None, *word.visible_on) for s, word in zip(piles, words, strict=True))
    ]
    if not fitting:
        # No word is at fault where each is visible, but on the same card.
        return refused("not_visible", [w for w in words if not {*w.visible_on} & {*tops.values()}])
    legal = [piles for piles in fitting if may_take(state, piles)]
    if not legal:
        if (reason := "not_aligned" if claim.triple else "not_adjacent") not in claim.waived:
            return refused(reason)
        legal = fitting
    banal = [word for word in words if word.commonplace and claim.triple and not state.plays("box")]
    if banal and not state.setup.any_word_in_triples and "commonplace" not in claim.waived:
        return refused("commonplace", banal[:1])
    if state.plays("box"):  # a word that is on a named card is taken to be for that one
        return min(legal, key=lambda piles: sum(tops[source] is None for source in piles))
    return min(legal, key=lambda piles: _rank(state, claim.player, piles))


def _faces(state: State) -> dict[Source, str | None]:
    """Give the faces in play. With the box, one that nobody has named is None: any word fits."""
    if not state.plays("box"):
        return {**state.tops}
    sources = [
        *(n for n in PILES if n not in state.empty),
        *(state.won if state.plays("chiper") else ()),
    ]
    return {source: state.tops.get(source) for source in sources}


def repeats(state: State, words: Sequence[Word]) -> list[tuple[Word, Word]]:
    """Pair each repeated word with the earlier one, from the game or from this same claim."""
    lemmas = [set(word.lemmas) for word in words]
    return [
        (earlier, word)
        for i, word in enumerate(words)
        for earlier in (*state.spent, *words[:i])
        if not lemmas[i].isdisjoint(earlier.lemmas)
    ]


def may_take(state: State, piles: Sequence[Source]) -> bool:
    if len(piles) == 3:
        return state.setup.layout.special(piles) == "triple"
    on_table = all(isinstance(source, int) for source in piles)
    return not (state.plays("adjacent") and on_table) or state.setup.layout.adjacent(piles)


def special(state: State, piles: Sequence[Source]) -> Special | None:
    return state.setup.layout.special(piles) if state.has_specials else None


def _rank(state: State, player: str | None, piles: Sequence[Source]) -> tuple[int, int, list[int]]:
    """Prefer the centre, the sides, then the lowest piles, and rob one's own side last."""
    order = list(state.tops)
    own = sum(source in state.team(player) for source in piles)
    return own, _PREFERENCE.index(special(state, piles)), sorted(map(order.index, piles))
