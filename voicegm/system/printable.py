"""Text that is safe to write to a terminal."""

import unicodedata


def printable(text: str) -> str:
    """Strip a text of control characters, which a terminal would obey."""
    return "".join(c if c == "\n" or unicodedata.category(c)[0] != "C" else " " for c in text)
