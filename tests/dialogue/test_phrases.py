"""The phrase files hang together, in every language."""

import re
import string
from collections import Counter
from pathlib import Path

import pytest

from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.language import data
from voicegm.language.spelling import fold, split
from voicegm.web import pages


def slots(line):
    return {name for _, name, _, _ in string.Formatter().parse(line) if name}


@pytest.mark.parametrize("topic", data.names_in("fr/phrases"))
def test_english_has_every_french_line_word_and_command(topic):
    def outline(lang):
        file = data.read(f"{lang}/phrases/{topic}")
        commands = {when: set(intents) for when, intents in file.get("commands", {}).items()}
        lines = {key: slots(line) - {"count"} for key, line in file["lines"].items()}
        added = [{*keys} for name in ("set-up", "pages") for keys in file.get(name, {}).values()]
        return lines, set(file.get("words", ())), commands, added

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
def test_a_game_is_taught_in_about_a_minute(typed, lang, game):
    ask = Phrasebook(lang, game).wording_of("teach")
    run = typed("play", game, "--players", "A,B,C", "--lang", lang, lines=[ask])
    assert 120 <= len(split(run.last("say")["text"])) <= 180


def test_both_languages_have_the_same_twelve_chiefs():
    assert list(chiefs("fr")) == list(chiefs("en"))
    assert len({chief.constraint for chief in chiefs("fr").values()}) >= 12


def test_every_command_on_the_one_page_sheet_exists():
    sheet = (Path(__file__).parents[2] / "docs" / "aide-memoire.md").read_text(encoding="utf-8")
    books = [Phrasebook("fr", game, ["Lola"], ["seen", "turns"]) for game in ("linq", "inicio")]
    quoted = re.findall("« (.*?) »", sheet)
    assert len(quoted) > 20
    assert [text for text in quoted if not any(book.command(text) for book in books)] == []


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("topic", ["table", "linq", "inicio"])
def test_each_other_form_of_a_line_takes_the_same_values(lang, topic):
    file = data.read(f"{lang}/phrases/{topic}")
    forms = [(key, form) for key, ways in file["varied"].items() for form in ways]
    for key, form in [*forms, *file.get("brief", {}).items()]:
        assert slots(form) == slots(file["lines"][key]), key


@pytest.mark.parametrize("lang", ["fr", "en"])
@pytest.mark.parametrize("game", HOSTS)
def test_every_variant_explains_itself(lang, game):
    lines = data.read(f"{lang}/phrases/{game}")["pages"]["lines"]
    assert [name for name in HOSTS[game].variants if f"explain_{name}" not in lines] == []


def test_the_pages_have_every_line_that_they_name():
    web = Path(__file__).parents[2] / "voicegm"
    scripts = "".join(path.read_text(encoding="utf-8") for path in web.glob("web/static/*.js"))
    code = "".join(path.read_text(encoding="utf-8") for path in web.rglob("*.py"))
    named = {*re.findall(r'\bt\("([\w-]+)"', scripts)}
    named |= {f"error_{key}" for key in re.findall(r'Refusal\("(\w+)"', code)}
    named |= {f"variant_{name}" for host in HOSTS.values() for name in host.variants}
    assert len(named) > 80
    assert named <= set(pages.words("fr"))
