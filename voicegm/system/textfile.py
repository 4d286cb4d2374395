"""Text as people really save it, whatever the editor or spreadsheet."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from io import RawIOBase
from pathlib import Path

from voicegm.errors import VoicegmError

_LARGEST = 20_000_000  # bytes
_LARGEST_LINE = 2_000_000  # of a stream
_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)  # around a list pasted from a chat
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
        encoding = "utf-16-be" if raw[::2].count(0) > raw[1::2].count(0) else "utf-16-le"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        # Windows and old Macs both use one byte a letter: take the one that gives more letters.
        guesses = (raw.decode(name, errors="replace") for name in ("cp1252", "mac-roman"))
        text = max(guesses, key=lambda guess: sum(map(guess.count, "éèêàâçîôûœ")))
    return tidy(text)


def tidy(text: str) -> str:
    """Compose a text's accents, drop what cannot be seen, and give it one kind of line end."""
    text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def read(path: Path, largest: int = _LARGEST) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(largest + 1)
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    if len(raw) > largest:
        raise VoicegmError(f"{path} is larger than {largest / 1_000_000:g} MB")
    text = decode(raw)
    if "\0" in text:
        raise VoicegmError(f"{path} is not text: save it as CSV or plain text")
    return _FENCE.sub("", text)


def lines(stream: RawIOBase, name: str) -> Iterator[str]:
    """Yield each line of a stream as soon as it has come."""
    rest = b""
    while chunk := stream.read(65536):
        rest += chunk
        if b"\0" not in rest:  # else UTF-16, from a file: its lines cannot be cut byte by byte
            whole, newline, rest = rest.rpartition(b"\n")
            yield from decode(whole + newline).split("\n")[:-1]
        if len(rest) > _LARGEST_LINE:
            raise VoicegmError(f"{name} has no end of line in {_LARGEST_LINE // 1_000_000} MB")
    yield from decode(rest).splitlines()
