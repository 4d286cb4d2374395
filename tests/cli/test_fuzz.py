"""Damaged files, from good ones: each is read or refused, and never gives a traceback."""

import json
import shutil
from contextlib import suppress
from copy import deepcopy
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.helpers import ROWS
from voicegm import config
from voicegm.dialogue.linq import booklets
from voicegm.errors import VoicegmError
from voicegm.words.deck_file import read_deck
from voicegm.words.packs import read_pack

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"

SCRAPS = [*",;:|\t\n\r\"'#[]{}&*!?%@-~\\\0\x1b\x85\u2028é ", "\n  ", "\n- ", "\n---\n", "*a", "&a "]
SCRAPS += ["!!bool ", "!!int ", "!!timestamp ", "!!binary ", "!!set ", "<<: ", "2026-13-45", "~x/"]
SCRAPS += [
    '"\\ud800"',
    '"\\0"',
    "version: ",
    "1e999",
    ".nan",
    "0x" + "f" * 5000,
    "card",
    "mot",
    "²",
]
EDITS = st.lists(
    st.tuples(st.integers(0, 9999), st.sampled_from([0, 0, 1, 3, 40]), st.sampled_from(SCRAPS)),
    min_size=1,
    max_size=4,
)
ENCODINGS = st.sampled_from(["utf-8", "utf-8", "cp1252", "utf-16"])

DECKS = {
    "d.csv": "card,words,back,opaque\n" + "".join(f"{i},{w},,\n" for i, w in ROWS[:7]),
    "d.txt": "".join(f"{i}: {w}\n" for i, w in ROWS[:7]),
    "d.yaml": "cards:\n" + "".join(f"  {i}: {{words: [{w}], back: }}\n" for i, w in ROWS[:7]),
}
PACKS = {
    "p.csv": "password;family\nmer;marin maritime\nfée;\n",
    "t.csv": "word,fits\nvague,oui\nvélo,non\n",
    "p.txt": "Nos mots :\nmer: non\nla fée, girafe\n",
    "p.yaml": "version: 1\npasswords:\n  mer: {family: [marin]}\nfits: [vague]\nmisfits: vélo\n",
}
CONFIG = """\
version: 1
lang: fr
hearing: {pause: 0.3, microphones: {Lola: USB}, model: small}
inicio:
  layout: {sides: [[1, 4]]}
words:
  deck: d.csv
  themes: [t.csv]
"""


def edited(text, edits, encoding):
    for place, cut, scrap in edits:
        place %= len(text) + 1
        text = text[:place] + scrap + text[place + cut :]
    return text.encode(encoding, errors="replace")


def fuzz_text(write, name, text, read):
    read(write(name, text))

    @settings(max_examples=40)
    @given(EDITS, ENCODINGS)
    def attempt(edits, encoding):
        with suppress(VoicegmError):  # what is read will be saved with a game, or shown
            json.dumps(
                read(write(name, edited(text, edits, encoding))),
                default=vars_or_text,
                ensure_ascii=False,
            ).encode()

    attempt()


def vars_or_text(value):
    return getattr(value, "__dict__", None) or str(value)


@pytest.mark.parametrize("name", DECKS)
def test_a_deck(name, write, judges):
    fuzz_text(write, name, DECKS[name], lambda path: read_deck(path, judges.dictionary))


@pytest.mark.parametrize("name", PACKS)
def test_a_pack(name, write, judges):
    if name != "t.csv":
        fuzz_text(write, name, PACKS[name], lambda path: read_pack([path], [], judges.form))
    if name != "p.csv":
        fuzz_text(write, name, PACKS[name], lambda path: read_pack([], [path], judges.form))


def test_the_config(write):
    fuzz_text(write, "c.yaml", CONFIG, config.load)


GONE = object()
VALUES = [GONE, None, True, 0, -1, 7, 10**30, 1e308, float("nan"), float("inf"), [], {}]
VALUES += ["", "A", "nobody", "\x1b[2J{0}", "\ud800", "box", ["A", "A"], ["printed"], [[1, 9]]]
CHANGES = st.lists(st.tuples(st.randoms(), st.sampled_from(VALUES)), min_size=1, max_size=2)


