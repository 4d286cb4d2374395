"""Seeded games in which every device's actions arrive late, twice and out of order."""

from itertools import combinations, product
from random import Random

import pytest

from voicegm.config import Config, Words
from voicegm.dialogue.actions import ANSWERS, Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Choice
from voicegm.table import journal, opening
from voicegm.table.table import Table
from voicegm.table.timeline import Timeline
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

PLAYERS = ("Alexia", "Lola", "Pedro", "Jack")
SLOTS = {"pick_pile": "piles", "pick_player": "players", "pick_word": "words"}
CLUES = ("tigre", "couteau", "clou", "soleil", "coussin", "pomme de terre")
CLUES += ("cheval", "pomme", "canapé", "rivière", "tonnerre", "école", "porte-clés", "lapin")


def sent(view, who, intent, **slots):
    """Make what this player's phone sends, or with no player the screen."""
    phone = who is not None
    return Action(intent, author=who, named=phone, guest=phone, target=view["moment"], **slots)


def answer(view, who, chance):
    option = chance.choice(view["question"]["options"])
    slots = {SLOTS[option["intent"]]: (option["value"],)} if option["value"] else {}
    return sent(view, who, option["intent"], **slots)


def move(table, view, who, chance):
    if view["name"] == "linq" and view["phase"] == "words":
        return sent(view, view["turn"], "clue", words=(chance.choice(CLUES),))
    if view["name"] == "linq":
        return sent(view, who, "vote", players=tuple(chance.sample(PLAYERS, 2)))
    faces = {face.id: face.words for face in table.game.state.setup.faces}
    tops = [faces[pile["face"]] for pile in view["piles"] if pile.get("face")]
    pairs = [pair for two in combinations(tops, 2) for pair in product(*two)]
    good = [(a, b) for a, b in pairs if a[0] == b[0] and a != b and not {a, b} & {*view["used"]}]
    if not good:
        return sent(view, None, "stuck")
    words = chance.choice(good if chance.random() < 0.7 else pairs)
    return sent(view, view["turn"] or who, "claim", words=words)


def anything(table, chance):
    view, who = table.view(), chance.choice([*PLAYERS, None])
    if view["paused"] and chance.random() < 0.5:
        return sent(view, who, "go_on")
    if view["question"] and chance.random() < 0.5:
        return answer(view, who, chance)
    if view["over"] or chance.random() < 0.3:
        return sent(view, who, chance.choice(view["buttons"])["intent"])
    return move(table, view, who or chance.choice(PLAYERS), chance)


def standing(table):
    """Give the players' moves that count, with what each brought about."""
    past = table.game.timeline.past
    return {id(p.move): (p.move, p.events[0]) for p in past if p.counted and p.player}


def last_move(table):
    return next((played.move for played in table.game.timeline.last_move()), None)


def snapshot(table):
    return table.game.saved.path.read_bytes(), table.game.question, table.paused


def deliver(table, action, seen, taken):
    before, question, was = standing(table), table.game.question, snapshot(table)
    last, deal, repeated = last_move(table), table.deal, action in taken
    denial = table.act(action)
    if denial or repeated:
        assert snapshot(table) == was
        return denial and denial.fields["about"]
    if snapshot(table) != was:
        taken.add(action)
    after = standing(table)
    lost = [move for key, (move, event) in before.items() if after.get(key, (0, 0))[1] != event]
    if action.intent in ANSWERS:
        assert seen["question"] is question
        assert not lost or question.about in ("challenge", "pile")
    elif action.intent == "undo" and not action.guest:
        assert not lost or seen["last"] is last
        assert len({move.player for move in lost}) <= 1
    elif action.intent == "undo":
        assert {move.player for move in lost} <= {action.author}
    elif lost:  # only the default of a challenge that the table has upheld can replace a move
        assert question.about == "pile"
    if action.intent in ("clue", "vote"):
        assert seen["deal"] == deal
    if action.intent == "vote" and table.view()["phase"] == "votes":
        assert dict(table.game.state.round.votes)[action.author] == set(action.players)
    return None


def play_to_the_end(table, chance):
    for step in range(2000):
        view = table.view()
        if view["over"] and not view["question"]:
            return
        if view["paused"]:
            table.act(sent(view, None, "go_on"))
        elif view["question"]:
            table.act(answer(view, None, chance))
        elif view["name"] == "inicio" and step > 300:  # the small deck can run out of pairs
            table.act(sent(view, None, "count_now"))
        else:
            table.act(move(table, view, chance.choice(PLAYERS), chance))
    pytest.fail(f"the game cannot go on from {view}")


@pytest.mark.parametrize(
    ("game", "variant"),
    [("linq", "chef"), ("inicio", "chiper"), ("inicio", "turns"), ("inicio", "teams")],
)
def test_no_stale_action_costs_anyone_a_move_and_the_game_can_always_go_on(
    game, variant, deck, monkeypatch
):
    monkeypatch.setattr("os.fsync", lambda _: None)
    config, judges = Config(words=Words.model_construct(deck=deck)), Judges("fr", Memory())
    reasons = set()
    for seed in range(25):
        chance, judges.memory = Random(seed), Memory()
        saved = opening.new_game(Choice(game, PLAYERS, seed, (variant,), True), judges, config)
        table = Table(saved, judges, lambda _: None, attendance=Attendance(set(PLAYERS)))
        table.open(resumed=False)
        on_the_way, taken = [], set()
        for step in range(150):
            action = anything(table, chance)
            seen = {"question": table.game.question, "deal": table.deal, "last": last_move(table)}
            for _ in range(chance.choice([1, 1, 2, 3])):
                on_the_way.append((step + chance.choice([0, 0, 0, 1, 2, 5, 20]), action, seen))
            due = [each for each in on_the_way if each[0] == step]
            for _, action, seen in chance.sample(due, len(due)):
                reasons.add(deliver(table, action, seen, taken))
        play_to_the_end(table, chance)
        table.close()
        assert Timeline(journal.read(saved.path)).state == table.game.state
    assert {None, "stale", "paused", "the_others_decide"} <= reasons
