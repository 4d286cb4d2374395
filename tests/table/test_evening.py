"""Several games in a row, bots, and players who come and go."""

import pytest

from voicegm.dialogue.remarks import notice

QUICK = ["inicio", "Lola Pedro c'est tout", "avec la boîte"]


def won_by(player):
    return [f"{player}: pattes pomme", "pile vide", "pile vide"]


def test_standings_run_across_games_of_both_kinds_and_close_the_evening(typed, write):
    config = write("config.yaml", "linq: {target: 1}")
    linq = ["on joue à LINQ", "Jack c'est tout", "avec la boîte", *["nuage"] * 6]
    linq += [f"{name}: je vote Pedro et Jack" for name in ("Lola", "Pedro", "Jack")]
    linq += ["Pedro et Jack", "mer"]
    lines = [*QUICK, *won_by("Lola"), "oui", *won_by("Pedro"), *linq, "non", "score"]
    run = typed("--config", config, lines=lines)
    assert run.of("game_over", "winners") == [["Lola"], ["Pedro"], ["Lola"]]
    assert run.of("standings", "games") == [2, 3]
    assert run.events[-1]["event"] == "evening_over"
    assert run.events[-1]["wins"] == {"Lola": 2, "Pedro": 1, "Jack": 0}
    assert "revient à Lola" in run.events[-1]["text"]


def test_a_game_that_is_undone_does_not_count(typed):
    run = typed(lines=[*QUICK, *won_by("Lola"), "le classement", "annule", "le classement"])
    assert (run.of("standings", "games"), run.of("say", "about")[-1]) == ([1], "no_standings")


def test_inicio_takes_its_new_players_at_the_next_game(typed):
    lines = [*QUICK, "Zoé nous rejoint", "Pedro s'en va", *won_by("Pedro"), "oui", "score"]
    run = typed(lines=lines)
    assert run.last("game_over")["scores"] == {"Lola": 0, "Pedro": 2}
    assert run.last("score")["scores"] == {"Lola": 0, "Zoé": 0}


def test_linq_takes_them_at_the_next_round_and_resumes_with_them(typed):
    start = ["on joue à LINQ avec Lola, Pedro et Jack", "aucune", "nuage"]
    votes = [f"{name}: je vote Pedro et Jack" for name in ("Lola", "Pedro", "Jack")]
    run = typed(lines=[*start, "Zoé nous rejoint", *["nuage"] * 5, *votes])
    assert set(run.last("round_scored")["points"]) == {"Lola", "Pedro", "Jack"}
    assert sorted(run.of("role", "to")[3:]) == ["Jack", "Lola", "Pedro", "Zoé"]
    assert typed("resume").all("role") == run.all("role")[3:]


def test_linq_keeps_three_players(typed):
    run = typed(lines=["linq", "Lola Pedro Jack c'est tout", "aucune", "Jack s'en va"])
    assert (run.reasons, len(run.all("role"))) == (["reseat"], 3)


def test_one_person_plays_linq_with_bots_who_are_still_there_on_resuming(typed):
    first = typed("play", "linq", "--players", "Lola", "--bots", 3, "--seed", 4, lines=["nuage"])
    run = typed("resume", lines=["Lola: valise", "Lola: je vote Lola et Robin"])
    speakers = first.of("word", "player") + run.of("word", "player")
    assert sorted(speakers[:8]) == sorted(["Lola", "Robin", "Gaston", "Margot"] * 2)
    assert (len(run.last("reveal")["votes"]), run.reasons) == (4, [])


def test_bots_are_asked_for_in_conversation_but_never_with_the_box(typed):
    run = typed(lines=["linq", "Lola et deux robots, c'est tout", "avec la boîte", "aucune"])
    assert "ne peuvent pas jouer avec la boîte" in run.public_text
    assert sorted(run.of("role", "to")) == ["Gaston", "Lola", "Robin"]


def test_a_bot_takes_its_turn_in_inicio(inicio):
    run = inicio("je passe", players="Lola", variants=["turns"], options=["--bots", 1])
    assert run.of("turn", "player") == ["Lola", "Robin", "Lola"]


def test_lines_vary_and_then_get_shorter(typed):
    votes = [f"{name}: je vote A et B" for name in "ABC"]
    run = typed(
        "play", "linq", "--players", "A,B,C", "--seed", 1, lines=[*["nuage"] * 6, *votes, "nuage"]
    )
    turns = [event["text"].replace(event["player"] + ",", "X,") for event in run.all("turn")]
    assert len(set(turns[:4])) == 4
    assert run.last("turn")["text"] == f"{run.last('turn')['player']} ?"


def test_a_comeback_is_noticed(inicio):
    lines = [f"{name}: pa{n} po{n}" for n, name in enumerate(["Lola"] * 2 + ["Jack"] * 3)]
    (remark,) = inicio(*lines, variants=["box"]).all("remark")
    assert (remark["about"], "Jack" in remark["text"]) == ("comeback", True)


@pytest.mark.parametrize(
    ("history", "late", "key"),
    [
        ([(0, 0), (2, 0)], True, None),
        ([(0, 0), (2, 0), (2, 2)], False, None),
        ([(0, 0), (2, 0), (2, 2)], True, "close"),
        ([(0, 0), (2, 0), (2, 4)], True, None),
        ([(0, 0), (4, 0), (4, 6), (6, 6), (6, 8)], False, None),
    ],
)
def test_what_is_worth_a_remark(history, late, key):
    remark = notice([dict(zip("AB", scores, strict=True)) for scores in history], far=4, late=late)
    assert (remark and remark.key) == key


