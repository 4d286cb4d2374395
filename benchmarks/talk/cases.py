"""Reads a file of cases: a line, the scene that it is said in, and what it should do."""

import csv
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

_COLUMNS = ["situation", "scene", "line", "expected"]


class Effect(NamedTuple):
    """This is one thing that a line does, such as "claim" with "Lola voiture vache"."""

    kind: str
    detail: str = ""

    def __str__(self) -> str:
        return f"{self.kind} {self.detail}".strip()

    @classmethod
    def parse(cls, text: str) -> "Effect":
        kind, _, detail = text.strip().partition(" ")
        return cls(kind, detail)


@dataclass(frozen=True)
class Case:
    situation: str
    scene: str
    line: str
    expected: str

    @property
    def options(self) -> list[list[Effect]]:
        """List the outcomes that are right, each with all the effects that it needs."""
        return [[*map(Effect.parse, option.split(";"))] for option in self.expected.split("|")]

    @property
    def wanted(self) -> list[Effect]:
        """List the effects of all the right outcomes together."""
        return [effect for option in self.options for effect in option]

    @property
    def is_signed(self) -> bool:
        """Tell whether the line begins as "Lola: pied" does, which only a keyboard can give."""
        return re.match(r"\S+\s*:", self.line) is not None

    def with_names(self, seats: Mapping[str, str]) -> "Case":
        """Put the players' names in place of {me}, {A}, {B} and {C}."""
        line, expected = self.line.format_map(seats), self.expected.format_map(seats)
        return replace(self, line=line, expected=expected)


def read(path: Path) -> list[Case]:
    with path.open(encoding="utf-8", newline="") as file:
        rows = [row for row in csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE) if row]
    if rows[:1] != [_COLUMNS] or any(len(row) != len(_COLUMNS) for row in rows):
        raise ValueError(f"{path} must have these columns: {', '.join(_COLUMNS)}")
    return [Case(*row) for row in rows[1:]]
