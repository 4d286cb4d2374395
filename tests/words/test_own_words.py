"""Users' decks, passwords and themes, as people really save them."""

import re
import unicodedata

import pytest

from voicegm.errors import VoicegmError
from voicegm.words.deck import Card
from voicegm.words.deck_file import read_deck
from voicegm.words.packs import read_pack

FILLER = "".join(f"{n},mot{n},,\n" for n in range(4))
DECK = f'card,words,back,opaque\nA,"éléphant, œil",B,\nB,l\'aile|tête,,\nC,fée,,oui\n{FILLER}'
PASSWORDS = "password,family\ncœur,cordial écœurer\nfée,\n"
THEME = "word,fits\népée,oui\nœuf,non\n"


def apart(text, separator):
    return re.sub(r",(?! )", separator, text)


SAVED = {
    "semicolons": lambda text: apart(text, ";").encode(),
    "tabs": lambda text: apart(text, "\t").encode(),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "Mac Roman": lambda text: text.replace("\n", "\r").encode("mac-roman"),
    "UTF-16": lambda text: apart(text, "\t").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "blank rows": lambda text: text.replace("\n", "\n,,\n\n").encode(),
    "title": lambda text: f"Nos mots, Noël 2026\n\n{text}".encode(),
    "sep line": lambda text: f"sep=;\n{apart(text, ';')}".encode(),
    "fenced": lambda text: f"```csv\n{text}```\n".encode(),
    "capitals": lambda text: text.upper().encode(),
    "decomposed": lambda text: unicodedata.normalize("NFD", text).encode(),
    "spaces": lambda text: apart(text, " , ").encode(),
}


@pytest.mark.parametrize("saved", SAVED)
def test_every_way_of_saving_reads_the_same(saved, write, judges):
    deck = read_deck(write("deck.csv", SAVED[saved](DECK)), judges.dictionary)
    assert deck.cards[:2] == (Card("A", "B"), Card("C", opaque=True))
    assert [face.words for face in deck.faces[:2]] == [("éléphant", "œil"), ("aile", "tête")]
    files = (
        [write(name, SAVED[saved](text))] for name, text in (("p.csv", PASSWORDS), ("t.csv", THEME))
    )
    pack = read_pack(*files, judges.form)
    assert {word: lists["family"] for word, lists in pack.passwords.items()} == {
        "cœur": ("cordial", "écœurer"),
        "fée": (),
    }
    assert pack.themes == {"t": {"fits": ("épée",), "arguable": (), "misfits": ("œuf",)}}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("p.txt", "Nos mots de passe\n\n# pour Noël\nmer: marin, maritime\nla fée\n"),
        ("p.txt", "mer\tmarin maritime\nfée"),
        ("p.csv", "Famille;Mot de passe;Notes\nmarin maritime;Mer;x\n;Fée;\n"),
        ("p.yaml", "version: 1\npasswords:\n  mer: {family: [marin, maritime]}\n  fée:\n"),
        ("p.yaml", "passwords:\n  mer:\n\tfamily: marin maritime\n  fée:\n"),
        ("p.yml", "mer: marin maritime\nfée: []"),
        ("p.yaml", "- {password: mer, family: marin maritime}\n- fée"),
    ],
)
def test_passwords_as_text_csv_or_yaml(name, text, write, judges):
    passwords = read_pack([write(name, text)], [], judges.form).passwords
    assert {word: lists["family"] for word, lists in passwords.items()} == {
        "mer": ("marin", "maritime"),
        "fée": (),
    }


@pytest.mark.parametrize(
    ("name", "head", "row"),
    [
        ("d.txt", "Mon jeu de cartes\n", "{0}: pomme, mot{0}\n"),
        ("d.csv", "card,words\n", "{0},pomme,mot{0}\n"),
        ("d.yaml", "cards:\n", "  {0}: {{words: [pomme, mot{0}], opaque: no}}\n"),
    ],
)
def test_a_deck_as_text_csv_or_yaml(name, head, row, write, judges):
    deck = read_deck(write(name, head + "".join(map(row.format, range(6)))), judges.dictionary)
    assert [(face.id, face.words) for face in deck.faces] == [
        (f"{n}", ("pomme", f"mot{n}")) for n in range(6)
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,tags\n1,a", "no header row with the columns card and words"),
        ("card,words\n1,pomme", "1 cards: a deck needs 6"),
        (f"{DECK}A,encore,,", "line 9: there is already a card 'A'"),
        (f"{DECK}D,,,", "line 9: card 'D' has no words"),
        (f"{DECK}D,dé,Z,", "line 9: the back 'Z'"),
        (f"{DECK}D,dé,B,", "line 9: 'D' or 'B' is already on another card"),
        (f"{DECK}D,dé,,bof", "line 9: opaque must be yes or no"),
        (f"{DECK}D,dé,dos,doigt,dent", "line 9: more cells than columns"),
        ('card,words\n1,"a\n2,b\n3,c\n4,d\n', "a quote is not closed"),
        ("card,words,version\n1,pomme,2", "line 2: version 2 needs a newer voicegm"),
        (b"PK\x03\x04\x00 a spreadsheet, zipped", "not text"),
    ],
)
def test_a_deck_that_is_unclear_is_refused_with_its_line(text, cause, write, judges):
    with pytest.raises(VoicegmError, match=f"deck.csv.*{cause}"):
        read_deck(write("deck.csv", text), judges.dictionary)


