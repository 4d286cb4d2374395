"""The characters, places and brands that everyone knows, and the themes that they fit."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import fold
from voicegm.words.verdict import Answer


@cache
def names(lang: str) -> tuple[str, ...]:
    plain = data.read(f"{lang}/names")
    groups = data.read(f"{lang}/well-known")["groups"].values()
    grouped = (name for group in groups for name in group["names"].split(", "))
    return tuple(dict.fromkeys((*plain["single"].split(), *plain["several"], *grouped)))


def fits(name: str, theme: str, lang: str) -> Answer | None:
    """Judge a name against a built-in theme, however it is spaced. None is for an unknown one."""
    return _answers(theme, lang).get(_key(name))


@cache
def _answers(theme: str, lang: str) -> dict[str, Answer]:
    answers: dict[str, Answer] = dict.fromkeys(map(_key, names(lang)), "no")
    lists: dict[str, Answer] = {"arguable": "unsure", "fits": "yes"}  # the last wins
    for key, answer in lists.items():
        for group in data.read(f"{lang}/well-known")["groups"].values():
            if theme in group.get(key, "").split():
                answers |= dict.fromkeys(map(_key, group["names"].split(", ")), answer)
    return answers


def _key(name: str) -> str:
    return "".join(filter(str.isalnum, fold(name)))
