"""INICIO through `voicegm play --typed`. tests/helpers.py has the deck."""

from itertools import combinations

import pytest

from tests.helpers import ROWS


def test_a_game_goes_from_the_deal_to_a_winner(inicio):
    run = inicio("Lola: pattes pomme", "Jack: chat cheval", "Lola: dessous1 dessous2")
    assert run.all("board")[0]["tops"] == [name for name, _ in ROWS[:6]]
    assert run.last("board")["tops"][:3] == [None, None, "door"]
    assert run.last("game_over")["winners"] == ["Lola"]
    assert run.last("game_over")["scores"] == {"Lola": 4, "Pedro": 0, "Jack": 2}


@pytest.mark.parametrize("word", ["insecte", "pattes", "antennes", "tête", "ailes", "essaim"])
def test_rulebook_on_the_bee_its_parts_are_visible_but_not_essaim(voicegm, word):
    (answer,) = voicegm("check", "visible", "1F41D", word, "--json").events
    assert answer["verdict"] == ("no" if word == "essaim" else "yes")


@pytest.mark.parametrize(
    ("said", "reason"),
    [
        ("pattes bateau", "letter"),
        ("phare fruit", "letter"),
        ("miel bateau", "letter"),
        ("pomme pommes", "repeat"),
        ("essaim étoile", "not_visible"),
        ("abeille ailes", "not_visible"),
        ("sot serrure", "not_visible"),
        ("triple pattes pomme phare", "not_aligned"),
        ("pattes pomme porte", "two_words"),
    ],
)
def test_a_wrong_claim_gets_its_reason_and_costs_nothing(inicio, said, reason):
    run = inicio(f"Lola: {said}", "Lola: pattes pomme")
    assert (run.reasons, run.of("refused", "player")) == ([reason], ["Lola"])
    assert len(run.all("claim")) == 1


@pytest.mark.parametrize(
    "said",
    ["Pomme, pattes !", "une pomme et des pattes", "POMMES patte", "la pomme euh les pattes"],
)
def test_a_claim_may_be_worded_freely(inicio, said):
    assert inicio(f"lola : {said}").of("claim", "piles") == [[2, 1]]


def test_accents_and_ligatures_fold_and_plurals_repeat(inicio):
    run = inicio("Lola: pattes pomme", "Lola: l'oreille oeil", "Pedro: poignée patte")
    assert (len(run.all("claim")), run.reasons) == (2, ["repeat"])


def test_the_literal_rule_uses_up_refused_words(inicio, write):
    options = ("--config", write("c.yaml", "inicio: {every_word_counts: true}"))
    run = inicio("Lola: pattes bateau", "Lola: pattes pomme", options=options)
    assert run.reasons == ["letter", "repeat"]


def test_piles_may_be_named(inicio):
    assert inicio("Lola: pattes pomme piles 1 et 2").of("claim", "piles") == [[1, 2]]
    assert inicio("Lola: pattes pomme piles 1 et 3").reasons == ["not_visible"]


@pytest.mark.parametrize(
    ("then", "pile"),
    [
        (["Lola: pile 3"], 3),
        (["Lola: six"], 6),
        (["Jack: pile 3"], 2),
        (["Jack: score"], 2),
        ([], 2),
    ],
)
def test_sides_bonus_is_chosen_by_the_claimant_or_takes_its_default(inicio, then, pile):
    run = inicio("Lola: abeille ancre", *then)
    assert (run.last("claim")["special"], run.of("bonus", "source")) == ("sides", [pile])
    assert run.last("board")["tops"][pile - 1] == ROWS[5 + pile][0]


def test_centre_robs_the_player_who_is_named(inicio):
    run = inicio(
        "Pedro: pattes porte", "Jack: bateau baguette", "Lola: pomme phare", "Lola: Jack", "score"
    )
    assert run.last("score")["scores"] == {"Lola": 3, "Pedro": 2, "Jack": 1}


def test_triple_wins_and_can_still_be_undone(inicio):
    run = inicio("Lola: triple pattes pomme porte", "annule", "Jack: pattes pomme")
    assert run.of("claim", "special") == ["triple", None]
    assert run.of("game_over", "winners") == [["Lola"]]


