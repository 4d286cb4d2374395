"""The entries of a user's list, whether it was saved as a table, as YAML or as plain text."""

import csv
import logging
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import NamedTuple

import yaml

from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold, split
from voicegm.system import textfile, workbook, yamlfile
from voicegm.words.headings import Match, Shape

_VERSION = "1"  # a file that gives no version is of version 1, for ever
_TITLE_LINES = 40  # how far down a header may lie
_LONGEST_HEADER = 2000  # characters
_MOST_LINES, _MOST_ENTRIES, _MOST_WORDS = 200_000, 50_000, 200_000
_LONGEST_LINE = 100_000  # characters
_LONGEST_WORD = 100  # likewise; an id or a compound too
_LONGEST_LIST = 500  # words on a card, or in a family
_NUMBERED = re.compile(
    r"\(?(\d{1,5}) ?(?:[.)/°]++|[-–—]\s)\s*+(?=\D*\w)(?!\d)"
)  # "1. mer", "2) chat"
_COUNTED = re.compile(r'(\d{1,5})"?[\s,;:|–—-]++(?=\W*+[^\W\d])')  # "1 mer", "2;chat"
_warn = logging.getLogger("voicegm").warning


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
        lines = _lines(path, shape)
        header = _header(lines, shape)
        if header and len(header.headings) > 1:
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


def _lines(path: Path, shape: Shape) -> list[str]:
    def has_header(sheet: str) -> bool:
        return _header(sheet.split("\n", _TITLE_LINES), shape) is not None

    text = workbook.read(path, has_header) if workbook.is_workbook(path) else textfile.read(path)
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
    headings: list[str]


def _header(lines: list[str], shape: Shape) -> _Header | None:
    """Find the early row that names the most columns, with any separator. Above it is a title."""
    required, found = [*shape.columns][: shape.required], []
    early = [line[:_LONGEST_HEADER] for line in lines[:_TITLE_LINES]]
    lone = [len(split(line)) == 1 for line in early]
    for (number, line), separator in product(enumerate(early, 1), ",;\t|"):
        cells = next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])
        while cells and not cells[-1].strip():
            cells.pop()
        matches = [match for cell in cells if (match := shape.match(cell))]
        named = {match.column for match in matches}
        exact = {match.column for match in matches if not match.rank}
        # In a plain list, "mot" may just be one of the words.
        in_a_list = len(cells) == 1 and sum(lone[: number - 1]) > 1
        if exact >= set(required) and not in_a_list:
            found.append(((len(exact), len(named)), _Header(number, separator, cells)))
        elif _is_usual_header(cells, [match.column for match in matches], required):
            found.append(((0, len(named)), _Header(number, separator, cells)))
    return max(found, key=lambda each: each[0])[1] if found else None


def _is_usual_header(cells: list[str], columns: list[str], required: list[str]) -> bool:
    """Tell a header from a row. The usual headings are ordinary words too, so it takes two."""
    if len(set(columns)) < 2 or required[-1] not in columns:
        return False
    if any(re.search(r":\s*\w", cell) for cell in cells):  # a line "key: words"
        return False
    if len(required) == 1:
        return len(columns) * 2 >= len(cells)
    return required[0] in columns or len(columns) == len(cells)  # its rows are then numbered


