"""Things with names of several words, such as "canne à pêche"."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import fold


@cache
def names(lang: str) -> tuple[str, ...]:
    lists = data.read(f"{lang}/things")
    return tuple(dict.fromkeys([*lists["things"].splitlines(), *lists["unlike"].splitlines()]))


def is_unlike_its_head(name: str, lang: str) -> bool:
    """Tell whether a thing is no kind of its main word: a "pomme de terre" is no "pomme"."""
    return singular(name) in _unlike(lang)


def singular(name: str) -> str:
    """Give a key that the singular and the plural of a name share."""
    return " ".join(word.rstrip("sx") for word in fold(name).replace("'", " ").split())


@cache
def _unlike(lang: str) -> frozenset[str]:
    return frozenset(map(singular, data.read(f"{lang}/things")["unlike"].splitlines()))
