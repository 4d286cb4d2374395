"""Headings, lists and spreadsheets as people write them. Nothing is dropped in silence."""

import io
import zipfile

import openpyxl
import pytest

import voicegm as library
from voicegm.errors import VoicegmError
from voicegm.words.deck import Card
from voicegm.words.deck_file import read_deck
from voicegm.words.packs import read_pack

OTHERS = ["tigre", "fraise", "balai", "avion", "lampe"]


def rows(first, separator=";"):
    return "\n".join([first, *(f"{n}{separator}{word}" for n, word in enumerate(OTHERS, 2))])


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, table in sheets.items():
        sheet = book.create_sheet(name)
        for row in table:
            sheet.append(row)
    book.save(saved := io.BytesIO())
    return saved.getvalue()


@pytest.fixture
def first_face(write, judges):
    return lambda text, name="d.csv": read_deck(write(name, text), judges.dictionary).faces[0]


@pytest.fixture
def families(write, judges):
    def read(text, name="p.csv"):
        passwords = read_pack([write(name, text)], [], judges.form).passwords
        return {word: " + ".join(lists["family"]) for word, lists in passwords.items()}

    return read


@pytest.mark.parametrize(
    "header",
    [
        *(f"{heading};Mots" for heading in ("N°", "Nº", "#", "Numéro", "Nom", "Cartes", "ID")),
        *(f"Carte;{heading}" for heading in ("Mot", "Mot(s)", "Mots visibles :", "mots_clés")),
        "Notre jeu\nN° de carte;MOTS-CLÉS",
    ],
)
def test_a_deck_has_ordinary_headings(header, first_face, caplog):
    face = first_face(rows(f"{header}\n1;hibou"))
    assert (face.id, face.words, caplog.text) == ("1", ("hibou",), "")


def test_a_deck_with_no_ids_is_numbered(write, judges):
    text = "Photo;Mots\n" + "".join(f"{word}.jpg;{word}\n" for word in ["hibou", *OTHERS])
    faces = read_deck(write("d.csv", text), judges.dictionary).faces
    assert [(face.id, face.picture) for face in faces[:2]] == [
        ("1", "hibou.jpg"),
        ("2", "tigre.jpg"),
    ]


@pytest.mark.parametrize("headings", ["Mots;Mots 2;Mots 3", "Mot 1;Mot 2;Mot 3", "Mots;Mots;Mots"])
def test_several_columns_of_words_add_up(headings, first_face):
    face = first_face(rows(f"Carte;{headings}\n1;hibou plume;;bec"))
    assert face.words == ("hibou", "plume", "bec")


@pytest.mark.parametrize("heading", ["Familles", "Mots interdits", "Famille (interdite)"])
def test_a_forbidden_word_is_forbidden_under_any_heading(heading, voicegm, write):
    own = write("p.csv", f"Mot;{heading}\nforêt;jungle\n")
    run = voicegm("check", "family", "forêt", "jungle", "--passwords", own)
    assert (run.out[:3], run.err) == ("yes", "")


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("neige.csv", "Mot;Convient ?\nluge;oui\ncactus;non"),
        ("neige.csv", "Nom;Dans le thème (O/N)\nluge;O\ncactus;N"),
        ("neige.yaml", "convient: [luge]\nne convient pas: [cactus]"),
        ("neige.txt", "1. luge\n2. cactus : non"),
        ("neige.xlsx", xlsx(Neige=[["Mot", "Convient ?"], ["luge", True], ["cactus", False]])),
    ],
    ids=range(5),
)
def test_a_theme_keeps_its_verdicts(name, text, voicegm, write):
    cases = ["neige\tluge", "neige\tcactus"]
    run = voicegm("check", "theme", "-", "--json", "--theme", write(name, text), lines=cases)
    assert ([event["verdict"] for event in run.events], run.err) == (["yes", "no"], "")


@pytest.mark.parametrize(
    ("option", "name", "text", "named"),
    [
        ("--deck", "d.csv", rows("Carte;Mots;Auteur\n1;hibou;Zoé"), "the column 'Auteur'"),
        ("--deck", "d.csv", rows("Carte;Mots;Nom\n1;hibou;Zoé"), "the column 'Nom'"),
        ("--passwords", "p.csv", "Mot;;Famille\nlune;astre;lunaire", "column 2, with no heading"),
        ("--passwords", "p.txt", "château de sable\nlune", "line 1: 'château de sable'"),
        ("--theme", "t.yaml", "fits: [luge]\nrefusés: [cactus]", "the key 'refuses'"),
        ("--theme", "t.xlsx", xlsx(Hiver=[["luge"]], Été=[["plage"]]), "the sheet 'Été'"),
    ],
    ids=range(6),
)
def test_what_is_ignored_is_named_once(option, name, text, named, voicegm, write):
    game = "inicio" if option == "--deck" else "linq"
    given = (option, write(name, text), "--typed", "--mute", "--json")
    run = voicegm("play", game, "--players", "A,B,C,D", *given)
    (warning,) = run.warnings
    assert (run.code, name in warning, named in warning) == (0, True, True)


