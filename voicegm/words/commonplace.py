"""The words that fit too many cards to count in a triple."""

from collections import Counter
from collections.abc import Sequence

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words.deck import Face

_SHARE = 0.05  # of the faces
_FEWEST = 7  # faces, so that a word on one table's worth of cards never is one


def commonplace(faces: Sequence[Face], dictionary: Dictionary) -> frozenset[str]:
    """Give the lemmas of colours, shapes, "objet", and any word on a large share of this deck."""
    counts = Counter(word for face in faces for word in {*map(plain, face.words)})
    frequent = {word for word, n in counts.items() if n >= max(_FEWEST, _SHARE * len(faces))}
    return frozenset({*data.read(f"{dictionary.lang}/language")["commonplace"].split(), *frequent})
