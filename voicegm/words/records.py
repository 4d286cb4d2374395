"""The entries of a user's list, whether it was saved as CSV, as YAML or as plain text."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import yaml

from voicegm import textfile
from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, split

_VERSION = "1"  # a file that gives no version is of version 1, for ever


@dataclass(frozen=True)
class Shape:
    """The first column is an entry's key. The second takes what follows a colon in plain text."""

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


def read_records(path: Path, shape: Shape) -> list[Record]:
    text = textfile.read(path)
    if path.suffix.lower() in (".yaml", ".yml"):
        rows = list(_yaml_rows(path, shape))
    else:
        rows = _csv_rows(path, text, shape) or list(_text_rows(path, text, shape))
    records = [Record(f"{path}, line {line}", cells) for line, cells in rows]
    for record in records:
        if record["version"] not in ("", _VERSION):
            raise record.error(f"version {record['version']} needs a newer voicegm")
    if not records:
        raise VoicegmError(f"{path} has no entries")
    return records


_Row = tuple[int, dict[str, str]]


def _csv_rows(path: Path, text: str, shape: Shape) -> list[_Row]:
    """The header is the first row with the required columns; what lies above it is a title."""
    required, words = {*[*shape.columns][: shape.required]}, [*shape.columns][1]
    for separator in ",;\t|":
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        header: list[str | None] = []
        rows = []
        try:
            for row in reader:
                cells = [cell.strip() for cell in row]
                found = [shape.column(cell) for cell in cells]
                if required <= set(found) and (not header or found[: len(header)] == header):
                    header = found[: max(i for i, cell in enumerate(cells) if cell) + 1]
                    if twice := [name for name in shape.columns if header.count(name) > 1]:
                        raise VoicegmError(f"{path} has two '{twice[0]}' columns")
                elif header and any(cells):
                    named = {name: cell for name, cell in zip(header, cells, strict=False) if name}
                    if extra := " ".join(cells[len(header) :]).strip():
                        if header[-1] != words:  # else they are a list that lacks its quotes
                            cause = "more cells than columns; put quotes around a list of words"
                            raise VoicegmError(f"{path}, line {reader.line_num}: {cause}")
                        named[words] += f" {extra}"
                    if any(
                        "\n" in cell and separator in cell and cell.count("\n") > 1
                        for cell in cells
                    ):
                        raise VoicegmError(f"{path}, line {reader.line_num}: a quote is not closed")
                    rows.append((reader.line_num, named))
        except csv.Error as error:
            if header:
                raise VoicegmError(f"{path}, line {reader.line_num}: {error}") from error
        if header and not rows:
            raise VoicegmError(f"{path} has no entries")
        if rows:
            return rows
    return []


def _text_rows(path: Path, text: str, shape: Shape) -> Iterator[_Row]:
    key, rest = [*shape.columns][:2]
    lines = [
        (number, line.strip(' \t,;"'))
        for number, line in enumerate(text.split("\n"), 1)
        if split(line) and not line.lstrip().startswith("#")
    ]
    if shape.required > 1 and sum(":" in line for _, line in lines) * 2 <= len(lines):
        raise VoicegmError(f"{path} has no header row with the columns {key} and {rest}")
    # A title is whatever stands above the first line that could be an entry.
    begun = False
    for number, line in lines:
        first, colon, second = _part(line)
        if fold(first) == "version" and second.strip().isdigit():
            yield from [(number, {"version": second})] if second.strip() != _VERSION else []
        elif begun := begun or bool(
            len(split(first)) <= 2 - (not colon)
            and (second.strip() or (not colon and shape.required == 1))
        ):
            yield number, {key: first, rest: second}


def _part(line: str) -> tuple[str, str, str]:
    separator = next((s for s in ":\t;" if s in line), ":")
    return line.partition(separator)


def _yaml_rows(path: Path, shape: Shape) -> Iterator[_Row]:
    """Nodes rather than values, since they know their lines and leave every scalar a string."""
    root = textfile.read_yaml(path, lambda text: yaml.compose(text, yaml.BaseLoader))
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
