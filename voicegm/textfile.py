"""Text as people really save it, whatever the editor or spreadsheet."""

import codecs
import csv
import io
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold

_LARGEST = 20_000_000  # bytes
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\x1a")) | dict.fromkeys(
    map(ord, "\xa0\u202f"), " "
)


def decode(raw: bytes) -> str:
    encoding = next((name for mark, name in _MARKS if raw.startswith(mark)), "utf-8")
    if encoding == "utf-8" and raw.count(0) > len(raw) / 3:
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        # Windows and old Macs both use one byte a letter: take the one that gives more letters.
        guesses = (raw.decode(name, errors="replace") for name in ("cp1252", "mac-roman"))
        text = max(guesses, key=lambda guess: sum(map(guess.count, "éèêàâçîôûœ")))
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(_LARGEST + 1)
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    if len(raw) > _LARGEST:
        raise VoicegmError(f"{path} is larger than {_LARGEST // 1_000_000} MB")
    text = decode(raw)
    if "\0" in text:
        raise VoicegmError(f"{path} is not text: save it as CSV or plain text")
    return text


def read_table(
    path: Path, columns: Mapping[str, Sequence[str]], required: Sequence[str]
) -> Iterator[tuple[int, dict[str, str], list[str]]]:
    """Each row under the header: its line, its cells by column, and those past the last column.

    `columns` gives each column's accepted headings. The header is the first row that has the
    `required` ones, under any separator; what lies above it is a title.
    """
    text = read(path)
    names = {heading: column for column, headings in columns.items() for heading in headings}
    for separator in ",;\t|":
        rows = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
        header: list[str | None] = []
        try:
            for row in rows:
                found = [names.get(fold(cell)) for cell in row]
                if set(required) <= set(found):
                    header = found[: max(i for i, cell in enumerate(row) if cell.strip()) + 1]
                    if twice := [name for name in columns if header.count(name) > 1]:
                        raise VoicegmError(f"{path} has two '{twice[0]}' columns")
                elif header and any(cells := [cell.strip() for cell in row]):
                    named = {name: cell for name, cell in zip(header, cells, strict=False) if name}
                    yield rows.line_num, named, [cell for cell in cells[len(header) :] if cell]
        except csv.Error as error:
            if header:
                raise VoicegmError(f"{path}, line {rows.line_num}: {error}") from error
        if header:
            return
    raise VoicegmError(f"{path} has no header row with the columns {' and '.join(required)}")
