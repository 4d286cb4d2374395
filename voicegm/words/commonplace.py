"""The words that do not count in a triple."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import plain


@cache
def commonplace(lang: str) -> frozenset[str]:
    """Give the lemmas of colours, of shapes, and of "thing" and its like."""
    return frozenset(map(plain, data.read(f"{lang}/language")["commonplace"].split()))
