"""How much one word brings another to mind: written lists first, then vectors if there are any."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import cache, lru_cache

import numpy as np

from voicegm.language import data, dictionary
from voicegm.language.spelling import plain
from voicegm.words.meaning import Meaning, Vectors

_Spread = dict[str, float]

_KIN = 0.7  # how far a word stands for another of its family
_SHARED = 0.4  # what one associate in common is worth, beside a direct link's 1
_FAINT = 0.1  # and the most that a chain of three links is
_UNRELATED, _SYNONYM = 0.2, 0.9  # cosines
_KEPT = 4096  # words


class Associations:
    def __init__(self, lang: str, meaning: Meaning | None) -> None:
        self.clues, self.oblique = written(lang), written(lang, "oblique")
        self._dictionary, self._meaning = dictionary.load(lang), meaning
        self._links, self._kin = _links(lang), _kin(lang)
        self._spreads = lru_cache(_KEPT)(self._spread)
        self._vectors = lru_cache(_KEPT)(self._vector)

    def closeness(self, one: str, other: str) -> float:
        """Rate how close two words are, from 0 for unrelated or unknown ones to 1."""
        (own, near, far), (theirs, their_near, _) = self._spreads(one), self._spreads(other)
        direct = max(_overlap(own, theirs), _overlap(near, theirs))
        shared = 1 - math.pow(1 - _SHARED, _overlap(near, their_near))
        faint = _FAINT * math.tanh(_overlap(far, their_near))
        doubt = (1 - min(direct, 1)) * (1 - shared) * (1 - faint)
        return 1 - doubt * (1 - self._by_vectors(one, other))

    def around(self, word: str) -> Collection[str]:
        """List the words that the written lists link with this one."""
        return self._spreads(word)[1].keys()

    def ranking(self, words: Sequence[str]) -> Callable[[str], list[str]]:
        """Prepare a quick way to sort these words by their closeness to another."""
        vectors = [self._vector(word) for word in words]
        known = [i for i, vector in enumerate(vectors) if vector is not None]
        table, keys = np.array([v for v in vectors if v is not None]), [*map(plain, words)]

        def ranked(word: str) -> list[str]:
            near = self.around(word)
            shared = Counter(link for associate in near for link in self._links[associate])
            scores = np.array([(key in near) + 1 - (1 - _SHARED) ** shared[key] for key in keys])
            if known and (vector := self._vectors(word)) is not None:
                scores[known] += np.maximum(np.einsum("ij,j->i", table, vector) - _UNRELATED, 0)
            # Ties are broken without favour, or all unknown passwords would get the same word.
            luck = np.random.default_rng([*word.encode()]).random(len(words))
            return [words[i] for i in np.lexsort((luck, -scores))]

        return ranked

    def _by_vectors(self, one: str, other: str) -> float:
        first, second = self._vectors(one), self._vectors(other)
        if first is None or second is None:
            return 0.0
        return max(0.0, min(float(first @ second), _SYNONYM) - _UNRELATED)

    def _vector(self, word: str) -> Vectors | None:
        found = self._meaning.vectors([word]) if self._meaning else None
        return np.array(found[0]) if found is not None and len(found) else None

    def _spread(self, word: str) -> tuple[_Spread, _Spread, _Spread]:
        """Give the listed words that a word stands for, then those one and two links away."""
        lemmas = sorted(self._dictionary.lemmas(word, verbs=plain(word) not in self._links))
        own = {lemma: 1.0 for lemma in (plain(word), *lemmas) if lemma in self._links}
        own = own or {kin: _KIN for lemma in lemmas for kin in self._kin.get(lemma, ())}
        near = self._step(own)
        return own, near, self._step(near)

    def _step(self, words: _Spread) -> _Spread:
        reached: _Spread = {}
        for word, weight in words.items():
            for link in self._links[word]:
                reached[link] = max(weight, reached.get(link, 0.0))
        return reached


@cache
def written(lang: str, kind: str = "associations") -> dict[str, tuple[str, ...]]:
    """Give each built-in password's clues, the most telling first, or else its `oblique` ones."""
    lists = data.read(f"{lang}/associations")[kind]
    return {password: tuple(clues.split()) for password, clues in lists.items()}


@cache
def _links(lang: str) -> dict[str, list[str]]:
    links = defaultdict(list)
    for password, clues in written(lang).items():
        for clue in (*clues, *written(lang, "oblique")[password]):
            links[plain(password)].append(plain(clue))
            links[plain(clue)].append(plain(password))
    return dict(links)


@cache
def _kin(lang: str) -> dict[str, list[str]]:
    """Map each word that no list has to the listed words of its family."""
    passwords = data.read(f"{lang}/passwords")["passwords"]
    families = [f"{head} {lists.get('family', '')}" for head, lists in passwords.items()]
    kin: dict[str, list[str]] = {}
    for family in (*families, *data.read(f"{lang}/families")["families"]):
        words = [plain(word) for word in family.split()]
        if listed := [word for word in words if word in _links(lang)][:2]:
            for word in words:
                kin.setdefault(word, listed)
    return kin


def _overlap(one: _Spread, other: _Spread) -> float:
    return math.fsum(one[word] * other[word] for word in one.keys() & other.keys())
