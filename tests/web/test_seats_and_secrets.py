"""People come and go, and votes and roles stay secret meanwhile."""

import pytest

from tests.web.devices import FOUR, SCREEN, Devices
from tests.web.in_process import pages

FIVE = (*FOUR, "Zoé")


def vote(linq, seats):
    for player in linq.game["private_voters"]:
        assert linq.press(player, "vote", players=seats) is None


@pytest.mark.parametrize("words", [1, 10])
def test_an_innocent_who_leaves_is_not_waited_for(known, words):
    linq = Devices(known, "linq", phones=FIVE)
    spies, innocents = linq.spies()
    for _ in range(words):
        linq.give("nuage")
    known.ok(linq.tokens[innocents[0]], "leave")
    assert f"On finit la manche sans {innocents[0]}." in linq.said
    linq.finish_the_words()
    vote(linq, spies)
    assert (linq.game["number"], linq.scores) == (2, dict.fromkeys(innocents[1:], 2))
    assert innocents[0] not in linq.game["players"]


def test_the_round_is_scored_when_the_last_voter_leaves(known):
    linq = Devices(known, "linq", phones=FIVE)
    spies, (leaver, *innocents) = linq.spies()
    linq.finish_the_words()
    for player in (*spies, *innocents):
        linq.press(player, "vote", players=spies)
    linq.seat("remove", leaver)
    assert linq.game["number"] == 2


def test_the_round_is_dealt_again_when_a_spy_leaves(known):
    linq = Devices(known, "linq", phones=FIVE)
    spy = linq.spies()[0][0]
    password = known.ok(linq.tokens[spy], "role")["password"]
    linq.give("nuage")
    linq.seat("remove", spy)
    assert (linq.game["number"], linq.game["words"]) == (1, [])
    assert known.ok(linq.tokens[linq.spies()[0][0]], "role")["password"] != password


def test_one_who_comes_back_has_their_seat_and_their_points(known):
    linq = Devices(known, "linq", phones=FIVE)
    spies, (leaver, *_) = linq.spies()
    linq.finish_the_words()
    vote(linq, spies)
    known.ok(linq.tokens[leaver], "leave")
    assert leaver not in linq.scores
    assert linq.join(leaver.upper()) is None
    assert (linq.game["players"], linq.scores[leaver]) == ([*FIVE], 2)


def test_a_bot_joins_in_mid_game_and_the_seats_still_change_after_it(judges, config, stacked):
    with pages(judges, config) as first:
        linq = Devices(first, "linq", phones=FOUR[:3])
        linq.give("nuage")
        linq.seat("add_bot")
        linq.join("Zoé")
        linq.finish_the_words()
        vote(linq, ["Alexia", "Lola"])
    with pages(judges, config) as linq.server:
        assert linq.game["players"] == [*FOUR[:3], "Robin", "Zoé"]
        linq.finish_the_words()
        assert linq.game["voted"] == ["Robin"]


def test_a_bot_fills_the_place_of_a_third_player_who_leaves(known):
    linq = Devices(known, "linq", phones=FOUR[:3])
    linq.give("nuage")
    linq.seat("remove", "Pedro")
    assert "Ajoutez un joueur ou un robot" in linq.said[-1]
    linq.seat("add_bot")
    assert linq.game["players"] == ["Alexia", "Lola", "Robin"]


def test_one_who_has_left_inicio_passes_until_they_are_back(known):
    inicio = Devices(known, "inicio", "turns", phones=FOUR[:3])
    known.ok(inicio.tokens["Lola"], "leave")
    inicio.press("Alexia", "pass")
    assert inicio.game["turn"] == "Pedro"
    inicio.join("Lola")
    for player in ("Pedro", "Alexia"):
        inicio.press(player, "pass")
    assert inicio.game["turn"] == "Lola"


def test_a_game_keeps_its_last_person(known):
    inicio = Devices(known, "inicio", phones=["Lola"], others=[""])
    refused = known.post(inicio.host, "seats", action="remove", player="Lola")
    assert refused.json()["error"] == "last_person"


@pytest.mark.parametrize("earlier_game", [False, True])
def test_a_seat_freed_before_the_game_cannot_be_taken_with_its_role(known, earlier_game):
    host, _ = known.table(*FOUR)
    if earlier_game:
        known.ok(host, "start", game="inicio")
    known.ok(host, "seats", action="release", player="Lola")
    known.ok(host, "start", game="linq")
    assert known.post(None, "join", code=host[:6], name="Lola").json()["error"] == "ask_the_host"


def test_secret_votes_close_before_any_is_taken_in_public(known):
    linq = Devices(known, "linq", phones=["Lola", "Jack"], others=["Mamie", "Papi"])
    linq.finish_the_words()
    assert (linq.game["public_voter"], "Trois" in linq.said[-1]) == (None, False)
    assert linq.press(SCREEN, "vote", author="Mamie", players=["Lola", "Jack"]) == "phones_first"
    linq.type(SCREEN, "Papi: je vote Lola et Jack")
    linq.press("Lola", "vote", players=["Mamie", "Papi"])
    assert linq.press("Lola", "vote", players=["Mamie", "Jack"]) is None
    linq.press("Jack", "vote", players=["Mamie", "Papi"])
    assert "sont clos" in linq.said[-1] and "Trois !" in linq.said[-1]
    assert (linq.game["voted"], linq.game["private_voters"]) == (["Lola", "Jack"], [])
    assert linq.press("Lola", "vote", players=["Lola", "Jack"]) == "votes_closed"
    assert linq.press("Lola", "undo") == "votes_closed"
    for _ in range(2):
        linq.press(SCREEN, "vote", author=linq.game["public_voter"], players=["Lola", "Jack"])
    assert linq.game["reveal"]["votes"]["Lola"] == ["Jack", "Mamie"]


def test_every_role_bears_its_owners_name_and_a_loan_ends_with_the_round(known):
    linq = Devices(known, "linq", phones=FOUR[:3], others=["Mamie"])
    lola = linq.tokens["Lola"]
    linq.seat("lend", "Mamie")
    assert known.ok(lola, "role", borrowed_by="Mamie")["text"].startswith("Mamie. Ton rôle")
    assert known.ok(lola, "role")["text"].startswith("Lola. Ton rôle")
    linq.seat("lend", "Mamie")
    linq.finish_the_words()
    vote(linq, ["Lola", "Mamie"])
    linq.press(SCREEN, "vote", author="Mamie", players=["Lola", "Mamie"])
    assert (linq.game["number"], known.view(lola)["loan"]) == (2, None)
    assert known.post(lola, "role", borrowed_by="Mamie").json()["error"] == "no_role"
