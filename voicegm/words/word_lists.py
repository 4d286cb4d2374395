"""The words of one cell of a user's file, where a name such as "sac à dos" stays whole."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import takewhile
from typing import NamedTuple

from voicegm.language import data, things
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain, split

_LONGEST_NAME = 6  # words; more are a list that is parted by spaces


class Entry(NamedTuple):
    text: str
    parts: tuple[str, ...] = ()  # those of its words that name it too: "sac" for "sac à dos"
    loose: bool = False  # its words have no link, so they may as well be two things

    @property
    def words(self) -> tuple[str, ...]:
        return (self.text, *self.parts)


def entries(cell: str, dictionary: Dictionary) -> Iterator[Entry]:
    """Cut a cell at its commas. A line that has none is cut at its spaces, unless it is a name."""
    for line in cell.lower().splitlines():
        pieces = [piece for piece in re.split(r"[,;|]", line) if split(piece)]
        for piece in pieces:
            yield from _piece(dictionary.words(piece), dictionary, alone=len(pieces) == 1)


def _piece(words: list[str], dictionary: Dictionary, *, alone: bool) -> list[Entry]:
    lang = dictionary.lang
    apart = [word for word in words if plain(word) not in dictionary.articles]
    singly = [Entry(word) for word in words if split(word) == [word]]  # all but "l'"
    if not 1 < len(apart) <= _LONGEST_NAME:
        return singly
    words = words[words.index(apart[0]) :]
    name = " ".join(words).replace("' ", "'")
    head = [*takewhile(lambda word: plain(word) not in _links(lang), words)]
    linked = 0 < len(head) < len(words) - 1
    compound = name in dictionary or things.is_unlike_its_head(name, lang)
    if alone and not (linked and (compound or things.singular(name) in _things(lang))):
        return singly
    if compound:
        return [Entry(name)]
    if linked:
        # "étoile de mer rouge" is the name "étoile de mer", and a word that stands by itself.
        last = words[-2] in apart and plain(words[-2]) not in _links(lang)
        if last and len(words) > len(head) + 2:
            inner = (w for e in _piece(words[:-1], dictionary, alone=False) for w in e.words)
            return [Entry(name, (*inner, words[-1]))]
        return [Entry(name, tuple(word for word in head if word in apart))]
    if len(words) == 2:
        return [Entry(name, tuple(words), loose=True)]
    return singly


@cache
def _links(lang: str) -> frozenset[str]:
    return frozenset(data.read(f"{lang}/language")["links"].split())


@cache
def _things(lang: str) -> frozenset[str]:
    return frozenset(map(things.singular, things.names(lang)))
