"""The words that come to mind first on each face of our deck."""

from functools import cache

from voicegm.language import data
from voicegm.language.spelling import plain
from voicegm.words.commonplace import commonplace
from voicegm.words.deck import built_in

_FIRST, _NAMES = 5, 4  # words


@cache
def obvious_words(lang: str) -> dict[str, tuple[str, ...]]:
    """Rank each face's words: its first five, its other names, the next five, then its usual ones.

    Colours and shapes are left out of the last, since no triple may hold them.
    """
    written, found = data.read(f"{lang}/obvious")["faces"], {}
    for face in built_in(lang).faces:
        first = written[face.id].split()
        usual = (w for w in face.usual if w in face.words and plain(w) not in commonplace(lang))
        found[face.id] = (*dict.fromkeys([*first[:_FIRST], *face.words[:_NAMES], *first, *usual]),)
    return found
