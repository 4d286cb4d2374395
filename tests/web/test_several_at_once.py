"""Every action has an author and a target, so that phones can act at the same time."""

import pytest

from tests.web.devices import FOUR, SCREEN, Devices
from tests.web.in_process import pages


@pytest.fixture
def linq(known):
    return Devices(known, "linq")


@pytest.fixture
def chief(known):
    """The first chief wants dangerous words, and "soleil" is arguable."""
    return Devices(known, "linq", "chef")


@pytest.fixture
def inicio(known):
    return Devices(known, "inicio")


def test_a_phone_undoes_its_own_word_even_after_the_next(linq):
    first, second = linq.give("nuagr"), linq.give("table")
    assert linq.press(first, "undo") is None
    assert (linq.game["words"], linq.game["turn"]) == ([[second, "table"]], first)
    assert f"{first} reprend son mot." in linq.said
    linq.give("nuage")
    assert linq.game["words"] == [[first, "nuage"], [second, "table"]]
    assert linq.game["turn"] not in (first, second)


def test_a_phone_corrects_its_own_word_and_never_anothers(linq):
    first, second = linq.give("nuagr"), linq.give("table")
    third = linq.game["turn"]
    for text in ("non", "non, chaise", "annule"):
        linq.type(third, text)
    assert linq.press(third, "undo") == "nothing_of_yours"
    linq.type(first, "non, nuage")
    assert linq.game["words"] == [[first, "nuage"], [second, "table"]]


def test_the_screen_undoes_anyones_move_and_says_whose(linq):
    player = linq.give("nuage")
    linq.press(SCREEN, "undo")
    assert (linq.game["words"], linq.said[-2]) == ([], f"Le mot de {player} est annulé.")


@pytest.mark.parametrize("who", ["Lola", SCREEN])
def test_undoing_a_changed_vote_does_not_bring_the_old_one_back(linq, who):
    linq.finish_the_words()
    linq.press("Lola", "vote", players=["Pedro", "Jack"])
    linq.press("Pedro", "vote", players=["Lola", "Jack"])
    linq.press("Lola", "vote", players=["Alexia", "Jack"])
    assert linq.press(who, "undo") is None
    assert linq.game["voted"] == ["Pedro"]


def test_a_phones_undo_leaves_a_latecomer_seated(linq):
    player = linq.give("nuage")
    linq.give("table")
    linq.join("Zoé")
    linq.press(player, "undo")
    linq.finish_the_words()
    for name in FOUR:
        linq.press(name, "vote", players=["Lola", "Jack"])
    assert linq.game["players"] == [*FOUR, "Zoé"]


def test_a_phone_gives_its_pair_back_unless_a_later_one_depends_on_it(inicio):
    inicio.type("Lola", "pattes pomme")
    inicio.type("Jack", "porte phare")
    assert inicio.press("Lola", "undo") is None
    assert (inicio.scores, inicio.game["used"]) == ({"Jack": 2}, ["porte", "phare"])
    inicio.type("Pedro", "étoile abeille")  # refused, and no obstacle
    inicio.type("Pedro", "baguette bateau")  # the drum lay under Jack's door
    assert inicio.press("Jack", "undo") == "too_late_to_undo"
    assert inicio.scores == {"Jack": 2, "Pedro": 2}


@pytest.mark.parametrize("who", ["Lola", SCREEN])
def test_two_presses_of_undo_take_back_one_move(inicio, who):
    inicio.type("Lola", "pattes pomme")
    inicio.type("Lola", "porte phare")
    target = inicio.game["moment"]
    for _ in range(2):
        inicio.press(who, "undo", target)
    assert inicio.scores == {"Lola": 2}


def test_two_presses_of_stuck_turn_the_cards_once(inicio):
    target = inicio.game["moment"]
    for _ in range(2):
        inicio.press(SCREEN, "stuck", target)
    assert inicio.press("Lola", "stuck", target) == "stale"
    assert inicio.game["piles"][0]["name"] == "chat"


def test_two_presses_of_pause_leave_the_game_paused_and_a_late_one_does_nothing(inicio):
    target = inicio.game["moment"]
    for who in ("Lola", "Lola", "Jack"):
        inicio.press(who, "pause", target)
    assert inicio.game["paused"]
    inicio.press("Jack", "go_on")
    inicio.press("Pedro", "pause", target)
    assert not inicio.game["paused"]


def test_two_presses_of_start_or_end_act_once(known, home):
    host, _ = known.table("Lola")
    for _ in range(2):
        known.ok(host, "start", game="inicio", from_lobby=True)
    (first,) = (home / "games").glob("*.jsonl")
    known.ok(host, "end", game=first.stem)
    known.ok(host, "start", game="inicio", from_lobby=True)
    known.ok(host, "end", game=first.stem)
    assert known.view(host)["game"]["id"] != first.stem


def test_a_second_yes_is_not_the_next_players_word(chief):
    order = chief.game["players"] * 2
    first = chief.give("soleil")
    following, other = order[order.index(first) + 1 :][:2]
    target = chief.game["moment"]
    chief.press(other, "yes", target)
    assert chief.press(following, "yes", target) == "stale"
    chief.type(following, "oui", target)
    chief.type(following, "oui")
    assert (chief.game["words"], chief.asked) == ([[first, "soleil"]], None)


def test_a_vote_in_a_pause_is_denied_so_that_it_can_be_sent_again(linq):
    linq.finish_the_words()
    linq.press("Jack", "pause")
    assert linq.press("Lola", "vote", players=["Pedro", "Jack"]) == "paused"
    linq.press("Jack", "go_on")
    assert linq.press("Lola", "vote", players=["Pedro", "Jack"]) is None
    assert linq.game["voted"] == ["Lola"]


