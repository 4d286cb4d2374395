"""A spreadsheet's `.xlsx` file, as the lines that it would give if it were saved as text."""

import csv
import io
import logging
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.system import textfile

_LARGEST = 50_000_000  # bytes, once unzipped
_MOST_ROWS = 1_048_576  # all that Excel has
_MOST_CELLS = 5_000_000
_warn = logging.getLogger("voicegm").warning


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in (".xlsx", ".xlsm") and zipfile.is_zipfile(path)


def read(path: Path, wanted: Callable[[str], bool] = bool) -> str:
    """Give a sheet as text, with a line for each row and tabs between cells.

    It is the first whose text is `wanted`, or else the first that holds anything.
    """
    try:
        with warnings.catch_warnings(action="ignore"):  # about styles, which do not matter here
            sheets = {name: textfile.tidy(text) for name, text in _sheets(path) if text.strip()}
    except VoicegmError:
        raise
    except Exception as error:  # the zip and XML readers' errors have no common base
        raise VoicegmError(f"{path} is damaged: save it again, or as CSV") from error
    chosen = next((name for name in sheets if wanted(sheets[name])), next(iter(sheets), ""))
    for name in sheets:
        if name != chosen:
            _warn(f"{path}: the sheet '{name}' is ignored, since only '{chosen}' is read")
    return sheets.get(chosen, "")


def _sheets(path: Path) -> Iterator[tuple[str, str]]:
    import openpyxl

    with path.open("rb") as file:
        parts = zipfile.ZipFile(file).infolist()
        if sum(part.file_size for part in parts if "/media/" not in part.filename) > _LARGEST:
            raise VoicegmError(f"{path} is larger than {_LARGEST // 1_000_000} MB once unzipped")
        if any("/media/" in part.filename for part in parts):
            _warn(f"{path}: the pictures inside it are ignored; a deck names its pictures' files")
        book = openpyxl.load_workbook(file, read_only=True, data_only=True)
        for sheet in sorted(book.worksheets, key=lambda sheet: sheet.sheet_state != "visible"):
            sheet.reset_dimensions()  # some programs write wrong ones
            yield sheet.title, _text(path, sheet.iter_rows(values_only=True))


def _text(path: Path, rows: Iterable[tuple[object, ...]]) -> str:
    text, cells = io.StringIO(), 0
    writer = csv.writer(text, delimiter="\t", lineterminator="\n")
    for row in islice(rows, _MOST_ROWS):
        cells += len(row)
        if cells > _MOST_CELLS or text.tell() > _LARGEST:
            raise VoicegmError(
                f"{path}: a sheet can have {_MOST_CELLS:,} cells "
                f"and {_LARGEST:,} characters at most"
            )
        written = [_cell(value) for value in row]
        writer.writerow(written if any(written) else [])
    return text.getvalue()


def _cell(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    # Unicode's line separator keeps a row on one line, so that messages give its true number.
    return "" if value is None else "\u2028".join(str(value).splitlines())
