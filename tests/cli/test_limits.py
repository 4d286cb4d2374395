"""Each limit of docs/limits.md: past it comes one line that says so."""

import io

import pytest

from voicegm import config
from voicegm.errors import VoicegmError
from voicegm.system import textfile
from voicegm.words.deck_file import read_deck
from voicegm.words.packs import read_pack

LAUGHS = "a0: &a0 [ha, ha]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)
MERGES = "a0: &a0 {k: v}\n" + "".join(
    f"a{n}: &a{n} {{<<: [*a{n - 1}, *a{n - 1}]}}\n" for n in range(1, 40)
)


def words(count, between=" "):
    return between.join(f"m{n}" for n in range(count))


PAST = {
    "size": ("--deck d.csv", lambda: "a" * 20_000_001, "larger than 20 MB"),
    "lines": ("--deck d.csv", lambda: "\n" * 200_000 + "a", "more than 200,000 lines"),
    "line": ("--passwords p.txt", lambda: "mer\n" + "a " * 50_001 + "a", "line 2: a line can"),
    "entries": ("--theme t.csv", lambda: "word,fits\n" + "a\n" * 50_001, "50,000 entries"),
    "words": ("--theme t.txt", lambda: ("a," * 5000 + "\n") * 41, "200,000 words"),
    "cards": ("--deck d.txt", lambda: words(5001, ": a\n") + ": a", "5,000 rows"),
    "card": ("--deck d.txt", lambda: f"1: {words(501)}", "a card can have 500 words"),
    "family": ("--passwords p.txt", lambda: words(502, "\nmer: "), "can have 500 words"),
    "word": ("--deck d.txt", lambda: f"1: {'a' * 101}", "a word can have 100 characters"),
    "password": ("--passwords p.txt", lambda: "mer\n" + "le " * 9999, "100 characters"),
    "id": ("--deck d.txt", lambda: f"{'1' * 101}: a", "an id can have 100"),
    "description": ("--deck d.csv", lambda: f"card,words,description\n1,a,{'a' * 1001}", "1000"),
    "YAML size": ("--deck d.yaml", lambda: "#" * 2_000_001, "larger than 2 MB"),
    "nesting": ("--deck d.yaml", lambda: "[" * 21, "nested 20 deep"),
    "endless nesting": ("--deck d.yaml", lambda: "[" * 1_000_000, "line 1"),
    "aliases": ("--theme t.yaml", lambda: LAUGHS, "aliases"),
    "long aliases": ("--theme t.yaml", lambda: f"- &a {'a' * 99_999}" + "\n- *a" * 21, "aliases"),
    "own alias": ("--deck d.yaml", lambda: "&a [*a]", "*a must come after the end of &a"),
    "config size": ("--config c.yaml", lambda: "#" * 100_001, "larger than 0.1 MB"),
    "config nesting": ("--config c.yaml", lambda: "lang: " + "{a: " * 21, "nested 20 deep"),
    "config aliases": ("--config c.yaml", lambda: LAUGHS, "aliases"),
    "config merges": ("--config c.yaml", lambda: MERGES, "aliases"),
}


@pytest.mark.parametrize("limit", PAST)
def test_a_file_past_a_limit_is_refused(limit, voicegm, write):
    given, text, cause = PAST[limit]
    option, name = given.split()
    voicegm("check", "one-word", "mer", option, write(name, text())).assert_refused(name, cause)


def test_a_deck_at_the_limits_is_read(write, judges):
    rows = f"card,words\n{'1' * 100},{words(499)} {'a' * 100}\n" + words(4999, ",mer\n") + ",mer\n"
    deck = read_deck(write("d.csv", rows + ",\n" * 300_000), judges.dictionary)
    assert (len(deck.cards), len(deck.faces[0].words)) == (5000, 500)


def test_an_ordinary_alias_is_read(write, judges):
    path = write("p.yaml", "mer: &sea [marin]\nocéan: *sea")
    assert read_pack([path], [], judges.form).passwords["océan"]["family"] == ("marin",)


@pytest.mark.parametrize("byte", [b"a", b"\0"])
def test_a_line_with_no_end_is_refused_without_being_read_whole(byte):
    stream = io.BytesIO(byte * 9_000_000)
    with pytest.raises(VoicegmError, match="no end of line in 2 MB"):
        list(textfile.lines(stream, "input"))
    assert stream.tell() < 3_000_000


def test_such_a_line_saves_the_game_and_ends_it(voicegm, typed, deck):
    def lines():
        yield "A: pattes pomme"
        yield from textfile.lines(io.BytesIO(b"a" * 3_000_000), "standard input")

    options = ("--players", "A", "--deck", deck, "--no-shuffle", "--typed", "--mute")
    run = voicegm("play", "inicio", *options, lines=lines())
    assert (run.code, "no end of line" in run.err) == (2, True)
    assert typed("resume").last("score")["scores"] == {"A": 2}


def test_long_arguments_are_refused_in_a_short_message(voicegm):
    voicegm("check", "one-word", "le " * 200).assert_refused("500 characters")
    run = voicegm("play", "inicio", "--players", "a" * 99_999)
    run.assert_refused("40 characters")
    assert len(run.err) < 1100


def test_a_huge_saved_game_is_refused(voicegm, home):
    (home / "games").mkdir(parents=True)
    with (home / "games" / "a.jsonl").open("wb") as file:
        file.truncate(50_000_001)
    voicegm("resume", "--typed").assert_refused("larger than 50 MB")


def test_microphones_keep_the_players_names_as_written(write):
    names = ["Marie-Léa", "LOLA", "No", "null", "007"]
    text = "Hearing:\n  Microphones:\n" + "".join(f"    {name}: USB\n" for name in names)
    assert list(config.load(write("c.yaml", text)).hearing.microphones) == names


def test_every_misspelt_setting_gets_its_own_name(write):
    for section, keys in config.Config().model_dump().items():
        for key in keys if isinstance(keys, dict) else ():
            with pytest.raises(VoicegmError, match=f"did you mean '{key}'"):
                config.load(write("c.yaml", f"{section}: {{{key[:2] + key[1:]}: 1}}"))
