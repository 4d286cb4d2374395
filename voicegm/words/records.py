"""The entries of a user's list, whether it was saved as CSV, as YAML or as plain text."""

import csv
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import yaml

from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, split
from voicegm.system import textfile, yamlfile

_VERSION = "1"  # a file that gives no version is of version 1, for ever
_TITLE_LINES = 40  # how far down a header may lie
_LONGEST_HEADER = 2000  # characters
_MOST_LINES, _MOST_ENTRIES, _MOST_WORDS = 200_000, 50_000, 200_000
_LONGEST_LINE = 100_000  # characters
_LONGEST_WORD = 100  # likewise; an id or a compound too
_LONGEST_LIST = 500  # words on a card, or in a family


@dataclass(frozen=True)
class Shape:
    """A shape names a file's columns. The first is the key; the second follows a colon in text."""

    columns: Mapping[str, Sequence[str]]  # with the headings that each may have
    required: int  # how many of the first columns
    sections: Sequence[str]  # the YAML keys that may hold the entries

    def column(self, heading: str) -> str | None:
        named = {h: column for column, headings in self.columns.items() for h in headings}
        return (named | {"version": "version"}).get(fold(heading))


@dataclass(frozen=True)
class Record:
    where: str  # the file and the line
    cells: Mapping[str, str]

    def __getitem__(self, column: str) -> str:
        return self.cells.get(column, "").strip()

    def error(self, cause: str) -> VoicegmError:
        return VoicegmError(f"{self.where}: {cause}")

    def short(self, text: str, what: str = "a word", longest: int = _LONGEST_WORD) -> str:
        if len(text) > longest:
            raise self.error(f"{what} can have {longest} characters at most: '{text[:30]}…'")
        return text

    def few(self, words: Sequence[str], what: str) -> tuple[str, ...]:
        if len(words) > _LONGEST_LIST:
            raise self.error(f"{what} can have {_LONGEST_LIST} words at most")
        return tuple(map(self.short, words))


def read_records(path: Path, shape: Shape) -> list[Record]:
    if path.suffix.lower() in (".yaml", ".yml"):
        rows = _yaml_rows(path, shape)
    else:
        lines = _lines(path)
        header = _header(lines, shape)
        if header and len(header.columns) > 1:
            rows = _csv_rows(path, lines, header, shape)
        else:
            rows = _text_rows(path, lines, header.line if header else 0, shape)
    records, words = [], 0
    for line, cells in rows:
        records.append(record := Record(f"{path}, line {line}", cells))
        words += sum(len(split(cell)) for column, cell in cells.items() if column != "section")
        if len(records) > _MOST_ENTRIES or words > _MOST_WORDS:
            raise record.error(
                f"a file can have {_MOST_ENTRIES:,} entries and {_MOST_WORDS:,} words at most"
            )
        if record["version"] not in ("", _VERSION):
            raise record.error(f"version {record['version']} needs a newer voicegm")
    if not records:
        raise VoicegmError(f"{path} has no entries")
    return records


def _lines(path: Path) -> list[str]:
    text = textfile.read(path)
    end = text.find("\n", len(text.rstrip(" \t\n,;")))  # a spreadsheet may add a million empty rows
    lines = (text if end < 0 else text[:end]).split("\n", _MOST_LINES)
    if len(lines) > _MOST_LINES:
        raise VoicegmError(f"{path} has more than {_MOST_LINES:,} lines")
    for number, line in enumerate(lines, 1):
        if len(line) > _LONGEST_LINE:
            raise VoicegmError(
                f"{path}, line {number}: a line can have {_LONGEST_LINE:,} characters at most"
            )
    return lines


_Row = tuple[int, dict[str, str]]


class _Header(NamedTuple):
    line: int
    separator: str
    columns: list[str | None]  # None for those that are the user's own


def _header(lines: list[str], shape: Shape) -> _Header | None:
    """Find the early row that names the most columns, with any separator. Above it is a title."""
    required, found = {*[*shape.columns][: shape.required]}, []
    early = [line[:_LONGEST_HEADER] for line in lines[:_TITLE_LINES]]
    lone = [len(split(line)) == 1 for line in early]
    for (number, line), separator in product(enumerate(early, 1), ",;\t|"):
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        while cells and not cells[-1].strip():
            cells.pop()
        columns = [shape.column(cell) for cell in cells]
        # In a plain list, "mot" may just be one of the words.
        in_a_list = len(cells) == 1 and sum(lone[: number - 1]) > 1
        if required <= set(columns) and not in_a_list:
            found.append(_Header(number, separator, columns))
    return max(found, key=lambda header: len({*header.columns} - {None}), default=None)


