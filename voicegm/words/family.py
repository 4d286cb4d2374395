"""Whether a word belongs to a password's family: written lists first, then rules of derivation."""

from rapidfuzz.distance import Prefix

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.sounds import squeeze
from voicegm.language.spelling import fold, plain
from voicegm.words.verdict import Verdict, verdict

_SHORTEST_ROOT = 3
_SAFE_ROOT = 4  # shorter roots are often shared by chance
_SUSPECT_START = 5  # letters in common


class Families:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        written = data.read(f"{dictionary.lang}/passwords")["passwords"]
        self.passwords: tuple[str, ...] = tuple(written)
        self._family, self._unrelated = (
            {plain(p): set(map(plain, entry.get(key, "").split())) for p, entry in written.items()}
            for key in ("family", "unrelated")
        )
        facts = data.read(f"{dictionary.lang}/language")
        self._prefixes, self._suffixes = (
            ["", *map(squeeze, facts[key].split())] for key in ("prefixes", "suffixes")
        )

    def judge(self, password: str, word: str, *, spoken: bool = False) -> Verdict:
        names = {"password": password, "word": word}
        secret, said = self._dictionary.lemmas(password), self._dictionary.lemmas(word)
        parts = said.union(*map(self._dictionary.lemmas, plain(word).split()))
        if secret & said:
            return verdict("yes", "the_password", **names)
        if spoken and self._dictionary.sounds(password) & self._dictionary.sounds(word):
            return verdict("unsure", "sounds_alike", **names)
        if _written(self._unrelated, secret, said):
            return verdict("no", "other_family", **names)
        conjugated = parts | self._dictionary.lemmas(word, verbs=True)
        if secret & parts or _written(self._family, secret, conjugated):
            return verdict("yes", "same_family", **names)
        listed = not secret.isdisjoint(self._family)
        root = max(map(len, self._roots(secret) & self._roots(conjugated)), default=0)
        if root >= _SAFE_ROOT and not listed:
            return verdict("yes", "same_family", **names)
        if root >= _SAFE_ROOT or (
            not listed and (root or Prefix.similarity(fold(password), fold(word)) >= _SUSPECT_START)
        ):
            return verdict("unsure", "maybe_family", **names)
        return verdict("no", "other_family", **names)

    def _roots(self, words: frozenset[str]) -> set[str]:
        roots = {
            word.removeprefix(prefix).removesuffix(suffix)
            for word in (squeeze(fold(w)) for w in words)
            for prefix in self._prefixes
            for suffix in self._suffixes
        }
        return {root for root in roots if len(root) >= _SHORTEST_ROOT}


def _written(lists: dict[str, set[str]], one: frozenset[str], other: frozenset[str]) -> bool:
    """Whether either word is on the other's list."""
    return any(b & lists.get(w, set()) for a, b in ((one, other), (other, one)) for w in a)
