"""What a table does for a shared screen: lessons, rules, reveals, stories and podiums."""

import itertools
import re

import pytest

from tests.web.devices import FOUR, SCREEN, Devices
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.actions import Said
from voicegm.dialogue.host import Choice
from voicegm.dialogue.teaching.courses import COURSES
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Heard, Reading
from voicegm.server import show
from voicegm.session import equipment


def staged(server, game, *variants, **who):
    table = Devices(server, game, *variants, **who)
    server.ok(table.host, "stage")
    return table


def served(table):
    return table.server.do(lambda: table.server.hall.by_code(table.host[:6]))


def say_aloud(server, host, text, *others):
    """Hand the table an utterance, as its microphone would."""
    readings = tuple(Reading(tuple(each.split()), 0, 1.0) for each in (text, *others))
    heard = Heard(0.0, 1.0, "accepted", readings, 0.0)
    server.do(lambda: server.hall.by_code(host[:6]).hear(heard, among_phones=False))


def play_a_round(table, voters=FOUR):
    table.finish_the_words()
    spies, _ = table.spies()
    named = [*spies, *(seat for seat in table.game["seats"] if seat not in spies)][:2]
    for player in voters:
        assert table.press(player, "vote", players=named) is None
    return spies


def test_a_reveal_waits_for_the_table_though_bots_are_next(known):
    table = staged(known, "linq", phones=["Lola"], others=["", "", "", ""])
    play_a_round(table, ["Lola"])
    say_aloud(known, table.host, "incroyable")
    waiting = table.game
    assert (waiting["reveal"]["number"], waiting["words"]) == (1, [])
    assert sum(waiting["interlude"]["points"].values()) == sum(table.scores.values()) > 0
    assert "on continue" in table.said[-1]
    say_aloud(known, table.host, "on continue")
    assert (table.game["interlude"], table.game["turn"]) == (None, "Lola")
    assert table.game["words"] and "anche 2" in " ".join(table.said)


def test_a_late_press_does_not_dismiss_the_next_reveal(known):
    table = staged(known, "linq")
    play_a_round(table)
    first = table.game["moment"]
    assert table.press("Lola", "go_on") is None
    play_a_round(table)
    assert table.press("Jack", "go_on", first) == "stale"
    assert table.game["interlude"]


def test_a_typed_word_goes_on_by_itself_and_no_reveal_waits_without_a_screen(known):
    table = staged(known, "linq")
    play_a_round(table)
    table.type(SCREEN, "valise")
    assert (table.game["interlude"], table.game["words"][0][1]) == (None, "valise")
    plain = Devices(known, "linq")
    play_a_round(plain)
    assert plain.game["interlude"] is None and "anche 2" in " ".join(plain.said)


def test_linq_ends_on_its_story_and_the_evening_on_a_podium(known):
    table = staged(known, "linq")
    while not table.game["over"]:
        play_a_round(table)
        assert table.asked is None  # not even the rematch is asked over the last reveal
        table.press(SCREEN, "go_on")
    view = known.view(table.host)
    assert [feat["about"] for feat in view["story"]] == ["best_word", "best_nose"]
    assert "nuage, nuage" in view["story"][0]["text"]
    assert table.said[-2].startswith("Le plus beau mot") and table.asked == "rematch"
    known.ok(table.host, "end", evening=True)
    podium = dict(known.view(table.host)["podium"]["wins"])
    assert {player for player in FOUR if podium[player]} == {*view["game"]["winners"]}
    known.ok(table.host, "end")
    assert known.view(table.host)["podium"] is None


def test_a_game_of_pointing_has_a_story_too(known):
    table = staged(known, "linq", "pointing")
    while not table.game["over"]:
        table.finish_the_words()
        assert table.press(SCREEN, "met") is None
        table.press(SCREEN, "go_on")
    best, nose = known.view(table.host)["story"]
    assert (best["about"], nose["about"]) == ("best_word", "best_nose")
    assert nose["player"] in table.game["winners"]


