"""What an ordinary drawing of a thing shows."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from voicegm.language import data
from voicegm.language.spelling import plain


class Subject(NamedTuple):
    kinds: frozenset[str]  # its own, without those that they belong to
    shows: tuple[str, ...]  # its names first
    evokes: tuple[str, ...]


@cache
def subjects(lang: str) -> dict[str, Subject]:
    """Give each subject under each of its names, in their plain form."""
    written = data.read(f"{lang}/subjects")
    found: dict[str, Subject] = {}
    for name, entry in written["subjects"].items():
        names = (name, *entry.get("also", "").split())
        shows = (*dict.fromkeys([*names, *_shown(entry, written["kinds"])]),)
        kinds, evokes = (entry.get(key, "").split() for key in ("is", "evokes"))
        found |= dict.fromkeys(map(plain, names), Subject(frozenset(kinds), shows, (*evokes,)))
    return found


def _shown(entry: Mapping[str, str], kinds: Mapping[str, Any]) -> list[str]:
    inherited = (_shown(kinds[kind], kinds) for kind in entry.get("is", "").split())
    return [*entry.get("shows", "").split(), *(word for words in inherited for word in words)]