def test_a_claim_with_no_name_raises_the_question_unless_one_plays(inicio):
    run = inicio("pattes pomme", "c'est Jack")
    assert (run.of("question", "about"), run.of("claim", "player")) == (["who"], ["Jack"])
    assert inicio("pattes pomme", "score").all("claim") == []
    assert inicio("pattes pomme", players="Solo").of("claim", "player") == ["Solo"]


def test_a_player_may_be_called_like_a_word(inicio):
    assert inicio("Pomme: pattes pomme", players="Pomme,Lola").of("claim", "player") == ["Pomme"]


def test_undo_takes_back_one_move_with_its_default_bonus_and_frees_its_words(inicio):
    run = inicio("Lola: abeille ancre", "Jack: miel mur", "annule", "annule", "Jack: abeille anse")
    assert run.all("board")[-2]["tops"] == run.all("board")[0]["tops"]
    assert (len(run.all("undone")), run.last("claim")["player"]) == (1, "Jack")


def test_pause_holds_moves_until_the_table_goes_on(inicio):
    run = inicio("pause", "Lola: pattes pomme", "score", "on reprend", "Jack: pattes pomme")
    assert (run.of("claim", "player"), len(run.all("score"))) == (["Jack"], 1)


def test_repeat_says_the_last_lines_again_and_keeps_the_question(inicio):
    run = inicio("Lola: abeille ancre", "répète", "Lola: pile 6")
    assert run.last("say")["text"].endswith(run.last("question")["text"])
    assert run.of("bonus", "source") == [6]


def test_it_answers_questions(inicio):
    run = inicio(
        "Lola: pattes pomme", "les mots en P", "les mots en B", "décris la pile 3", "indice"
    )
    assert run.of("say", "text")[1:] == [
        "Déjà pris : pattes, pomme.",
        "Aucun mot n'est pris.",
        "Pile 3 : porte.",
        "Cherchez avec la lettre C.",
    ]


def test_with_no_pair_left_it_offers_to_turn_the_tops_over(typed, write):
    rows = ["âne,f", "bol,", "car,", "dos,", "feu,", "gui,"]
    rows = [f"{r[0]}{i},{r}" for i, r in enumerate(rows)]
    deck = write("d.csv", "card,words,back\n" + "\n".join([*rows, "f,bus,"]))
    run = typed("play", "inicio", "--players", "A", "--deck", deck, "--no-shuffle", lines=["oui"])
    assert run.of("question", "about") == ["stuck"]
    assert run.last("board")["tops"][0] == "f"


def test_bloques_turns_the_tops_over(inicio):
    assert inicio("Lola: bloqués").last("board")["tops"] == [name for name, _ in ROWS[6:12]]


def test_an_opaque_card_is_named_once_and_again_only_if_all_agree(typed, write):
    rows = "".join(f"{i},{words},{'oui' if i == 'bee' else ''}\n" for i, words in ROWS)
    play = ("play", "inicio", "--players", "A", "--no-shuffle", "--deck")
    deck = write("d.csv", f"card,words,opaque\n{rows}")
    asking = ["répète", "les cartes", "décris la pile 1", "A: porte phare", "annule", "on frotte"]
    assert typed(*play, deck, lines=[*asking, "non"]).public_text.count("abeille") == 1
    assert typed(*play, deck, lines=[*asking, "oui"]).public_text.count("abeille") == 2
    assert typed(*play, deck, lines=["A: pattes pomme"]).of("claim", "piles") == [[1, 2]]


def test_adjacent(inicio):
    run = inicio("Lola: pattes porte", "Lola: pattes pomme", variants=["adjacent"])
    assert (run.reasons, len(run.all("claim"))) == (["not_adjacent"], 1)


def test_second_letter(inicio):
    run = inicio("Lola: pattes pomme", "Lola: pomme bois", variants=["second-letter"])
    assert (run.reasons, run.of("claim", "piles")) == (["letter"], [[2, 3]])