def test_a_tie_of_half_the_table_is_no_close_game():
    history = [dict.fromkeys("ABCDEF", 0), dict.fromkeys("ABCD", 1) | dict.fromkeys("EF", 0)]
    assert notice(history, far=2, late=True) is None


@pytest.mark.parametrize("answer", ["la revanche", "on en refait une"])
def test_a_rematch_can_be_asked_for_by_name(typed, answer):
    assert typed(lines=[*QUICK, *won_by("Lola"), answer]).of("say", "about").count("welcome") == 2


def test_a_game_is_left_for_another_only_on_a_yes_and_can_be_taken_up_again(typed):
    lines = [*QUICK, "Lola: pattes pomme", "autre jeu", "non", "autre jeu", "oui", "on reprend"]
    run = typed(lines=[*lines, "score"])
    assert run.of("question", "about")[3:] == ["leave", "leave", "game"]
    assert run.last("score")["scores"] == {"Lola": 2, "Pedro": 0}


def test_an_arrival_that_is_undone_is_forgotten(typed):
    start = ["on joue à LINQ avec Ann, Bob et Cy", "aucune", "nuage"]
    run = typed(lines=[*start, "Eve nous rejoint", "annule", "Di nous rejoint"])
    assert run.last("reseated")["players"] == ["Ann", "Bob", "Cy", "Di"]


def test_a_bot_that_joins_is_a_bot(typed):
    run = typed(lines=[*QUICK, "un robot nous rejoint"])
    assert run.last("players")["players"] == ["Lola", "Pedro", "Robin"]


@pytest.mark.parametrize("seed", range(3))
def test_undo_and_no_reach_past_the_bots_who_then_give_no_new_clue(typed, seed):
    lines = ["soleil", "annule", "étoile", "non, pas étoile, lune", "les mots"]
    run = typed("play", "linq", "--players", "Lola", "--bots", 2, "--seed", seed, lines=lines)
    given = [(event["player"], event["word"]) for event in run.all("word")]
    own = [i for i, (player, _) in enumerate(given) if player == "Lola"]
    assert [given[i][1] for i in own] == ["soleil", "étoile", "lune"]
    assert given[own[0] + 1 : own[1]] == given[own[1] + 1 : own[2]] == given[own[2] + 1 :] != []
    assert "Lola : lune." in run.last("say")["text"]


def test_a_rematch_keeps_the_teams(typed):
    start = ["on joue à INICIO avec Lola, Pedro, Jack et Zoé", "en équipes, avec la boîte"]
    run = typed(lines=[*start, "équipe Lola et Pedro", *won_by("Lola"), "oui", *won_by("Jack")])
    assert run.of("game_over", "winners") == [["Lola", "Pedro"], ["Jack", "Zoé"]]


@pytest.mark.parametrize(("variants", "claims"), [(["coop"], ["Lola: pattes pomme"]), ([], [])])
def test_giving_up_is_no_victory(inicio, voicegm, variants, claims):
    run = inicio(*claims, "fin de partie", "oui", variants=variants)
    assert (run.of("game_over", "winners"), run.all("record")) == ([[]], [])
    assert "Bravo" not in run.public_text
    assert "Sans vainqueur" in voicegm("history").out


@pytest.mark.parametrize("answer", ["on reprend", "oui"])
def test_with_no_command_it_offers_the_unfinished_game(inicio, typed, answer):
    inicio("Lola: pattes pomme", "pause")
    run = typed(lines=[answer, "Jack: triple chat cheval porte", "Zoé nous rejoint", "score"])
    assert "La partie de INICIO avec Lola, Pedro et Jack n'est pas finie" in run.public_text
    assert run.last("score")["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 0}
    assert (run.reasons, run.last("players")["players"]) == (
        ["letter"],
        ["Lola", "Pedro", "Jack", "Zoé"],
    )


def test_a_finished_game_is_not_offered(inicio, typed):
    inicio("Lola: triple pattes pomme porte")
    assert [event["event"] for event in typed().events] == ["question"]


def test_with_the_box_a_departure_always_deals_again(typed):
    start = ["on joue à LINQ avec Lola, Pedro, Jack et Zoé", "avec la boîte"]
    run = typed(lines=[*start, "nuage", "Jack s'en va"])
    assert (run.of("reseated", "now"), run.of("round", "number")) == ([True], [1, 1])


@pytest.mark.parametrize("leaver", ["Lola", "Pedro", "Jack", "Zoé"])
def test_with_our_booklets_the_seats_stay_and_one_who_has_left_is_never_a_spy(
    typed, voicegm, tmp_path, leaver
):
    voicegm("booklets", "--players", 4, "--seed", 1, "--out", tmp_path / "booklets.pdf")
    start = ["on joue à LINQ avec Lola, Pedro, Jack et Zoé", "nos carnets", "nuage"]
    rounds = [*["nuage"] * 6, *["je vote Lola et Pedro"] * 3] * 2
    run = typed(lines=[*start, f"{leaver} s'en va", *rounds])
    assert len(run.all("reveal")) == 2
    assert not any(leaver in (*shown["spies"], *shown["votes"]) for shown in run.all("reveal"))
