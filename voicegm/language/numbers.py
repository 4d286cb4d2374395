"""Numbers up to 99, in digits or in words."""

import re

from voicegm.language import data
from voicegm.language.spelling import fold


def last_number(text: str, lang: str) -> int | None:
    """Give a text's last number in digits, or else the sum of its last run of number words."""
    if digits := re.findall(r"\d{1,9}", text):
        return int(digits[-1])
    values: dict[str, str] = data.read(f"{lang}/language")["numbers"]
    word = rf"\b(?:{'|'.join(sorted(values, key=len, reverse=True))})\b"
    runs = re.findall(rf"{word}(?: (?:et )?{word})*", fold(text))
    return sum(int(values[each]) for each in re.findall(word, runs[-1])) if runs else None
