"""The words that some public words bring to mind, which hearing may expect."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cache

from voicegm.language import data

_MOST = 120


def near(words: Iterable[str], lang: str) -> tuple[str, ...]:
    """List the words that share a list of associations with one of these, the latest first.

    The password that heads a list is never among them.
    """
    lists = _lists(lang)
    found = (other for word in reversed([*words]) for other in lists.get(word.lower(), ()))
    return tuple(dict.fromkeys(found))[:_MOST]


@cache
def _lists(lang: str) -> dict[str, list[str]]:
    by_word: dict[str, list[str]] = defaultdict(list)
    for password, written in data.read(f"{lang}/associations")["associations"].items():
        for word in (password, *written.split()):
            by_word[word] += written.split()
    return dict(by_word)