@pytest.mark.parametrize(
    "text", ["bravo", "score", "les mots", "pile 3", "miel mur", "bloqués", "décris la pile 6"]
)
def test_nothing_that_another_types_spends_the_winners_bonus(inicio, text):
    inicio.type("Lola", "abeille ancre")
    inicio.type("Jack", text)
    assert (inicio.asked, inicio.scores) == ("bonus", {"Lola": 2})
    inicio.press("Lola", "pick_pile", piles=[6])
    assert inicio.game["piles"][5]["name"] == "éléphant"


def test_the_next_good_claim_ends_the_wait_for_a_bonus(inicio):
    inicio.type("Lola", "abeille ancre")
    inicio.type("Jack", "porte phare")
    assert inicio.scores == {"Lola": 3, "Jack": 2}


def test_a_claim_refused_during_a_bonus_can_be_challenged_and_the_bonus_is_kept(inicio):
    inicio.type("Lola", "abeille ancre")
    inicio.type("Jack", "phare bois")
    inicio.press("Lola", "pick_pile", piles=[6])
    inicio.press("Jack", "challenge")
    inicio.press("Pedro", "yes")
    assert inicio.scores == {"Lola": 3, "Jack": 2}
    assert inicio.game["piles"][5]["name"] == "éléphant"


def test_the_loser_of_a_typed_race_is_told_by_name_that_it_is_too_late(inicio):
    target = inicio.game["moment"]
    inicio.type("Lola", "pattes pomme", target)
    inicio.type("Jack", "pomme porte", target)
    assert inicio.said[-1].startswith("Désolé, Jack. Trop tard")


def test_nobody_upholds_their_own_challenge_and_an_undo_unteaches_the_judge(known, judges, config):
    def claims_a_zebra(devices):
        devices.type("Lola", "pattes pépin")
        return devices.scores == {"Lola": 2}

    inicio = Devices(known, "inicio")
    assert not claims_a_zebra(inicio)
    inicio.press("Lola", "challenge")
    assert inicio.press("Lola", "yes") == "the_others_decide"
    inicio.type("Lola", "oui")
    assert (inicio.asked, inicio.scores) == ("challenge", {})
    inicio.press("Jack", "yes")
    inicio.press("Jack", "pick_pile", piles=[2])
    assert inicio.scores == {"Lola": 2}
    assert claims_a_zebra(Devices(known, "inicio"))
    inicio.press(SCREEN, "undo")
    assert not claims_a_zebra(Devices(known, "inicio"))


def test_a_challenger_cannot_take_a_pair_away_alone(inicio):
    inicio.type("Lola", "pattes pomme")
    inicio.press("Jack", "challenge")
    assert inicio.press("Jack", "no") == inicio.press("Lola", "yes") == "the_others_decide"
    assert inicio.scores == {"Lola": 2}


def test_someone_who_plays_with_bots_alone_is_the_table(known):
    inicio = Devices(known, "inicio", "turns", phones=["Lola"], others=[""])
    inicio.press("Lola", "stuck")
    assert (inicio.asked, inicio.game["piles"][0]["name"]) == (None, "chat")


def test_a_doubtful_word_waits_for_another_players_answer(chief):
    author = chief.give("soleil")
    other = next(player for player in FOUR if player != author)
    assert chief.press(author, "yes") == "the_others_decide"
    for who in (author, other, SCREEN):
        chief.press(who, "words")
    chief.type(other, "tigre")
    assert chief.press(other, "undo") == chief.press(other, "challenge") == "answer_first"
    assert (chief.asked, chief.game["words"]) == ("theme", [])
    chief.press(other, "yes")
    assert chief.game["words"] == [[author, "soleil"]]


def test_another_word_from_its_author_replaces_a_doubtful_one(chief):
    author = chief.give("soleil")
    chief.give("tigre")
    assert (chief.asked, chief.game["words"]) == (None, [[author, "tigre"]])


@pytest.mark.parametrize("agreement", ["yes", "stuck"])
def test_a_phone_that_is_stuck_needs_anothers_agreement(inicio, agreement):
    inicio.press("Lola", "stuck")
    assert inicio.press("Lola", agreement) == "the_others_decide"
    assert inicio.game["piles"][0]["name"] == "abeille"
    inicio.press("Jack", agreement)
    assert inicio.game["piles"][0]["name"] == "chat"


def test_a_phone_passes_only_its_own_turn(known):
    inicio = Devices(known, "inicio", "turns")
    inicio.type("Jack", "je passe")
    assert inicio.game["turn"] == "Alexia"


def test_a_pause_and_a_lesson_outlive_the_server_and_a_target_does_not(judges, config, stacked):
    with pages(judges, config) as first:
        inicio = Devices(first, "inicio")
        inicio.type("Lola", "phare fruit")
        inicio.press("Lola", "challenge")
        inicio.press("Jack", "yes")
        inicio.press("Jack", "pause")
        target = inicio.game["moment"]
    with pages(judges, config) as inicio.server:
        assert inicio.game["paused"]
        assert inicio.press(SCREEN, "undo", target) == "stale"
        assert judges.letter("phare", "fruit").answer == "yes"
        inicio.press("Lola", "undo")
        assert judges.letter("phare", "fruit").answer == "no"


def test_a_table_is_told_in_its_own_language_why_it_cannot_play(known, monkeypatch, home):
    host, _ = known.table("Lola")
    assert known.post(host, "start", game="linq").json()["text"] == "LINQ se joue de 3 à 8 joueurs."
    wrong = known.post(host, "start", game="inicio", variants=["chef"])
    assert wrong.json()["text"] == "INICIO n'a pas cette variante."
    (home / "games").write_text("a file is in the way")
    assert known.post(host, "start", game="inicio").json()["text"].startswith("J'ai un problème")
