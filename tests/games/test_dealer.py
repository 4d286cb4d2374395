"""What comes up from our own deck, whatever is played."""

from itertools import combinations, product
from random import Random

import pytest

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.games.base import Refused
from voicegm.games.inicio import claims, moves, rules
from voicegm.games.inicio.state import PILES, Word
from voicegm.language import data
from voicegm.language.spelling import letter, plain
from voicegm.words.deck import built_in
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory
from voicegm.words.obvious import obvious_words


def dealt(judges, seed, *variants, **options):
    choice = Choice("inicio", ("A", "B"), seed, variants, **options)
    return rules.start(hosts.set_up(choice, judges, Config()))[0]


def left(state, words):
    """Give the words of each pile's card that can still be played."""
    spent = {plain(word.text) for word in state.spent}
    showing = ((n, state.tops[n]) for n in PILES if n in state.tops)
    return {n: [word for word in words[face] if plain(word) not in spent] for n, face in showing}


def pairs(state, words):
    ideas = left(state, words)
    return [
        {one: first, other: second}
        for one, other in combinations(ideas, 2)
        for first, second in product(ideas[one], ideas[other])
        if letter(first) == letter(second) and first != second
        if claims.may_take(state, (one, other))
    ]


def boards(state, words, chance):
    """Play a game at random, with bonuses and turnings, and yield each of its states."""
    while not state.over:
        yield state
        found = pairs(state, words)
        if state.bonus:
            move = moves.TakeBonus(chance.choice(state.bonus.choices))
        elif not found or chance.random() < 0.08:
            move = moves.TurnOver()
        else:
            said = chance.choice(found).items()
            judged = (Word(w, letter(w), (plain(w),), (state.tops[n],)) for n, w in said)
            move = moves.Claim(chance.choice("AB"), tuple(judged))
        state, told = rules.play(state, move)
        assert not isinstance(told[0], Refused)


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("variants", [(), ("short", "triple-cards"), ("adjacent", "chiper")])
def test_no_row_ever_has_an_obvious_triple_and_a_pair_is_there(lang, variants):
    judges, written = Judges(lang, Memory()), data.read(f"{lang}/obvious")["faces"]
    first = {f.id: [*written[f.id].split()[:5], *f.words[:4]] for f in built_in(lang).faces}
    likely = {face: words[:8] for face, words in obvious_words(lang).items()}
    for seed in range(8):
        for state in boards(dealt(judges, seed, *variants), likely, Random(seed)):
            ideas = left(state, first)
            for row in state.setup.layout.rows:
                assert not set.intersection(*({*map(letter, ideas.get(n, ()))} for n in row))
            assert len({state.tops[n] for n in ideas}) == len(ideas)
            assert len(ideas) - len(state.opaque) < 5 or pairs(state, likely)


def test_a_young_child_always_has_a_pair_of_names(judges):
    names = {face: words[:1] for face, words in obvious_words("fr").items()}
    for seed in range(10):
        states = [*boards(dealt(judges, seed, "gentle"), names, Random(seed))]
        assert all(pairs(state, names) for state in states if len(state.tops) == 6)
        assert not any(state.opaque or state.bonus for state in states)


def test_real_cards_and_an_unshuffled_deck_come_as_they_lie(judges):
    state = dealt(judges, 1, shuffle=False)
    assert [*state.tops.values()] == [card.front for card in built_in("fr").cards[:6]]
    assert not dealt(judges, 1, "printed").setup.obvious


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_every_obvious_word_is_accepted(lang):
    judges, obvious = Judges(lang, Memory()), obvious_words(lang)
    judged = ((f, word) for f in built_in(lang).faces for word in obvious[f.id][:14])
    assert [(f.id, w) for f, w in judged if judges.visible(f, w).answer != "yes"] == []
