"""The variants that are ours: what a triple does, the short game, and the gentle one."""

import pytest

TRIPLE = "Lola: triple pattes pomme porte"


@pytest.mark.parametrize("variants", [(), ("triple-wins",)])
def test_in_play_a_triple_still_wins(inicio, variants):
    assert inicio(TRIPLE, variants=variants).last("game_over")["winners"] == ["Lola"]


def test_a_triple_can_take_its_cards_and_leave_the_game_on(inicio):
    run = inicio(TRIPLE, "Pedro: chat cheval", "score", variants=["triple-cards"])
    assert run.last("score")["scores"] == {"Lola": 3, "Pedro": 2, "Jack": 0}
    assert run.all("board")[1]["fresh"] == [1, 2, 3]


def test_with_no_triple_one_is_refused_and_the_table_can_only_give_its_cards(inicio):
    run = inicio(TRIPLE, "conteste", "oui", "score", variants=["no-triple"])
    assert run.reasons == ["no_triple"] and not run.all("game_over")
    assert run.last("score")["scores"]["Lola"] == 3


def test_two_rules_for_the_triple_are_refused(voicegm):
    asked = ("play", "inicio", "--players", "A", "--variant", "no-triple,triple-cards", "--typed")
    voicegm(*asked).assert_refused("une seule règle")


@pytest.mark.parametrize(("answer", "ends"), [("aucune", False), ("le triple gagne", True)])
def test_the_conversation_goes_on_after_a_triple_unless_asked(
    typed, write, deck, stacked, answer, ends
):
    config = write("config.yaml", f"words: {{deck: {deck.name}}}")
    run = typed("--config", config, lines=["inicio", "Lola, Pedro", "c'est tout", answer, TRIPLE])
    assert run.of("claim", "special") == ["triple"]
    assert bool(run.all("game_over")) == ends


def test_only_colours_shapes_and_things_are_barred_from_a_triple(inicio, write):
    rows = "".join(f"{n},mot{n} museau moustache main rouge rat robe\n" for n in range(12))
    options = ["--deck", write("alike.csv", f"card,words\n{rows}")]
    lines = ["Lola: triple rat robe rouge", "Lola: triple museau moustache main"]
    run = inicio(*lines, options=options)
    assert run.reasons == ["commonplace"] and "couleur" in run.last("refused")["text"]
    assert run.all("game_over")


@pytest.mark.parametrize(("variant", "size"), [("short", 9), ("gentle", 6)])
def test_shorter_games_have_smaller_piles(typed, variant, size):
    play = ("play", "inicio", "--players", "Lola", "--variant")
    assert typed(*play, variant).last("board")["sizes"] == [size] * 6
    assert typed(*play, f"{variant},box").last("piles_awaited")["size"] == size


def test_little_ones_may_go_by_sound_and_say_a_word_again(inicio, write):
    rows = "".join(f"{n},kangourou carotte lune\n" for n in range(24))
    options = ["--deck", write("kind.csv", f"card,words\n{rows}")]
    lines = ["Lola: kangourou carotte", "Pedro: kangourou carotte", "Jack: carotte lune", "indice"]
    run = inicio(*lines, variants=["gentle"], options=options)
    assert run.of("claim", "special") == [None, None] and run.reasons == ["letter"]
    assert inicio(*lines[:1], options=options).reasons == ["letter"]


@pytest.mark.parametrize(
    ("variants", "said", "unsaid"),
    [
        ((), "tu gagnes tout de suite", "toutes les trois"),
        (("triple-cards",), "toutes les trois", "tout de suite"),
        (("no-triple",), "centre", "triple"),
        (("gentle",), "même son", "voler"),
        (("coop",), "tous ensemble", "triple"),
    ],
)
def test_the_spoken_rules_are_those_in_force(inicio, variants, said, unsaid):
    text = inicio("explique les règles", variants=variants).last("say")["text"]
    assert said in text and unsaid not in text
