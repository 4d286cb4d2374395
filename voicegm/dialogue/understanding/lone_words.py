"""What the example lines show of words that are said alone."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from typing import Any

from voicegm.hearing.biasing import CAPTION
from voicegm.language import data, dictionary
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain, split

_OFTEN = 2  # lines


def is_a_remark(word: str, lang: str) -> bool:
    """Tell whether a word is something else than a clue when it is said alone."""
    return plain(dictionary.load(lang).spelling(word) or word) in _remarks(lang)


def leads_to_a_clue(word: str, lang: str) -> bool:
    """Tell whether players say this word around their clue, as they do "maybe"."""
    return _around_clues(lang)[fold(word)] >= _OFTEN


def may_mean(text: str, intent: str, known: Dictionary) -> bool:
    """Tell whether a text may have this intent. A lone noun has it only if a line shows it so."""
    words = {word for word in split(text) if fold(word) not in known.fillers}
    if len(words) != 1:
        return True
    word = words.pop()
    if fold(word) in _meaning(known.lang, intent):
        return True
    spelling = known.spelling(word)
    return spelling is not None and not known.is_name_of_something(spelling)


@cache
def _remarks(lang: str) -> frozenset[str]:
    when = {"any", "play", "linq", "clue", "given"}
    groups = (group for group in _groups(lang) if not when.isdisjoint(group["when"].split()))
    alone = (words[0] for words in _short_lines(groups) if len(words) == 1)
    return frozenset(plain(dictionary.load(lang).spelling(word) or word) for word in alone)


@cache
def _around_clues(lang: str) -> Counter[str]:
    lines = (group["lines"] for group in _groups(lang) if group["intent"] == "clue")
    return Counter(map(fold, split(" ".join(lines))))


@cache
def _meaning(lang: str, intent: str) -> frozenset[str]:
    groups = (group for group in _groups(lang) if group["intent"] == intent)
    return frozenset(fold(words[0]) for words in _short_lines(groups) if len(set(words)) == 1)


def _groups(lang: str) -> Iterator[Any]:
    for name in data.names_in(f"{lang}/examples"):
        yield from data.read(f"{lang}/examples/{name}")["examples"]


def _short_lines(groups: Iterable[Any]) -> Iterator[list[str]]:
    lines = (line for group in groups for line in group["lines"].splitlines())
    short = (line for line in lines if "{" not in line and line.count(" ") < 2)
    return (split(line) for line in short if not CAPTION.fullmatch(line))
