"""A user's deck, from a CSV file. docs/decks.md gives the format."""

from pathlib import Path

from voicegm import textfile
from voicegm.errors import VoicegmError
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain
from voicegm.words.deck import Card, Deck, Face

_VERSION = "1"  # a deck with no version column is of version 1, for ever
_FEWEST_CARDS = 6
_COLUMNS = {
    "card": ("card", "carte"),
    "words": ("words", "mots"),
    "picture": ("picture", "image"),
    "description": ("description",),
    "opaque": ("opaque",),
    "back": ("back", "dos", "verso"),
    "version": ("version",),
}
_YES = {"1", "1.0", "1,0", "x", "y", "o", "yes", "oui", "true", "vrai", "opaque"}
_NO = {"", "0", "0.0", "0,0", "n", "no", "non", "false", "faux"}


def read_deck(path: Path, dictionary: Dictionary) -> Deck:
    faces: dict[str, Face] = {}
    rows: list[tuple[str, Card]] = []
    for line, cells, extra in textfile.read_table(path, _COLUMNS, ("card", "words")):
        where = f"{path}, line {line}"
        face = _face(where, cells, extra, dictionary)
        if face.id in faces:
            raise VoicegmError(f"{where}: there is already a card '{face.id}'")
        opaque = fold(cells.get("opaque", ""))
        if opaque not in _YES | _NO:
            raise VoicegmError(f"{where}: opaque must be yes or no, not '{cells['opaque']}'")
        faces[face.id] = face
        rows.append((where, Card(face.id, cells.get("back") or None, opaque in _YES)))
    cards = _pair(rows)
    if len(cards) < _FEWEST_CARDS:
        raise VoicegmError(f"{path} has {len(cards)} cards: a deck needs {_FEWEST_CARDS} or more")
    return Deck(tuple(faces.values()), tuple(cards))


def _face(where: str, cells: dict[str, str], extra: list[str], dictionary: Dictionary) -> Face:
    if cells.get("version", "") not in ("", _VERSION):
        raise VoicegmError(f"{where}: deck version {cells['version']} needs a newer voicegm")
    if extra and list(cells)[-1] != "words":
        raise VoicegmError(f"{where}: more cells than columns; put quotes around the words")
    if not cells.get("card"):
        raise VoicegmError(f"{where}: the card has no id")
    written = dictionary.words(" ".join([cells.get("words", ""), *extra]))
    words = tuple(dict.fromkeys(w for w in written if plain(w) not in dictionary.articles))
    if not words:
        raise VoicegmError(f"{where}: card '{cells['card']}' has no words")
    description = " ".join(cells.get("description", "").split())
    name = description.rstrip(".") or words[0]
    return Face(cells["card"], name, words, description, picture=cells.get("picture", ""))


def _pair(rows: list[tuple[str, Card]]) -> list[Card]:
    """The cards to deal: a row that is the back of another is not one."""
    ids = {fold(card.front): card.front for _, card in rows}
    ids |= {card.front: card.front for _, card in rows}
    cards: list[Card] = []
    fronts: dict[str, str] = {}  # of each back
    for where, card in rows:
        if card.back is None:
            cards.append(card)
            continue
        back = ids.get(card.back) or ids.get(fold(card.back))
        if back is None or back == card.front:
            raise VoicegmError(f"{where}: the back '{card.back}' is not the id of another row")
        if fronts.get(card.front) == back:
            continue  # two rows that name each other are one card
        if card.opaque:
            raise VoicegmError(f"{where}: an opaque card has a blank back")
        if back in fronts or card.front in fronts or back in fronts.values():
            raise VoicegmError(f"{where}: '{card.front}' or '{back}' is already on another card")
        fronts[back] = card.front
        cards.append(Card(card.front, back))
    return [card for card in cards if card.front not in fronts]