def _csv_rows(path: Path, lines: list[str], header: _Header, shape: Shape) -> Iterator[_Row]:
    columns, words = header.columns, [*shape.columns][1]
    if twice := [name for name in shape.columns if columns.count(name) > 1]:
        raise VoicegmError(f"{path} has two '{twice[0]}' columns")
    body = (f"{line}\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            if not any(cells) or [*map(shape.column, cells[: len(columns)])] == columns:
                continue
            if any(header.separator in cell and cell.count("\n") > 1 for cell in cells):
                raise csv.Error("a quote is not closed")
            named = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
            if extra := " ".join(cells[len(columns) :]).strip():
                if columns[-1] != words:  # else they are a list that lacks its quotes
                    raise csv.Error("more cells than columns; put quotes around a list of words")
                named[words] += f" {extra}"
            yield header.line + reader.line_num, named
    except csv.Error as error:
        raise VoicegmError(f"{path}, line {header.line + reader.line_num}: {error}") from error


def _text_rows(path: Path, lines: list[str], after: int, shape: Shape) -> Iterator[_Row]:
    key, rest = [*shape.columns][:2]
    numbers = [n for n, line in enumerate(lines, 1) if n > after and split(line.partition("#")[0])]
    if shape.required > 1 and sum(":" in lines[n - 1] for n in numbers) * 2 <= len(numbers):
        raise VoicegmError(f"{path} has no header row with the columns {key} and {rest}")
    begun = False
    for number in numbers:
        first, colon, second = _part(lines[number - 1].partition("#")[0].strip(' \t,;"'))
        longest = max(len(split(part)) for part in first.split(","))
        set_apart = not split("".join(lines[number : number + 1])) and number != numbers[-1]
        title = longest > 2 or (not second.strip() and (colon or (longest > 1 and set_apart)))
        if fold(first) == "version" and second.strip().isdigit():
            yield from [(number, {"version": second})] if second.strip() != _VERSION else []
        elif begun or not (title or (shape.required > 1 and not colon)):
            begun = True
            yield number, {key: first, rest: second}


def _part(line: str) -> tuple[str, str, str]:
    separator = next((s for s in ":\t;" if s in line), ":")
    return line.partition(separator)


def _yaml_rows(path: Path, shape: Shape) -> Iterator[_Row]:
    root = yamlfile.nodes(path)
    if isinstance(root, yaml.MappingNode):
        parts = {fold(_text(name)): node for name, node in root.value}
        if "version" in parts and _text(parts["version"]) != _VERSION:
            yield parts["version"].start_mark.line + 1, {"version": _text(parts["version"])}
        if sections := [name for name in parts if name in shape.sections]:
            for name in sections:
                for line, cells in _entries(path, parts[name], shape):
                    yield line, {"section": name, **cells}
            return
    yield from _entries(path, root, shape) if root else ()


def _entries(path: Path, node: yaml.Node, shape: Shape) -> Iterator[_Row]:
    key, rest = [*shape.columns][:2]

    def cells(entry: yaml.Node, column: str) -> dict[str, str]:
        if not isinstance(entry, yaml.MappingNode):
            return {column: _text(entry)}
        named = {shape.column(_text(name)) or "": _text(value) for name, value in entry.value}
        if "" in named:
            where = f"{path}, line {entry.start_mark.line + 1}"
            raise VoicegmError(f"{where}: an entry can hold only {', '.join(shape.columns)}")
        return named

    if isinstance(node, yaml.MappingNode):
        for name, entry in node.value:
            if fold(_text(name)) != "version":
                yield name.start_mark.line + 1, {key: _text(name), **cells(entry, rest)}
    elif isinstance(node, yaml.SequenceNode):
        yield from ((entry.start_mark.line + 1, cells(entry, key)) for entry in node.value)
    else:
        yield from ((node.start_mark.line + 1, {key: word}) for word in split(node.value))


def _text(node: yaml.Node) -> str:
    if isinstance(node, yaml.ScalarNode):
        return str(node.value)
    return " ".join(item.value for item in node.value if isinstance(item, yaml.ScalarNode))
