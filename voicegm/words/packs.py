"""A user's own passwords and themes. docs/own-words.md gives the formats."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, plain, split
from voicegm.system.printable import printable
from voicegm.words.form import Form
from voicegm.words.headings import Column, Shape
from voicegm.words.records import Record, read_records
from voicegm.words.word_lists import entries

Lists = dict[str, tuple[str, ...]]

_WORD = ("word", "words", "mot", "mots")
_PASSWORDS = Shape(
    {
        "password": Column(
            ("password", "mot de passe", "passwords", "mots de passe", *_WORD),
            ("mot secret", "mots secrets", "mot a deviner", "mot mystere", "secret", "secret word"),
        ),
        "family": Column(
            ("family", "famille"),
            (
                *("families", "familles", "meme famille", "mots de la famille"),
                *("mots de la meme famille", "mots interdits", "mot interdit", "interdits"),
                *("interdit", "derives", "forbidden", "forbidden words"),
            ),
            adds_up=True,
        ),
        "unrelated": Column(
            ("unrelated", "sans rapport"),
            (
                *("mots sans rapport", "autorises", "mots autorises", "permis", "mots permis"),
                *("faux amis", "allowed", "allowed words"),
            ),
            adds_up=True,
        ),
    },
    required=1,
    sections=("passwords", "mots de passe", *_WORD),
)
_LISTS = {
    "fits": ("", "fits", "yes", "oui", "1", "x", "true", "vrai", "convient", *_WORD),
    "arguable": ("arguable", "unsure", "?", "discutable", "discutables", "peut etre", "maybe"),
    "misfits": ("misfits", "no", "non", "0", "false", "faux", "ne convient pas"),
}
_INITIALS = {"y": "yes", "o": "oui", "n": "non", "1.0": "1", "1,0": "1", "0.0": "0", "0,0": "0"}
_THEME = Shape(
    {
        "word": Column(("word", "mot", "words", "mots"), ("nom", "name", "proposition")),
        "fits": Column(
            ("fits", "convient", "verdict"),
            ("convient il", "convient au theme", "dans le theme", "accepte", "valide", "oui/non"),
        ),
    },
    required=1,
    sections=("fits", "arguable", "misfits", *_WORD),
    lists=("convient", "discutable", "ne convient pas"),
)


@dataclass(frozen=True)
class Pack:
    """A pack is stored with its game, so that the game outlives the user's files."""

    passwords: dict[str, Lists] = field(default_factory=dict)  # family and unrelated
    themes: dict[str, Lists] = field(default_factory=dict)  # fits, arguable and misfits

    def __post_init__(self) -> None:
        """Refuse a malformed pack, which only a damaged saved game can hold."""
        if any("family" not in lists for lists in self.passwords.values()):
            raise ValueError("a password has no family list")
        if any(lists.keys() - _LISTS.keys() for lists in self.themes.values()):
            raise ValueError("a theme has an unknown list")


def read_pack(passwords: Iterable[Path], themes: Iterable[Path], form: Form) -> Pack:
    pack = Pack()
    for path in passwords:
        records = read_records(path, _PASSWORDS)
        listed = ((record, word) for record in records for word in _words(record, "password", form))
        clean = [
            (record, word) for record, word in listed if not form.dictionary.is_offensive(word)
        ]
        if not clean:
            raise VoicegmError(f"{path} has no password that the game master will deal")
        for record, word in clean:
            lists = pack.passwords.setdefault(word, {})
            for key in ("family", "unrelated"):
                words = dict.fromkeys((*lists.get(key, ()), *_list(record[key], form)))
                lists[key] = record.few([*words], f"the {key} list")
    for path in themes:
        pack.themes[printable(path.stem)] = _theme(read_records(path, _THEME), form)
    return pack


def _list(cell: str, form: Form) -> list[str]:
    """Read a family. A spy says one word, so two that have no link between them are two."""
    found = entries(cell, form.dictionary)
    return [word for entry in found for word in (entry.parts if entry.loose else [entry.text])]


def _theme(records: list[Record], form: Form) -> Lists:
    verdicts: dict[str, str] = {}
    for record in records:
        written = fold(record["fits"] or record["section"])
        written = _INITIALS.get(written, written)
        key = next((key for key, ways in _LISTS.items() if written in ways), None)
        if key is None:
            raise record.error(f"after a word comes yes, no or unsure, not '{record['fits']}'")
        for word in _words(record, "word", form):
            if verdicts.setdefault(word, key) != key:
                raise record.error(f"'{word}' is already listed under {verdicts[word]}")
    if {*map(fold, verdicts)} <= {*_THEME.columns["fits"].exact, *chain(*_LISTS.values())}:
        raise records[0].error("there are verdicts, but no column of words")
    return {key: tuple(word for word in verdicts if verdicts[word] == key) for key in _LISTS}


def _words(record: Record, column: str, form: Form) -> list[str]:
    """Read a line's words. It may hold several, parted by commas, unless it describes them."""
    parts = (part.strip() for part in re.split("[,\n\u2028]", record[column]) if split(part))
    words = [form.bare(record.short(part)) for part in parts]
    if not words:
        raise record.error(f"the {column} is missing")
    if len(words) > 1 and record["family"]:
        raise record.error("a family goes with one password")
    checked = (word for word in words if not form.dictionary.is_offensive(word))
    if long := next((word for word in checked if form.one_word(word).answer == "no"), None):
        raise record.error(f"'{long}' is not one word; part words with commas or new lines")
    return [word if form.is_proper(word) else _lower(word, form) for word in words]


def _lower(word: str, form: Form) -> str:
    """Drop a spreadsheet's capitals. An unknown word may be a name, and keeps its first."""
    return (
        word.lower() if plain(word) in form.dictionary else word.title() if word.isupper() else word
    )
