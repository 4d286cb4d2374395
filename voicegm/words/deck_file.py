"""A user's deck. docs/own-words.md gives the format."""

from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain
from voicegm.system.printable import printable
from voicegm.words.deck import Card, Deck, Face, built_in
from voicegm.words.headings import Column, Shape
from voicegm.words.records import Record, read_records
from voicegm.words.word_lists import entries

_FEWEST_CARDS, _MOST_FACES = 6, 5000
_LONGEST_TEXT = 1000  # characters in a description, or the name of a picture
_SHAPE = Shape(
    {
        "card": Column(
            ("card", "carte"),
            (
                *("cards", "cartes", "id", "identifiant", "n°", "no", "n", "#", "num", "numero"),
                *("number", "n° de carte", "n° carte", "numero de carte", "numero de la carte"),
                *("code", "nom", "name", "nom de la carte", "titre", "title"),
            ),
        ),
        "words": Column(
            ("words", "mots"),
            (
                *("word", "mot", "mots visibles", "mot visible", "visible", "visibles"),
                *("mots cles", "mot cle", "mots acceptes", "liste de mots", "liste des mots"),
                *("autres mots", "visible words", "keywords", "other words"),
            ),
            adds_up=True,
        ),
        "picture": Column(
            ("picture", "image"),
            ("pictures", "images", "photo", "photos", "illustration", "dessin", "emoji", "fichier"),
        ),
        "description": Column(("description",), ("descriptions", "descriptif", "legende")),
        "opaque": Column(("opaque",), ("opaques",)),
        "back": Column(("back", "dos", "verso"), ("au dos", "au verso")),
    },
    required=2,
    sections=("cards", "cartes", "faces"),
)
_YES = {"1", "1.0", "1,0", "x", "y", "o", "yes", "oui", "true", "vrai", "opaque"}
_NO = {"", "0", "0.0", "0,0", "n", "no", "non", "false", "faux"}


def chosen_deck(path: Path | None, dictionary: Dictionary) -> Deck:
    """Load the user's deck if they have named one, or else ours."""
    return read_deck(path, dictionary) if path else built_in(dictionary.lang)


def read_deck(path: Path, dictionary: Dictionary) -> Deck:
    faces: dict[str, Face] = {}
    rows: list[tuple[Record, Card]] = []
    for record in read_records(path, _SHAPE):
        face = _face(record, dictionary)
        if face.id in faces:
            raise record.error(f"there is already a card '{face.id}'")
        if len(faces) == _MOST_FACES:
            raise record.error(f"a deck can have {_MOST_FACES:,} rows at most")
        opaque = fold(record["opaque"])
        if opaque not in _YES | _NO:
            raise record.error(f"opaque must be yes or no, not '{record['opaque']}'")
        faces[face.id] = face
        rows.append((record, Card(face.id, record["back"] or None, opaque in _YES)))
    cards = _pair(rows)
    if len(cards) < _FEWEST_CARDS:
        raise VoicegmError(f"{path} has {len(cards)} cards: a deck needs {_FEWEST_CARDS} or more")
    return Deck(tuple(faces.values()), tuple(cards))


def _face(record: Record, dictionary: Dictionary) -> Face:
    if not record["card"]:
        raise record.error("the card has no id")
    written = entries(record["words"], dictionary)
    listed = dict.fromkeys(each for each in written if plain(each.text) not in dictionary.articles)
    record.few([entry.text for entry in listed], "a card")
    words = tuple(dict.fromkeys(word for entry in listed for word in entry.words))
    if not words:
        raise record.error(f"card '{record['card']}' has no words")
    description = " ".join(printable(record["description"]).split())
    record.short(description, "a description", _LONGEST_TEXT)
    picture = record.short(record["picture"], "a picture's name", _LONGEST_TEXT)
    name = description.rstrip(".") or words[0]
    return Face(record.short(record["card"], "an id"), name, words, description, picture=picture)


def _pair(rows: list[tuple[Record, Card]]) -> list[Card]:
    """List the cards to deal. A row that is the back of another is no card of its own."""
    ids = {fold(card.front): card.front for _, card in rows}
    ids |= {card.front: card.front for _, card in rows}
    cards: list[Card] = []
    fronts: dict[str, str] = {}  # of each back
    for record, card in rows:
        if card.back is None:
            cards.append(card)
            continue
        back = ids.get(card.back) or ids.get(fold(card.back).removesuffix(".0"))  # 7 saved as 7.0
        if back is None or back == card.front:
            raise record.error(f"the back '{card.back}' is not the id of another row")
        if fronts.get(card.front) == back:
            continue  # two rows that name each other are one card
        if card.opaque:
            raise record.error("an opaque card has a blank back")
        if back in fronts or card.front in fronts or back in fronts.values():
            raise record.error(f"'{card.front}' or '{back}' is already on another card")
        fronts[back] = card.front
        cards.append(Card(card.front, back))
    return [card for card in cards if card.front not in fronts]
