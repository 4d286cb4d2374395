"""Forms of a text that make spellings comparable."""

import re
import unicodedata
from functools import lru_cache

_PLAIN = str.maketrans({"œ": "oe", "æ": "ae", "’": "'", "ʼ": "'", "‐": " ", "‑": " ", "-": " "})
_ACCENT = re.compile("[\u0300-\u036f]")
_WORD = re.compile(r"[^\W_]+(?:[-‐‑'’ʼ][^\W_]+)*")


@lru_cache(maxsize=16384)
def plain(text: str) -> str:
    """Put a text in lower case, with its accents. Hyphens become spaces, as speech has neither."""
    return " ".join(unicodedata.normalize("NFC", text).lower().translate(_PLAIN).split())


@lru_cache(maxsize=16384)
def fold(text: str) -> str:
    """Make a text `plain`, and take its accents off."""
    return _ACCENT.sub("", unicodedata.normalize("NFD", plain(text)))


def split(text: str) -> list[str]:
    """Cut a text into its words as they are written, without the punctuation between them."""
    return _WORD.findall(unicodedata.normalize("NFC", text))


def letter(word: str, position: int = 0) -> str:
    """Give a word's letter for INICIO, or "" where the word is too short to have it."""
    return "".join(c for c in fold(word) if c.isalnum())[position : position + 1]
