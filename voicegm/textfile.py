"""Text as people really save it, whatever the editor or spreadsheet."""

import codecs
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import yaml

from voicegm.errors import VoicegmError

T = TypeVar("T")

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


def read_yaml(path: Path, parse: Callable[[str], T]) -> T:
    try:
        return parse(read(path).expandtabs())  # YAML forbids tabs, but editors put them
    except (yaml.YAMLError, RecursionError, ValueError) as error:
        mark = getattr(error, "problem_mark", None)
        where = f"{path}, line {mark.line + 1}" if mark else path
        cause = getattr(error, "problem", None) or "it cannot be read"
        raise VoicegmError(f"{where}: not valid YAML: {cause}") from error