def test_a_python_program_is_told_through_its_logger(write, caplog):
    write("p.csv", "Mot;Niveau\nlune;facile")
    library.check("one-word", "lune", config=write("c.yaml", "words: {passwords: p.csv}"))
    assert [(r.name, "'Niveau'" in r.message) for r in caplog.records] == [("voicegm", True)]


def test_an_empty_column_needs_no_warning(families, caplog):
    assert (families("Mot;Notes\nlune;\n"), caplog.text) == ({"lune": ""}, "")


def test_a_refusal_names_the_french_headings_too(first_face):
    with pytest.raises(VoicegmError, match=r"card \(carte\), words \(mots\)"):
        first_face(rows("Chose;Truc\n1;hibou"))


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("étoile de mer, brosse à dents", "étoile de mer + brosse à dents + brosse"),
        ("une étoile de mer | le sable", "étoile de mer + sable"),
        ("étoile de mer", "étoile de mer"),
        ("arc en ciel, pluie", "arc en ciel + pluie"),
        ("ours polaire, banquise", "ours polaire + ours + polaire + banquise"),
        ("étoile de mer rouge, sable", "étoile de mer rouge + étoile de mer + rouge + sable"),
        ("ours banquise", "ours + banquise"),
        ("un ours des phoques", "ours + phoques"),
        ("ours banquise neige, ciel", "ours + banquise + neige + ciel"),
    ],
)
def test_a_name_between_commas_stays_whole(cell, words, first_face):
    assert " + ".join(first_face(rows(f"Carte;Mots\n1;{cell}")).words) == words


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("d.csv", rows("card,words\n1,étoile de mer,ver de terre", ",")),
        ("d.txt", rows("1: étoile de mer, ver de terre", ": ")),
        ("d.txt", rows("Nos cartes\n\n1. étoile de mer, ver de terre", ". ")),
        ("d.yaml", rows("1: [étoile de mer, ver de terre]", ": ")),
    ],
)
def test_it_stays_whole_in_every_format(name, text, first_face):
    face = first_face(text, name)
    assert (face.id, face.name) == ("1", "étoile de mer")
    assert face.words == ("étoile de mer", "ver de terre")


def test_it_stays_whole_in_a_family(families):
    assert families("mer: marin maritime, fruit de mer") == {
        "mer": "marin + maritime + fruit de mer"
    }


def test_a_whole_name_wins_a_pair_and_its_parts_do_not(typed, write):
    own = write("d.csv", rows("Carte;Mots\n1;ver de terre, sac à dos") + " dé vélo")
    lines = ["A: terre tigre", "A: dos dé", "A: ver de terre vélo"]
    run = typed("play", "inicio", "--players", "A", "--deck", own, "--no-shuffle", lines=lines)
    assert run.reasons == ["not_visible", "not_visible"]
    assert run.of("claim", "words") == [["ver de terre", "vélo"]]


@pytest.mark.parametrize("mark", ["{}. ", "{})", "({}) ", "{} - ", "{}.\t", "{} ", "{};", "{},"])
def test_a_numbered_list_loses_its_numbers(mark, families):
    lines = [mark.format(n) + line for n, line in enumerate(["la lune: lunaire", "hibou"], 1)]
    assert families("\n".join(["Liste", *lines]), "p.txt") == {"lune": "lunaire", "hibou": ""}


def test_a_list_of_words_that_could_be_headings_is_a_list(families):
    assert list(families("secret, famille, lune, hibou, pain")) == [
        "secret",
        "famille",
        "lune",
        "hibou",
        "pain",
    ]
    assert list(families("Mot;Niveau\nmot;facile\nMot;Niveau\nlune;dur")) == ["mot", "lune"]


def test_a_number_may_be_a_password(families):
    assert families("1789: bastille\n1515: marignan") == {"1789": "bastille", "1515": "marignan"}


def test_a_deck_is_read_from_a_workbook(write, judges):
    table = [
        ["Notre jeu"],
        [],
        [None, "N°", "Mots", "Dos", "Opaque"],
        [None, 1, "hibou\nver de terre", 2.0],
        *([None, n, word, None, n == 3] for n, word in enumerate([*OTHERS, "œuf"], 2)),
    ]
    deck = read_deck(write("d.XLSX", xlsx(Notes=[["À lire"]], Cartes=table)), judges.dictionary)
    assert deck.cards[:2] == (Card("1", "2"), Card("3", opaque=True))
    assert deck.faces[0].words == ("hibou", "ver de terre")
    with pytest.raises(VoicegmError, match="line 11: there is already a card '7'"):
        read_deck(write("d.xlsx", xlsx(Cartes=[*table, [None, 7, "dé"]])), judges.dictionary)


def test_a_workbook_needs_no_header(families):
    book = xlsx(Mots=[["lune", "lunaire", "alunir"], ["hibou"]])
    assert families(book, "p.xlsx") == {"lune": "lunaire + alunir", "hibou": ""}


@pytest.mark.parametrize(("size", "cause"), [(10, "damaged"), (50_000_001, "50 MB once unzipped")])
def test_a_bad_workbook_is_refused(size, cause, voicegm, tmp_path):
    with zipfile.ZipFile(path := tmp_path / "p.xlsx", "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("xl/workbook.xml", bytes(size))
    voicegm("check", "one-word", "mer", "--passwords", path).assert_refused("p.xlsx", cause)
