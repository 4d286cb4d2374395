"""People's first names: our own short list, and the longer ones of the Faker package."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import fold
from voicegm.system import outside_data


@cache
def first_names(lang: str) -> tuple[str, ...]:
    regions = data.read(f"{lang}/first-names")["regions"].split()
    lists = (outside_data.read("faker", f"{region}.txt").decode() for region in regions)
    found = (name for names in lists for name in names.split("\n"))
    return tuple(dict.fromkeys([*data.first_names(lang), *(n for n in found if n.isalpha())]))


def is_first_name(word: str, lang: str) -> bool:
    return fold(word) in _folded(lang)


@cache
def _folded(lang: str) -> frozenset[str]:
    return frozenset(map(fold.__wrapped__, first_names(lang)))


def titles(lang: str) -> list[str]:
    return list(data.read(f"{lang}/first-names")["titles"].split())


def is_a_title(word: str, lang: str) -> bool:
    return fold(word) in _folded_titles(lang)


@cache
def _folded_titles(lang: str) -> frozenset[str]:
    return frozenset(map(fold, titles(lang)))


def stands_alone(title: str, lang: str) -> bool:
    """Tell whether a family title is one that no first name follows, such as Maman."""
    return fold(title) in map(fold, data.read(f"{lang}/first-names")["alone"].split())