def _csv_rows(path: Path, lines: list[str], header: _Header, shape: Shape) -> Iterator[_Row]:
    key, words = [*shape.columns][:2]
    columns, matches = shape.assign(header.headings), [*map(shape.match, header.headings)]
    for name, column in shape.columns.items():
        if not column.adds_up and matches.count(Match(name, 0)) > 1:
            raise VoicegmError(f"{path} has two '{name}' columns")
    body = (f"{line}\n" for line in lines[header.line :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    ignored: set[int] = set()
    count = 0
    try:
        for row in reader:
            cells = [cell.strip() for cell in row]
            repeated = (
                (shape.match(cell) == match) if match else (fold(cell) == fold(heading))
                for cell, match, heading in zip(cells, matches, header.headings, strict=False)
            )
            if not any(cells) or (len(cells) >= len(columns) and all(repeated)):
                continue
            if any(header.separator in cell and cell.count("\n") > 1 for cell in cells):
                raise csv.Error("a quote is not closed")
            count += 1  # the id, for a deck that has no column of ids
            named = {} if key in columns else {key: str(count)}
            named |= _gather(zip(columns, cells, strict=False))
            ignored |= {
                i for i, cell in enumerate(cells[: len(columns)]) if cell and not columns[i]
            }
            if extra := [cell for cell in cells[len(columns) :] if cell]:
                if columns[-1] != words:  # else they are a list that lacks its quotes
                    raise csv.Error("more cells than columns; put quotes around a list of words")
                named[words] = ", ".join(filter(None, [named.get(words), *extra]))
            yield header.line + reader.line_num, named
    except csv.Error as error:
        raise VoicegmError(f"{path}, line {header.line + reader.line_num}: {error}") from error
    for place in sorted(ignored):
        heading = header.headings[place].strip()
        which = f"the column '{heading}'" if heading else f"column {place + 1}, with no heading,"
        _warn(f"{path}: {which} is ignored. Those that are read: {shape.spell_all()}")


def _gather(cells: Iterable[tuple[str | None, str]]) -> dict[str, str]:
    """Put cells under their columns. Those that share one each get a line of it."""
    named: dict[str, str] = {}
    for column, cell in cells:
        if column and cell:
            named[column] = f"{named[column]}\n{cell}" if column in named else cell
    return named


def _text_rows(path: Path, lines: list[str], after: int, shape: Shape) -> Iterator[_Row]:
    key, rest = [*shape.columns][:2]
    texts = {
        number: text
        for number, line in enumerate(lines[after:], after + 1)
        if split(text := line.partition("#")[0].strip(' \t,;"'))
    }
    if shape.required == 1:
        numbered = without_numbers(texts)
    elif _mostly(texts, [n for n in texts if ":" in lines[n - 1]]):
        numbered = {}
    else:  # a numbered deck: each number is a card's id
        found = ((number, _NUMBERED.match(text)) for number, text in texts.items())
        numbered = {number: f"{m[1]}: {m.string[m.end() :]}" for number, m in found if m}
        if not _mostly(texts, numbered):
            raise VoicegmError(
                f"{path} has no header row with the columns {key} and {rest}. "
                f"Those that are read: {shape.spell_all()}"
            )
    begun, last = False, max(texts, default=0)
    for number, text in texts.items():
        first, colon, second = _part(numbered.get(number, text))
        longest = max(len(split(part)) for part in first.split(","))
        set_apart = not split("".join(lines[number : number + 1])) and number != last
        announces = not second.strip() and (colon or (longest > 1 and shape.match(first)))
        title = longest > 2 or announces or (not second.strip() and longest > 1 and set_apart)
        if numbered and _mostly(texts, numbered):
            title = number not in numbered
        if fold(first) == "version" and second.strip().isdigit():
            yield from [(number, {"version": second})] if second.strip() != _VERSION else []
        elif begun or not (title or (shape.required > 1 and not colon)):
            begun = True
            yield number, {key: first, rest: second}
        elif not (set_apart or announces):
            _warn(f"{path}, line {number}: '{text[:60]}' is taken for a title, and ignored")


def without_numbers(texts: Mapping[int, str]) -> dict[int, str]:
    """Give the lines of a list that begin with their number, without it."""
    counted = {line: found for line, text in texts.items() if (found := _COUNTED.match(text))}
    # A bare number may be a word, as in "1789: révolution", unless the list counts up from 1.
    if len(counted) < 2 or [int(found[1]) for found in counted.values()][:2] not in (
        [0, 1],
        [1, 2],
    ):
        counted = {}
    counted |= {line: found for line, text in texts.items() if (found := _NUMBERED.match(text))}
    return {line: texts[line][found.end() :].lstrip(' "') for line, found in counted.items()}


def _mostly(texts: Sized, some: Sized) -> bool:
    return len(some) * 2 > len(texts)


def _part(line: str) -> tuple[str, str, str]:
    separator = next((s for s in ":\t;" if s in line), ":")
    return line.partition(separator)


def _yaml_rows(path: Path, shape: Shape) -> Iterator[_Row]:
    root = yamlfile.nodes(path)
    if isinstance(root, yaml.MappingNode):
        parts = {fold(_text(name)): node for name, node in root.value}
        if "version" in parts and _text(parts["version"]) != _VERSION:
            yield parts["version"].start_mark.line + 1, {"version": _text(parts["version"])}
        lists = [name for name in shape.lists if isinstance(parts.get(name), yaml.SequenceNode)]
        if sections := [name for name in parts if name in (*shape.sections, *lists)]:
            for name in parts:
                if name not in (*sections, "version"):
                    known = ", ".join([*shape.sections, *shape.lists])
                    _warn(f"{path}: the key '{name}' is ignored. Those that are read: {known}")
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
        headings = [_text(name) for name, _ in entry.value]
        if unknown := [heading for heading in headings if not shape.match(heading)]:
            where = f"{path}, line {entry.start_mark.line + 1}"
            raise VoicegmError(
                f"{where}: an entry can hold only {shape.spell_all()}, and not '{unknown[0]}'"
            )
        columns = shape.assign(headings)
        for heading, column_ in zip(headings, columns, strict=True):
            if column_ is None:
                _warn(f"{path}: '{heading}' is ignored where another key says the same")
        return _gather(zip(columns, (_text(value) for _, value in entry.value), strict=True))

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
    return ", ".join(item.value for item in node.value if isinstance(item, yaml.ScalarNode))
