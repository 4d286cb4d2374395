"""The words that the example lines show to be something else than a clue when said alone."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import fold, split


def is_a_remark(word: str, lang: str) -> bool:
    return fold(word) in _remarks(lang)


@cache
def _remarks(lang: str) -> frozenset[str]:
    files = (data.read(f"{lang}/examples/{name}") for name in data.names_in(f"{lang}/examples"))
    groups = (group for file in files for group in file["examples"])
    when = {"any", "play", "linq", "clue", "given"}
    lines = (g["lines"].splitlines() for g in groups if not when.isdisjoint(g["when"].split()))
    short = (line for each in lines for line in each if "{" not in line and line.count(" ") < 2)
    return frozenset(fold(words[0]) for words in map(split, short) if len(words) == 1)
