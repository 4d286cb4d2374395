"""`voicegm` with no arguments."""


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
    assert run.of("say", "about")[:2] == ["how_many_linq", "name_taken"]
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