def test_inicio_names_its_rarest_word_and_its_fastest_pair(known):
    table = staged(known, "inicio")
    game = served(table).evening.table.game
    for seconds, player, words in ((600, "Lola", "pomme porte"), (0, "Jack", "tambour tour")):
        known.do(lambda s=seconds: setattr(game, "clock", game.clock + s))
        table.type(player, words)
    known.ok(table.host, "end", count=True, game=table.game["id"])
    story = {feat["about"]: feat for feat in known.view(table.host)["story"]}
    assert (story["best_word"]["player"], story["best_word"]["text"]) == ("Jack", "« tambour »")
    assert story["fastest"]["player"] == "Jack"
    assert table.game["winners"] == ["Lola", "Jack"]


@pytest.mark.parametrize(("answer", "winners"), [("yes", ["Lola"]), ("no", None)])
def test_stopping_aloud_offers_to_count_the_cards(known, answer, winners):
    table = staged(known, "inicio")
    table.type("Lola", "pomme porte")
    table.type(SCREEN, "on arrête")
    assert table.press("Jack", answer) == "host_only"
    assert table.press(SCREEN, answer) is None
    assert (table.game and table.game["winners"]) == winners


def test_pausing_the_clock_hides_the_cards_from_every_page(known):
    table = staged(known, "inicio", "coop")
    shown = table.game["piles"]
    table.press("Lola", "pause")
    assert {(*pile,) for pile in table.game["piles"]} == {("source", "size", "shows")}
    table.press("Lola", "go_on")
    assert table.game["piles"] == shown


def test_the_other_guesses_at_a_word_are_one_press_away(known):
    table = staged(known, "linq")
    player = table.game["turn"]
    say_aloud(known, table.host, "poison", "poisson", "boisson")
    guesses = table.game["guesses"]
    assert guesses == {"intent": "correct", "player": player, "words": ["poisson", "boisson"]}
    assert table.press(SCREEN, "correct", words=["boisson"]) is None
    assert (table.game["words"], table.game["guesses"]) == ([[player, "boisson"]], None)


def test_a_phone_is_told_its_own_vote_and_no_other(known):
    table = staged(known, "linq")
    table.finish_the_words()
    table.press("Lola", "vote", players=["Jack", "Pedro"])
    assert known.ok(table.tokens["Lola"], "own") == {"vote": ["Pedro", "Jack"]}
    assert known.ok(table.tokens["Jack"], "own") == {"vote": []}
    assert known.post(table.host, "own").status_code == 403


def test_the_private_step_checks_the_chiefs_constraint(known):
    table = staged(known, "linq", "chef")
    phone = table.tokens[table.game["turn"]]
    refused, allowed = (known.ok(phone, "preview", text=word) for word in ("liberté", "tigre"))
    assert table.game["chief"]["constraint"] in refused["objection"]
    assert (allowed["objection"], table.game["words"]) == ("", [])


def test_teams_are_chosen_before_the_game(known):
    host, _ = known.table(*FOUR)
    wanted = {"game": "inicio", "variants": ["teams"]}
    assert known.post(host, "start", **wanted, team=["Lola"]).json()["error"] == "uneven_teams"
    known.ok(host, "start", **wanted, team=["Lola", "Alexia"], teach=True)
    known.ok(host, "act", intent="play")
    assert known.view(host)["game"]["teams"] == [["Alexia", "Lola"], ["Pedro", "Jack"]]


def test_players_keep_their_characters_as_others_come_and_go():
    looks = show.cast({}, ["Lola", "Jack", "Zoé"], [])
    assert show.cast(looks, ["Zoé", "Jack"], ["Lola"]) == looks
    assert show.cast(looks, ["Zoé", "Ada", "Jack"], ["Lola"]) == {"Zoé": 2, "Jack": 1, "Ada": 0}


