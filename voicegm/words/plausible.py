"""Whether a face of our deck may show a word that it does not list."""

from collections.abc import Iterator
from functools import cache

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain
from voicegm.words import associations
from voicegm.words.deck import Face, built_in
from voicegm.words.meaning import Meaning

_SHORTEST_ROOT = 4  # letters
_MAIN = 12  # a face's first words name the thing and its main parts
_NEAR, _LEAN = 0.68, 0.1  # cosines: with a main word, and beyond the nearest absent one
_COMMON = 10.0  # per million: so common a word would be listed, if it were seen


class Plausibility:
    def __init__(self, dictionary: Dictionary, meaning: Meaning | None) -> None:
        self._dictionary, self._meaning = dictionary, meaning
        self._written = data.read(f"{dictionary.lang}/plausible")
        self._details: dict[tuple[str, ...], frozenset[str]] = {}

    def may_show(self, face: Face, word: str) -> bool:
        """Tell whether a word is a detail of such a thing, or another way to say a listed one."""
        lemmas = self._dictionary.lemmas(word)
        if not lemmas.isdisjoint(self._details_of(face.words)):
            return True
        roots = {root for lemma in lemmas for root in self._roots(lemma)}
        if roots and not roots.isdisjoint(fold(listed) for listed in face.words):
            return True
        return self._is_near(face, word)

    def _details_of(self, words: tuple[str, ...]) -> frozenset[str]:
        if words not in self._details:
            beside = (self._written["beside"].get(word, "") for word in words)
            written = " ".join((self._written["anywhere"], *beside))
            self._details[words] = frozenset(map(plain, written.split()))
        return self._details[words]

    def _roots(self, word: str) -> Iterator[str]:
        """Guess what a pet name or an adjective is made from: "pattounette" from "patte"."""
        for suffix in self._written["suffixes"].split():
            root = fold(word.removesuffix(suffix))
            if word.endswith(suffix) and len(root) >= _SHORTEST_ROOT:
                yield from (root, f"{root}e", root[:-1] if root[-1] == root[-2] else root)

    def _is_near(self, face: Face, word: str) -> bool:
        """Vectors put associations and like things as near as synonyms: known ones are barred."""
        meaning = self._meaning
        if meaning is None or self._dictionary.per_million(word) >= _COMMON:
            return False
        near = meaning.closeness(word, meaning.vectors(face.words[:_MAIN]))
        if near is None or near < _NEAR:
            return False
        lang, lemmas = self._dictionary.lang, self._dictionary.lemmas(word)
        known = map(plain, associations.near(face.words[:1], lang))
        if not (lemmas.isdisjoint(known) and lemmas.isdisjoint(_other_things(lang))):
            return False
        return near >= (meaning.closeness(word, meaning.vectors(face.absent)) or 0.0) + _LEAN


@cache
def _other_things(lang: str) -> frozenset[str]:
    """Name the animals, the foods and the subjects of our cards: a pear is near an apple."""
    kinds = (data.read(f"{lang}/themes/{theme}")["fits"] for theme in ("animal", "comestible"))
    subjects = (face.words[0] for face in built_in(lang).faces)
    return frozenset(map(plain, (*" ".join(kinds).split(), *subjects)))
