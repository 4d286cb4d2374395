"""The phrase files hang together, in every language."""

import string
from collections import Counter

import pytest

from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.language import data
from voicegm.language.spelling import fold, split


def slots(line):
    return {name for _, name, _, _ in string.Formatter().parse(line) if name}


@pytest.mark.parametrize("topic", data.names_in("fr/phrases"))
def test_english_has_every_french_line_word_and_command(topic):
    def outline(lang):
        file = data.read(f"{lang}/phrases/{topic}")
        commands = {when: set(intents) for when, intents in file.get("commands", {}).items()}
        lines = {key: slots(line) - {"count"} for key, line in file["lines"].items()}
        return lines, set(file.get("words", ())), commands

    assert outline("en") == outline("fr")


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize(
    ("game", "variant", "modes"),
    [
        ("linq", "chef", ["dealt"]),
        ("linq", "box", ["box"]),
        ("inicio", "coop", ["seen", "coop"]),
        ("inicio", "box", ["box"]),
    ],
)
def test_every_command_gets_an_answer_and_no_wording_has_two_meanings(
    typed, lang, game, variant, modes
):
    book = Phrasebook(lang, game, ["Ann"], modes)
    assert max(Counter(fold(" ".join(split(w))) for w in book.commands).values()) == 1
    intents = {command.intent for command in book.commands.values()} - {"quit", "pause"}
    lines = [line for intent in sorted(intents) for line in (book.wording_of(intent), "Nobody: .")]
    options = ("--players", "Ann,B,C", "--variant", variant, "--lang", lang)
    run = typed("play", game, *options, lines=lines)
    told = "".join("." if e.get("about") == "unknown_player" else "x" for e in run.events)
    assert (told.count("."), ".." in told) == (len(intents), False)
    assert "not_understood" not in run.of("say", "about")


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", ["linq", "inicio"])
def test_a_game_is_taught_in_about_a_minute(lang, game):
    assert 120 <= len(split(Phrasebook(lang, game).text("teach", target=3))) <= 180


def test_both_languages_have_the_same_twelve_chiefs():
    assert list(chiefs("fr")) == list(chiefs("en"))
    assert len({chief.constraint for chief in chiefs("fr").values()}) >= 12
