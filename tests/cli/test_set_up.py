"""`voicegm` with no arguments."""

import pytest


def test_a_game_is_set_up_by_conversation(typed):
    lines = [
        "on joue à Linq",
        "Lola, Pedro et Jacques",
        "non",
        "jack",
        "Bill c'est tout",
        "chef de mission",
    ]
    run = typed(lines=lines)
    assert run.of("question", "about") == ["game", "names", "variants"]
    assert sorted(run.of("role", "to")) == ["Bill", "Jack", "Lola", "Pedro"]
    assert run.last("round")["chief"] == "dangereux"


def test_the_last_names_are_offered_and_so_is_a_rematch(typed, inicio):
    inicio(players="Lola,Pedro")
    run = typed(lines=["inicio", "oui", "avec la boîte", "pile vide", "pile vide", "oui", "score"])
    assert run.of("question", "about") == ["game", "same_players", "variants", "rematch"]
    assert run.of("say", "about").count("welcome") == 2
    assert run.last("score")["scores"] == {"Lola": 0, "Pedro": 0}


def test_what_cannot_be_played_is_explained_and_asked_again(typed):
    run = typed(lines=["linq", "Lola Pedro c'est tout", "Lola", "Jack c'est tout", "aucune"])
    assert run.of("say", "about")[1:3] == ["how_many_linq", "name_taken"]
    assert len(run.all("role")) == 3


def test_in_english(typed):
    run = typed(
        "--lang", "en", lines=["inicio", "Ann and Bob, that's all", "in teams and second letter"]
    )
    assert run.last("teams")["text"] == "Ann, against Bob."


def test_introductions_are_not_names_and_a_refused_variant_is_not_played(typed):
    run = typed(
        lines=["linq", "moi c'est Lola", "il y a aussi Pedro et Jack, c'est tout", "pas de chef"]
    )
    assert sorted(run.of("role", "to")) == ["Jack", "Lola", "Pedro"]
    assert run.last("round")["chief"] is None


@pytest.mark.parametrize(
    ("lang", "said", "players"),
    [
        ("fr", "Jean Paul, Marie Claire et Lola, s'il te plaît", "Jean Paul,Marie Claire,Lola"),
        ("fr", "on est quatre, Papa Maman Zoé et Ben", "Papa,Maman,Zoé,Ben"),
        ("fr", "Lola Pedro Jack, voilà, c'est parti", "Lola,Pedro,Jack"),
        ("fr", "alors Lola puis peut-être Pedro, merci", "Lola,Pedro"),
        ("en", "can we play with Mom, Dad and a bot, please", "Mom,Dad,Robin"),
    ],
)
def test_only_names_become_players_and_they_are_read_back(typed, lang, said, players):
    end = ["c'est tout", "aucune"] if lang == "fr" else ["that's it", "none"]
    run = typed("--lang", lang, lines=["inicio", said, *end, "score"])
    assert list(run.last("score")["scores"]) == players.split(",")
    assert "names_so_far" in run.of("say", "about")


@pytest.mark.parametrize(
    "lines",
    [
        ["on joue à INICIO avec Lola et Tom en équipes"],
        ["on joue à INICIO en équipes avec Lola et Tom"],
        ["INICIO en équipes", "Lola Tom c'est tout"],
        ["on joue à INICIO avec la boîte et en équipes", "Lola Tom c'est tout"],
    ],
)
def test_variants_may_come_with_the_games_name(typed, lines):
    run = typed(lines=lines)
    assert run.last("teams")["text"] == "Lola, contre Tom."
    assert "variants" not in run.of("question", "about")


def test_help_is_given_at_every_step_and_chooses_nothing(typed):
    lines = ["aide", "linq", "comment on joue à LINQ ?", "A B C c'est tout", "c'est quoi chef ?"]
    run = typed(lines=lines)
    assert run.of("say", "about") == ["help_game", "help_names", "names_so_far", "how_variants"]
    assert run.all("round") == []


def test_the_last_players_can_be_replaced_or_joined(typed, inicio):
    inicio(players="Lola,Pedro")
    joined = typed(lines=["inicio", "Zoé nous rejoint", "oui", "aucune", "score"])
    assert list(joined.last("score")["scores"]) == ["Lola", "Pedro", "Zoé"]
    replaced = typed(lines=["inicio", "Papa et Maman", "aucune", "score"])
    assert list(replaced.last("score")["scores"]) == ["Papa", "Maman"]