def test_chiper(inicio):
    run = inicio("Jack: pattes pomme", "Lola: rouge rocher", "score", variants=["chiper"])
    assert run.last("claim")["piles"] == ["Jack", 5]
    assert run.last("score")["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 1}


def test_teams_alternate_unless_the_players_say_otherwise(inicio):
    triple, options = "A: triple pattes pomme porte", {"players": "A,B,C,D", "variants": ["teams"]}
    assert inicio(triple, **options).last("game_over")["winners"] == ["A", "C"]
    assert inicio("équipe A et D", triple, **options).last("game_over")["winners"] == ["A", "D"]


def test_co_operation_keeps_a_table_of_records(inicio, monkeypatch):
    def game(seconds, *more):
        monkeypatch.setattr(
            "voicegm.table.game.Game.clock",
            property(lambda _: seconds, lambda *_: None),
            raising=False,
        )
        lines = ("Lola: pattes pomme", "Jack: chat cheval", "Lola: dessous1 dessous2", *more)
        return inicio(*lines, variants=["coop"])

    first, slower, faster = game(75), game(90), game(61, "records")
    assert first.last("game_over")["winners"] == ["Lola", "Pedro", "Jack"]
    assert first.last("clock")["text"] == "Deux piles vidées en une minute 15 secondes."
    assert [run.last("record")["new"] for run in (first, slower, faster)] == [True, False, True]
    assert faster.last("say")["text"].startswith("une minute 1 seconde, par Lola")
    game(5, "annule")
    assert game(30).last("record")["new"]


STANDARD = ("coop", "chiper", "adjacent", "second-letter", "teams")


@pytest.mark.parametrize(
    "chosen", [c for n in range(2, 6) for c in combinations(STANDARD, n)], ids="+".join
)
def test_variants_combine_or_are_refused_with_the_reason(chosen, inicio, voicegm):
    if "coop" in chosen and {"chiper", "teams"} & set(chosen):
        options = ("--players", "A,B", "--typed", "--variant", ",".join(chosen))
        voicegm("play", "inicio", *options).assert_refused("coopératif")
    else:
        assert inicio("A: pomme porte", players="A,B", variants=chosen).of("claim", "piles") == [
            [2, 3]
        ]


def test_with_the_box_players_declare_what_cannot_be_seen(inicio):
    run = inicio(
        "Lola: girafe gâteau",
        "Lola: côtés",
        "Jack: girafes genou",
        "Jack: lune soleil",
        "Jack: centre lune lapin",
        "Pedro: centre cercle",
        "conteste",
        "non",
        "pile vide",
        "pile vide",
        variants=["box"],
    )
    assert (run.reasons, run.all("board")) == (["repeat", "letter", "challenged"], [])
    assert run.last("game_over")["scores"] == {"Lola": 2, "Pedro": 0, "Jack": 3}


def test_with_the_box_chiper_names_its_victim(inicio):
    lines = ("Lola: lune lapin", "Jack: mer mur", "Jack: chipé à Lola", "score")
    run = inicio(*lines, variants=["box", "chiper"])
    assert run.last("score")["scores"] == {"Lola": 1, "Pedro": 0, "Jack": 2}


def test_with_printed_cards_players_name_them_as_they_come_up(typed):
    named = ["une abeille", "pomme", "camion de pompiers", "girafe", "robot", "clown"]
    lines = [*named, "pile 6 maison", "A: pattes pomme", "A: la vache"]
    run = typed("play", "inicio", "--players", "A", "--variant", "printed", lines=lines)
    assert run.of("card_awaited", "pile") == [1, 2, 3, 4, 5, 6, 1, 2]
    assert run.last("board")["tops"] == ["1F404", "", "1F692", "1F992", "1F916", "1F3E1"]
    assert run.of("claim", "piles") == [[1, 2]]


def test_the_table_can_allow_a_word_and_it_is_remembered(inicio):
    run = inicio("Lola: pattes pépin", "conteste", "oui", "pile 2")
    assert (run.reasons, run.of("claim", "piles")) == (["not_visible"], [[1, 2]])
    assert inicio("Jack: pépins poignée").of("claim", "piles") == [[2, 3]]


def test_the_table_can_reject_a_word_and_it_is_remembered(inicio):
    run = inicio("Lola: abeille ancre", "Lola: pile 2", "conteste", "non", "ancre", "score")
    assert run.last("score")["scores"]["Lola"] == 0
    assert run.last("board")["tops"] == run.all("board")[0]["tops"]
    assert inicio("Lola: abeille ancre").reasons == ["not_visible"]


@pytest.mark.parametrize(
    "lines", [["Lola: phare fruit"], ["Lola: pattes porte", "Jack: pomme porte"]]
)
def test_the_table_can_overrule_a_letter_or_a_repeat(inicio, lines):
    run = inicio(*lines, "conteste", "oui", "pile 3")
    assert run.last("claim")["words"] == lines[-1].split()[1:]


def test_a_challenge_that_fails_changes_nothing(inicio):
    run = inicio("Lola: abeille ancre", "conteste", "oui", "Lola: pile 6")
    assert (len(run.all("claim")), run.of("bonus", "source")) == (1, [6])


def test_a_slip_of_the_keyboard_is_put_to_the_table(inicio):
    run = inicio("Lola: seau serure", "oui")
    assert (run.of("question", "about")[0], run.of("claim", "piles")) == ("visible", [[6, 3]])


def test_english(typed):
    lines = ["A: hint", "what's on the table", "A: stuck", "undo", "how do I make a triple"]
    run = typed("play", "inicio", "--players", "A", "--lang", "en", "--seed", 1, lines=lines)
    assert run.of("say", "about") == ["welcome", "hint", "table", "how_triple"]
    assert "turn them over" in run.last("turned_over")["text"]


def test_a_claim_on_the_card_that_a_bonus_takes_comes_too_late(inicio):
    run = inicio("Lola: abeille ancre", "Jack: pomme porte", "Jack: pomme phare")
    assert (run.of("bonus", "source"), run.reasons) == ([2], ["too_late", "not_visible"])


def test_naming_a_victim_who_has_already_been_robbed_is_no_claim(inicio):
    run = inicio("Pedro: pattes porte", "Lola: pomme phare", "Lola: Pedro")
    assert (run.of("bonus", "source"), run.reasons) == (["Pedro"], [])


@pytest.mark.parametrize(
    "answer", ["la 3", "pile numéro 3", "je prends la pile 3", "trois s'il te plaît"]
)
def test_an_answer_may_be_worded_freely(inicio, answer):
    run = inicio("Lola: abeille ancre", f"Lola: {answer}")
    assert (run.of("bonus", "source"), run.reasons) == ([3], [])


def test_a_pause_holds_the_question(inicio):
    run = inicio("Lola: abeille ancre", "pause", "score", "on reprend", "Lola: pile 3")
    assert (run.of("question", "about"), run.of("bonus", "source")) == (["bonus"] * 2, [3])


def test_teams_hear_their_totals(inicio):
    run = inicio("C: je vois pattes et pomme", "score", players="A,B,C,D", variants=["teams"])
    assert run.last("score")["text"] == "A et C, 2 cartes. B et D, 0 carte."


def test_an_unknown_printed_card_is_asked_for_again(inicio):
    run = inicio("c'est une abeille", "zorglub", variants=["printed"])
    assert (run.of("card_awaited", "pile"), run.reasons) == ([1, 2, 2], [])


def test_history_does_not_give_away_an_opaque_card(typed, voicegm, write):
    rows = "".join(f"{i},{words},{'oui' if i == 'bee' else ''}\n" for i, words in ROWS)
    deck = write("d.csv", f"card,words,opaque\n{rows}")
    typed("play", "inicio", "--players", "A", "--no-shuffle", "--deck", deck)
    replay = voicegm("history", 1, "--json").out
    assert ["pomme" in replay, "bee" in replay, "abeille" in replay] == [True, False, False]


def test_when_players_take_turns_the_others_must_agree_that_they_are_stuck(inicio):
    alone = ["Lola: bloqués", "Lola: oui", "Lola: bloqués"]
    assert inicio(*alone, variants=["turns"]).all("turned_over") == []
    assert len(inicio(*alone, "Jack: oui", variants=["turns"]).all("turned_over")) == 1


@pytest.mark.parametrize("line", ["Jack: bravo", "Jack: score", "Jack: miel mur", "Jack: pile 3"])
def test_anothers_line_leaves_the_bonus_to_its_winner(inicio, line):
    assert inicio("Lola: abeille ancre", line, "Lola: pile 6").of("bonus", "source") == [6]


def test_an_undo_says_who_asked_and_whose_move_it_was(inicio):
    undone = inicio("Lola: pattes pomme", "Jack: annule").last("undone")
    assert (undone["by"], undone["player"]) == ("Jack", "Lola")
    assert undone["text"] == "Jack revient en arrière. La paire de Lola est remise en jeu."