def changed(document, changes):
    """Still JSON, but with wrong values. Each level has the same chance, however long its lists."""
    document = deepcopy(document)
    for chance, value in changes:
        holder = document
        while holder:
            key = chance.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if holder[key] and isinstance(holder[key], dict | list) and chance.randrange(8) < 7:
                holder = holder[key]
                continue
            if value is GONE:
                del holder[key]
            else:
                holder[key] = deepcopy(value)
            break
    return document


def survives(run):
    assert run.code in (0, 2)
    assert "\x1b" not in run.out + run.err


TALK = [
    "score",
    "A: pomme porte",
    "annule",
    "bloqués",
    "oui",
    "A: nuage",
    "conteste",
    "fin de partie",
]


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("game-*.jsonl")), ids=lambda path: path.stem)
def test_a_saved_game(sample, voicegm, home):
    header, *moves = map(json.loads, sample.read_bytes().splitlines())
    (home / "games").mkdir(parents=True)

    @settings(max_examples=8)
    @given(CHANGES, st.booleans())
    def attempt(changes, in_header):
        lines = (
            [changed(header, changes), *moves] if in_header else [header, *changed(moves, changes)]
        )
        (home / "games" / sample.name).write_text("".join(f"{json.dumps(x)}\n" for x in lines))
        survives(voicegm("history"))
        survives(voicegm("history", 1))
        survives(voicegm("resume", "--typed", "--mute", lines=TALK))

    attempt()


def test_the_memory(voicegm, home, deck):
    memory = json.loads((SAMPLES / "memory-1.json").read_bytes())
    play = ("play", "inicio", "--players", "A", "--variant", "coop", "--variant", "box")

    @settings(max_examples=8)
    @given(CHANGES)
    def attempt(changes):
        shutil.rmtree(home, ignore_errors=True)
        home.mkdir()
        (home / "memory.json").write_text(json.dumps(changed(memory, changes)))
        survives(voicegm(*play, "--typed", "--mute", lines=["records", "A: triple pain pont pied"]))
        survives(voicegm("--typed", "--mute", "--config", config_file, lines=["linq", "oui"]))

    config_file = deck.with_name("c.yaml")
    config_file.write_text(f"words: {{deck: {deck.name}}}")
    attempt()


def test_the_booklets(voicegm, home):
    booklets.keep(booklets.make(1, "fr", 4, ["mer", "fée"]))
    path = home / "booklets.json"
    printed = json.loads(path.read_bytes())
    play = ("play", "linq", "--players", "A,B,C,D", "--variant", "booklets", "--typed", "--mute")

    @settings(max_examples=8)
    @given(CHANGES)
    def attempt(changes):
        path.write_text(json.dumps(changed(printed, changes)))
        survives(voicegm(*play, lines=[f"{player}: nuage" for player in "ABCD"]))

    attempt()


@pytest.mark.parametrize(
    ("sample", "old", "new"),
    [
        ("inicio", '"front":"', '"front":"lost'),
        ("inicio", '"words":["', '"words":[],"x":["'),
        ("inicio", '"at":', '"at":NaN,"x":'),
        ("inicio-printed", '"card":{"front":"', '"card":{"front":"lost'),
        ("linq", '"family":[', '"x":['),
        ("linq", '"themes":{', '"themes":{"mer":{"x":["a"]}},"x":{'),
        ("linq", '"passwords":["', '"passwords":["\\ud800'),
    ],
)
def test_a_saved_game_that_does_not_hold_together_is_refused(sample, old, new, voicegm, home):
    text = (SAMPLES / f"game-1-{sample}.jsonl").read_text(encoding="utf-8")
    assert old in text
    (home / "games").mkdir(parents=True)
    (home / "games" / "a.jsonl").write_text(text.replace(old, new, 1), encoding="utf-8")
    voicegm("resume", "--typed", "--mute").assert_refused("a.jsonl is damaged")
