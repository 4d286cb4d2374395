"""The columns of a user's file, and the headings that people give them."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from voicegm.language.spelling import fold

_DECORATION = re.compile(r" ?\([^()]*\)|[ ?:*.!]+$")  # "Mot(s)", "Convient ?"
_COUNT = re.compile(r" ?(?:n[°o] ?)?[.#]?\d+$")  # "Mots 2"


class Column(NamedTuple):
    exact: Sequence[str]  # the format's own headings: the English one, then the French one, if any
    usual: Sequence[str] = ()  # others that mean the same, the surest first
    adds_up: bool = False  # it is a list of words, which several columns may share


class Match(NamedTuple):
    column: str
    rank: int  # 0 for an exact heading; of two headings for one column, the lower is read


@dataclass(frozen=True)
class Shape:
    """A shape names a file's columns. The first is the key; the second follows a colon in text."""

    columns: Mapping[str, Column]
    required: int  # how many of the first columns
    sections: Sequence[str]  # the YAML keys that may hold the entries
    lists: Sequence[str] = ()  # those that do so only before a list, as they may be entries too

    def match(self, heading: str) -> Match | None:
        written = fold(heading)
        if written == "version":
            return Match("version", 0)
        bare = _DECORATION.sub("", written[:100].replace("_", " ").replace("º", "°"))
        for name, column in self.columns.items():
            if written in column.exact:
                return Match(name, 0)
            known = [*column.exact, *column.usual]
            if (key := _COUNT.sub("", bare) if column.adds_up else bare) in known:
                return Match(name, 1 + known.index(key))
        return None

    def assign(self, headings: Sequence[str]) -> list[str | None]:
        """Give each heading its column, or None if it has none or a surer heading has taken it."""
        matches = [self.match(heading) for heading in headings]
        columns: list[str | None] = [None] * len(headings)
        for (name, _), place in sorted((m, place) for place, m in enumerate(matches) if m):
            if name not in columns or (name in self.columns and self.columns[name].adds_up):
                columns[place] = name
        return columns

    def spell(self, column: str) -> str:
        """Name a column for a message, in English and in French."""
        english, *french = self.columns[column].exact[:2]
        return f"{english} ({french[0]})" if french else english

    def spell_all(self) -> str:
        return ", ".join(map(self.spell, self.columns))
