"""Thousands of seeded random games, with legal and illegal moves alike."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from voicegm.dialogue.linq.announce import Announcer
from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.games.base import Refused
from voicegm.games.inicio import claims, moves
from voicegm.games.inicio import rules as inicio
from voicegm.games.inicio.state import Setup as InicioSetup
from voicegm.games.inicio.state import Word
from voicegm.games.inicio.variants import conflict
from voicegm.games.linq import events
from voicegm.games.linq import rules as linq
from voicegm.games.linq.moves import GiveWord, RuleOnFamily, Vote
from voicegm.games.linq.state import Setup as LinqSetup
from voicegm.games.linq.state import view
from voicegm.table import journal
from voicegm.table.journal import Entry, Journal
from voicegm.table.timeline import Timeline
from voicegm.words.deck import Card, Face

NAMES = tuple("ABCDEFGH")


def inicio_setup(chance):
    while True:
        players = NAMES[: chance.randint(1, 8)]
        variants = tuple(
            v for v in ("coop", "chiper", "adjacent", "teams") if chance.random() < 0.3
        )
        if not conflict(variants, len(players)):
            kinds = [
                lambda n: Card(f"f{n}", f"b{n}"),
                lambda n: Card(f"f{n}", opaque=chance.random() < 0.5),
            ]
            cards = tuple(chance.choice(kinds)(n) for n in range(chance.randint(6, 30)))
            ids = (face for card in cards for face in (card.front, card.back) if face)
            return InicioSetup(players, cards, tuple(Face(i, i, (i,)) for i in ids), variants)


def inicio_move(chance, state):
    if state.bonus and chance.random() < 0.8:
        return moves.TakeBonus(chance.choice([*state.bonus.choices, 1, "A"]))
    if len(state.tops) < 3 or chance.random() < 0.1:
        return moves.TurnOver()
    faces = chance.sample(list(state.tops.values()), 3 if chance.random() < 0.03 else 2)
    texts = [f"w{chance.randrange(300)}" for _ in faces]
    words = tuple(
        Word(text, chance.choice("ppppppq"), (text,), (face,) * (chance.random() < 0.9))
        for text, face in zip(texts, faces, strict=True)
    )
    return moves.Claim(chance.choice(state.setup.players), words, triple=len(words) == 3)


def linq_setup(chance):
    passwords = tuple(f"secret{n}" for n in range(40))
    return LinqSetup(NAMES[: chance.randint(3, 8)], chance.getrandbits(32), passwords)


def linq_move(chance, state):
    current, anyone = state.round, chance.choice(state.setup.players)
    if state.phase == "ruling":
        return RuleOnFamily(current.spies_clues("unsure")[0].word, chance.random() < 0.5)
    if (state.phase == "words") == (chance.random() < 0.95):
        player = current.speaker if current.speaker and chance.random() < 0.9 else anyone
        family = chance.choices(["no", "yes", "unsure"], [20, 1, 2])[0]
        return GiveWord(player, f"w{chance.randrange(99)}", chance.random() < 0.95, family=family)
    right = anyone in current.spies and chance.random() < 0.7
    seats = sorted(current.spies) if right else chance.choices(state.setup.seats, k=2)
    return Vote(anyone, tuple(seats))


GAMES = {
    "linq": (linq.RULES, linq_setup, linq_move),
    "inicio": (inicio.RULES, inicio_setup, inicio_move),
}


def steps(game, seed, most=2000):
    rules, setup, move = GAMES[game]
    chance = Random(seed)
    state, _ = rules.start(setup(chance))
    for _ in range(most):
        if rules.is_over(state):
            return
        before = state
        state, told = rules.play(state, move(chance, state))
        yield before, state, told


def test_cards_are_conserved_and_a_refused_move_changes_nothing():
    for seed in range(1500):
        for before, after, told in steps("inicio", seed, most=60):
            lying = (placed.card for pile in (*after.piles, *after.won.values()) for placed in pile)
            assert Counter(lying) == Counter(after.setup.cards)
            assert after is before or not isinstance(told[0], Refused)


def test_inicio_can_always_end():
    """With a word for each face, and turning over, there is always a pair; or the table counts."""
    for seed in range(1000):
        *_, (_, state, _) = steps("inicio", seed, most=5)
        for turn in range(200):
            pairs = [p for p in combinations(state.tops, 2) if claims.may_take(state, p)]
            if state.bonus:
                move = moves.TakeBonus(state.bonus.choices[0])
            elif pairs and isinstance(pairs[0][0], int):
                names = [f"{turn} {source}" for source in pairs[0]]
                faces = [state.tops[source] for source in pairs[0]]
                words = (Word(n, "p", (n,), (f,)) for n, f in zip(names, faces, strict=True))
                move = moves.Claim("A", tuple(words))
            else:
                move = moves.TurnOver() if turn < 190 else moves.CountNow()
            if state.over:
                break
            state, _ = inicio.play(state, move)
        assert state.over


def test_linq_ends_and_no_view_or_public_event_holds_a_secret_before_its_reveal():
    for seed in range(1000):
        revealed = set()
        for before, after, told in steps("linq", seed):
            if any(isinstance(event, Refused) and event.reason != "family" for event in told):
                assert after is before
            revealed |= {event.password for event in told if isinstance(event, events.Revealed)}
            for event in told:
                if isinstance(event, events.Role):
                    assert event.to in after.setup.players
                    assert (event.password is not None) == (event.to in after.round.spies)
                elif after.round.password not in revealed:
                    assert repr(after.round.password) not in repr(event)
            others = replace(after.round, password="other", spies=frozenset(), hints={})
            assert view(after) == view(replace(after, round=others))
        assert after.phase == "over"


def test_same_words_with_other_roles_give_the_same_public_lines_until_the_reveal():
    for seed in range(300):
        chance = Random(seed)
        one, _ = linq.start(linq_setup(chance))
        spies = frozenset(chance.sample(one.setup.seats, 2))
        other = replace(one, round=replace(one.round, spies=spies, password="other"))
        ours, theirs = (Announcer(Phrasebook("fr", "linq"), chiefs("fr"), one.setup) for _ in "ab")
        while True:
            move = linq_move(chance, one)
            twin = replace(move, family="yes") if isinstance(move, GiveWord) else move
            (one, told), (other, told_too) = linq.play(one, move), linq.play(other, twin)
            reveal = [i for i, event in enumerate(told) if isinstance(event, events.Revealed)]
            until = reveal[0] if reveal else None
            assert [*map(ours.line, told[:until])] == [*map(theirs.line, told_too[:until])]
            if reveal:
                break


@pytest.mark.parametrize("game", GAMES)
def test_undo_restores_the_state_and_the_journal_replays_to_the_same_one(game, monkeypatch):
    monkeypatch.setattr("os.fsync", lambda _: None)
    _, setup, move = GAMES[game]
    for seed in range(500):
        chance = Random(seed)
        saved = journal.create(game, "fr", setup(chance))
        timeline, file, states = Timeline(saved), Journal(saved), []
        for _ in range(40):
            if states and chance.random() < 0.2:
                entry = Entry(undo=len(timeline.last_move()))
                timeline.apply(entry)
                assert timeline.state is states.pop()
            elif not timeline.over:
                before, entry = timeline.state, Entry(move=move(chance, timeline.state))
                timeline.apply(entry)
                states += [before] * (timeline.state is not before)
            else:
                break
            file.append(entry)
        file.close()
        assert Timeline(journal.read(saved.path)).state == timeline.state