def test_a_lesson_runs_by_itself_and_rules_on_a_spoken_or_touched_move(known):
    host, phones = known.table("Lola", "Jack")
    known.ok(host, "stage")
    for line in ("on joue à INICIO", "oui", "aucune"):
        known.ok(host, "say", text=line)
    assert known.act(phones["Lola"], "play").json()["error"] == "host_only"
    while not known.view(host)["lesson"]["practice"]:
        known.do(lambda: known.hall.by_code(host[:6]).tick(60, quiet=True))
    assert known.view(host)["game"] is None
    known.ok(phones["Jack"], "act", intent="claim", words=["miel", "maison"])
    assert known.view(host)["lesson"]["ruling"]["text"] == "Je ne vois pas « miel »."
    say_aloud(known, host, "Lola carotte chat")
    assert known.view(host)["lesson"]["ruling"]["good"] is True
    known.ok(host, "seats", action="add", player="Mamie")
    say_aloud(known, host, "on joue")
    game = known.view(host)["game"]
    assert (game["players"], game["used"]) == (["Lola", "Jack", "Mamie"], [])
    for line in ("fin de partie", "oui", "revanche"):
        known.ok(host, "say", text=line)
    assert known.view(host)["lesson"] is None


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", COURSES)
def test_every_pair_of_variants_can_be_taught_with_a_right_and_a_wrong_touch(lang, game):
    judges, config = equipment.judges(lang), Config(lang=lang)
    for variants in itertools.combinations_with_replacement(hosts.HOSTS[game].variants, 2):
        try:
            setup = hosts.set_up(Choice(game, FOUR, 0, variants, booklets=0), judges, config)
        except VoicegmError:
            continue
        course = COURSES[game](setup, judges)
        assert not any("{" in point.text for point in (*course.rules(), *course.steps()))
        if variants[0] == variants[1] or {*variants} == {"adjacent", "second-letter"}:
            offered = [w for f in course.steps()[-1].figures for w in f["words"].split(" | ")]
            moves = itertools.combinations(offered, course.words)
            assert {course.rule_on(move).good for move in moves} == {True, False}, variants
    assert course.understand(Said(" ".join(offered[: course.words]))).intent == course.move


@pytest.mark.parametrize(
    ("game", "variants", "said", "unsaid"),
    [
        ("inicio", [], "même lettre.*sur-le-champ.*plus de cartes", "chrono|son tour"),
        ("inicio", ["coop"], "ensemble.*chrono", "[Tt]riple|voler"),
        ("inicio", ["coop", "turns"], "chacun son tour", "chrono|en même temps"),
        ("inicio", ["second-letter", "adjacent"], "deuxième lettre.*se toucher", "commencent"),
        ("linq", [], "téléphone.*3 points.*À trois", "chef|sept"),
        ("linq", ["chef", "booklets"], "son carnet.*chef", "téléphone"),
    ],
)
def test_the_rules_are_those_of_the_variants(known, game, variants, said, unsaid):
    _, phones = known.table("Lola", "Jack", "Zoé")
    points = known.ok(phones["Lola"], "rules", game=game, variants=variants)["points"]
    text = " ".join(point["text"] for point in points)
    assert re.search(said, text) and not re.search(unsaid, text)


def test_rubbing_has_a_button_while_an_opaque_card_shows(serve, write):
    rows = "".join(f"{n},mot{n},{'oui' if n == 0 else ''}\n" for n in range(12))
    deck = write("deck.csv", f"card,words,opaque\n{rows}")
    table = Devices(serve("--deck", deck), "inicio")
    while not any(pile["shows"] == "opaque" for pile in table.game["piles"]):
        assert {"intent": "rub", "player": None} not in table.game["buttons"]
        table.press(SCREEN, "stuck")
    assert {"intent": "rub", "player": None} in table.game["buttons"]
    table.press("Lola", "rub")
    assert table.asked == "rub"
