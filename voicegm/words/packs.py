"""A user's own passwords and themes. docs/own-words.md gives the formats."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, plain, split
from voicegm.system.printable import printable
from voicegm.words.form import Form
from voicegm.words.records import Record, Shape, read_records

Lists = dict[str, tuple[str, ...]]

_WORD = ("word", "words", "mot", "mots")
_PASSWORDS = Shape(
    {
        "password": ("password", "passwords", "mot de passe", "mots de passe", *_WORD),
        "family": ("family", "famille"),
        "unrelated": ("unrelated", "sans rapport"),
    },
    required=1,
    sections=("passwords", "mots de passe", *_WORD),
)
_THEME = Shape(
    {"word": _WORD, "fits": ("fits", "verdict", "convient")},
    required=1,
    sections=("fits", "arguable", "misfits", *_WORD),
)
_LISTS = {
    "fits": ("", "fits", "yes", "oui", "1", "x", "true", "vrai", *_WORD),
    "arguable": ("arguable", "unsure", "?", "discutable"),
    "misfits": ("misfits", "no", "non", "0", "false", "faux"),
}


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
                words = dict.fromkeys((*lists.get(key, ()), *split(record[key].lower())))
                lists[key] = record.few([*words], f"the {key} list")
    for path in themes:
        pack.themes[printable(path.stem)] = _theme(read_records(path, _THEME), form)
    return pack


def _theme(records: list[Record], form: Form) -> Lists:
    verdicts: dict[str, str] = {}
    for record in records:
        written = fold(record["fits"] or record["section"])
        key = next((key for key, ways in _LISTS.items() if written in ways), None)
        if key is None:
            raise record.error(f"after a word comes yes, no or unsure, not '{record['fits']}'")
        for word in _words(record, "word", form):
            if verdicts.setdefault(word, key) != key:
                raise record.error(f"'{word}' is already listed under {verdicts[word]}")
    if {*map(fold, verdicts)} <= {*_THEME.columns["fits"], *chain(*_LISTS.values())}:
        raise records[0].error("there are verdicts, but no column of words")
    return {key: tuple(word for word in verdicts if verdicts[word] == key) for key in _LISTS}


def _words(record: Record, column: str, form: Form) -> list[str]:
    """Read a line's words. It may hold several, parted by commas, unless it describes them."""
    parts = (part.strip() for part in record[column].split(",") if split(part))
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
