"""A box game by voice and by button: talk scores nothing, and what is told twice counts once."""

import pytest

from voicegm.config import Config
from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.host import Choice
from voicegm.table import opening
from voicegm.table.table import Table

PLAYERS = ("Lola", "Pedro", "Jack", "Zoé")


@pytest.fixture
def box(judges):
    opened = []

    def open_(game, *lines):
        variants = ("box", "pointing") if game == "linq" else ("box",)
        saved = opening.new_game(Choice(game, PLAYERS, 1, variants), judges, Config())
        opened.append(table := Table(saved, judges, lambda _: None))
        for line in lines:
            table.take(Said(line, spoken=True))
            table.end_of_turn()
        return table

    yield open_
    for table in opened:
        table.close()


def test_the_words_of_a_round_are_the_tables_own_until_someone_asks(box):
    table = box(
        "linq",
        "mon mot est nuage",
        "Pedro",
        "bah je dirais farine",
        "je pense que c'est Lola et Jack",
    )
    assert not table.game.timeline.past and not table.game.question
    assert box("linq", "vérifie les mots", "nuage", "farine").view()["words"][1][1] == "farine"
    assert not box("linq", "vérifie les mots", "ne vérifie plus", "nuage").view()["words"]


@pytest.mark.parametrize(("answer", "points"), [("non", 2), ("oui", 4)])
def test_a_result_that_is_heard_twice_counts_twice_only_if_the_table_says_so(box, answer, points):
    table = box("linq", "Jack les a trouvés", "Jack a trouvé les espions", answer)
    assert table.game.state.scores["Jack"] == points


def test_a_result_can_be_given_by_buttons_alone(box):
    table = box("linq")
    assert {"unmasked", "met", "missed"} <= {each["intent"] for each in table.view()["buttons"]}
    for action in (
        Action("missed"),
        Action("pick_player", players=("Zoé",)),
        Action("pick_player", players=("Lola",)),
        Action("unmasked"),
        Action("pick_player", players=("Jack",)),
        Action("pick_player", players=("Lola",)),
        Action("no"),
    ):
        assert table.act(action) is None
    assert table.game.state.scores == {"Lola": 2, "Pedro": 1, "Jack": 3, "Zoé": 0}


def test_talk_that_has_the_shape_of_a_claim_scores_nothing(box):
    table = box(
        "inicio", "Pedro, patience, papa", "Lola, chance, courage", "Jack, silence, sérieux"
    )
    assert not any(table.game.state.scores.values())


def test_a_pile_that_two_people_call_empty_does_not_end_the_game(box):
    assert not box("inicio", "la pile est vide", "la pile est vide", "non").over
    assert box("inicio", "la pile est vide", "la pile est vide", "oui").over
