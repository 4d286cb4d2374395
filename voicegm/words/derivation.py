"""Whether two words that no written family joins are related all the same."""

from collections.abc import Callable, Iterable

from rapidfuzz.distance import Prefix

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.sounds import squeeze
from voicegm.language.spelling import fold
from voicegm.words.meaning import Meaning
from voicegm.words.verdict import Answer

_SHORTEST_ROOT = 3  # letters
_SAFE_ROOT = 5  # shorter ones are often shared by chance
_SHARED_START = 4
_CLOSE, _FAR = 0.5, 0.3  # cosines between the words' vectors


class Derivation:
    def __init__(self, dictionary: Dictionary, meaning: Meaning | None) -> None:
        self._dictionary, self._meaning = dictionary, meaning
        facts = data.read(f"{dictionary.lang}/language")
        self._prefixes, self._suffixes = (
            ["", *map(squeeze, facts[key].split())] for key in ("prefixes", "suffixes")
        )

    def relates(
        self, one: frozenset[str], other: frozenset[str], heads: Callable[[Iterable[str]], set[str]]
    ) -> Answer:
        """Tell whether two words, given as their lemmas, are of one family.

        `heads` gives the written families of some words.
        """
        bases = [self._bases(words) for words in (one, other)]
        derived = bool(bases[0] & bases[1] or heads(bases[0]) & heads(bases[1]))
        root = max(map(len, self._roots(one) & self._roots(other)), default=0)
        start = max(Prefix.similarity(a, b, processor=fold) for a in one for b in other)
        if not (derived or root or start >= _SHARED_START):
            return "no"
        closeness = self._closeness(one, other)
        close = closeness is not None and closeness >= _CLOSE
        far = closeness is not None and closeness < _FAR
        if heads(one) and heads(other):  # both are written, and apart
            return "unsure" if (derived and not far) or (root and close) else "no"
        if derived or (root and close):
            return "yes"
        if root >= _SAFE_ROOT:
            return "unsure" if far else "yes"
        return "unsure" if close or (root > _SHORTEST_ROOT and not far) else "no"

    def _bases(self, words: frozenset[str]) -> set[str]:
        """Give the words, what they come from, and what that comes from."""
        found = set(words)
        for _ in range(2):
            found |= {base for word in found for base in self._dictionary.bases(word)}
        return found

    def _roots(self, words: frozenset[str]) -> set[str]:
        stems = {squeeze(fold(w)).removeprefix(p) for w in words for p in self._prefixes}
        roots = {stem.removesuffix(suffix) for stem in stems for suffix in self._suffixes}
        return {root for root in roots if len(root) >= _SHORTEST_ROOT}

    def _closeness(self, one: frozenset[str], other: frozenset[str]) -> float | None:
        if self._meaning is None:
            return None
        others = self._meaning.vectors(other)
        known = (self._meaning.closeness(word, others) for word in one)
        return max((cosine for cosine in known if cosine is not None), default=None)