def test_a_password_of_several_words_is_refused_with_its_line(write, judges):
    with pytest.raises(VoicegmError, match="line 2: 'chien méchant' is not one word"):
        read_pack([write("p.txt", "mer\nchien méchant\n")], [], judges.form)


def test_a_slur_is_dropped_from_a_line_of_several_passwords(write, judges):
    pack = read_pack([write("p.txt", "mer, connard, fleur")], [], judges.form)
    assert list(pack.passwords) == ["mer", "fleur"]


def test_a_theme_that_has_lost_its_words_is_refused(write, judges):
    with pytest.raises(VoicegmError, match="no column of words"):
        read_pack([], [write("t.csv", "fits\noui\nnon\n")], judges.form)


def test_own_passwords_are_dealt_judged_and_kept_with_the_game_but_never_a_slur(typed, write):
    pack = write("p.txt", "connard\nzorglub: zorglonde\n")
    config = write("c.yaml", "words: {passwords: p.txt}")
    run = typed("play", "linq", "--players", "A,B,C,D", "--config", config, "--seed", 1)
    assert set(run.of("role", "password")) == {"zorglub", None}
    pack.unlink()
    order = run.of("role", "to")
    lines = [*(f"{p}: zorglonde" for p in order * 2), *(f"{p}: je vote A et B" for p in order)]
    run = typed("resume", lines=lines)
    assert set(run.reasons) == {"family"}
    assert set(run.of("role", "password")) == {"zorglub", None}


def test_an_own_theme_becomes_the_first_chief(typed, voicegm, write):
    theme = write("Mer.yaml", "fits: [vague, voilier]\nmisfits: vélo")
    play = ("play", "linq", "--players", "A,B,C,D", "--theme", theme, "--seed", 1)
    first = typed(*play).last("turn")["player"]
    run = typed(*play, lines=[f"{first}: vélo", f"{first}: des vagues"])
    assert "« Mer »" in run.last("round")["text"]
    assert (run.reasons, run.of("word", "word")) == (["theme"], ["vagues"])
    assert voicegm("check", "theme", "mer", "voilier", "--theme", theme).out.startswith("yes")


def test_deck_check_reports_thin_cards_and_the_odds(voicegm, write):
    def check(words):
        rows = "".join(f"{n},{words(n)}\n" for n in range(6))
        return voicegm(
            "deck", "check", "--deck", write("d.csv", f"card,words\n{rows}"), "--json"
        ).events[0]

    apart_, alike = check(lambda n: "abcdef"[n] + "mot"), check(lambda n: f"mot{n}")
    assert (apart_["no_pair"], apart_["triple"], alike["no_pair"], alike["triple"]) == (1, 0, 0, 1)
    assert alike["thin"] == dict.fromkeys("012345", 1)


def test_deck_print_makes_a_back_for_each_sheet(voicegm, write, tmp_path):
    out = tmp_path / "cartes.pdf"
    run = voicegm("deck", "print", "--out", out, "--json")
    assert (run.events[0]["pages"], run.err) == (20, "")
    assert len(re.findall(rb"/Type /Page\b", out.read_bytes())) == 20
    rows = "".join(
        f"{n},mot{n},{picture}\n"
        for n, picture in enumerate(["🐝", "1F34E", "lost.png", "", "", ""])
    )
    run = voicegm(
        "deck", "print", "--out", out, "--deck", write("d.csv", f"card,words,picture\n{rows}")
    )
    assert (run.code, run.err.count("\n"), "lost.png" in run.err) == (0, 1, True)


@pytest.mark.parametrize(("setting", "reasons"), [("false", ["commonplace"]), ("true", [])])
def test_colours_and_shapes_count_in_a_pair_but_not_in_a_triple(typed, write, setting, reasons):
    rows = "".join(f"{n},mot{n} {word}\n" for n, word in enumerate(["rouge", "roue", "rame"] * 4))
    options = ("--deck", write("d.csv", f"card,words\n{rows}"), "--no-shuffle", "--config")
    config = write("c.yaml", f"inicio: {{any_word_in_triples: {setting}}}")
    lines = ["A: triple rouge roue rame", "A: rouge rame"]
    run = typed("play", "inicio", "--players", "A", *options, config, lines=lines)
    assert (run.reasons, len(run.all("claim"))) == (reasons, 1)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("mer\nfleur\nmot\nchat", "mer fleur mot chat"),
        ("mer, fleur, chat", "mer fleur chat"),
        ("la mer\nfleur", "mer fleur"),
        ("Nos mots\n\nmer\nfleur", "mer fleur"),
        ("Animaux :\nchat  # le nôtre", "chat"),
        ("Mots de passe\nmer: marin\nfleur", "mer fleur"),
        ("Mots de passe\n\npassword;family\nmer;marin", "mer"),
        ("password,,\nmer,,\nfleur,,", "mer fleur"),
    ],
)
def test_a_title_is_dropped_and_no_entry_is(text, words, write, judges):
    assert list(read_pack([write("p.txt", text)], [], judges.form).passwords) == words.split()
