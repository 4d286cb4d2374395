"""Whether a word belongs to a password's family: written lists first, then derivation."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words.derivation import Derivation
from voicegm.words.meaning import Meaning
from voicegm.words.verdict import Answer, Verdict, verdict

_CODES = {"yes": "same_family", "no": "other_family", "unsure": "maybe_family"}


class Families:
    def __init__(self, dictionary: Dictionary, meaning: Meaning | None) -> None:
        self._dictionary = dictionary
        self._derivation = Derivation(dictionary, meaning)
        self._families: dict[str, set[str]] = defaultdict(set)  # each word's, by their heads
        self._unrelated: dict[str, set[str]] = defaultdict(set)
        written = data.read(f"{dictionary.lang}/passwords")["passwords"]
        self.passwords: tuple[str, ...] = tuple(written)
        for password, lists in written.items():
            self.add(password, {key: words.split() for key, words in lists.items()})
        for line in data.read(f"{dictionary.lang}/families")["families"]:
            head, *others = line.split()
            self.add(head, {"family": others})

    def add(self, head: str, lists: Mapping[str, Iterable[str]]) -> None:
        """Record a password's family. One with no lists is left to the rules of derivation."""
        family, unrelated = ([*map(plain, lists.get(key, ()))] for key in ("family", "unrelated"))
        head = plain(head)
        for word in [head, *family] if family or unrelated else []:
            self._families[word].add(head)
        for word in unrelated:
            self._unrelated[head].add(word)
            self._unrelated[word].add(head)

    def judge(self, password: str, word: str, *, spoken: bool = False) -> Verdict:
        names, lemmas = {"password": password, "word": word}, self._dictionary.lemmas
        secret, said = lemmas(password), lemmas(word)
        if secret & said:
            return verdict("yes", "the_password", **names)
        # A conjugated verb stands for its infinitive, unless it is a word in its own right.
        if not self._heads(said):
            said = lemmas(word, verbs=True)
        ours, theirs = self._heads(secret), self._heads(said)
        answer: Answer
        if any(self._unrelated.get(lemma, set()) & said for lemma in secret):
            answer = "no"
        elif ours & theirs or secret & self._parts(word) or said & self._parts(password):
            answer = "yes"
        else:
            answer = self._derivation.relates(secret, said, self._heads)
        if answer != "yes" and spoken and self._sound_alike(password, word):
            return verdict("unsure", "sounds_alike", **names)
        return Verdict(answer, _CODES[answer], names)

    def _heads(self, lemmas: Iterable[str]) -> set[str]:
        return {head for lemma in lemmas for head in self._families.get(lemma, ())}

    def _parts(self, compound: str) -> set[str]:
        return {
            lemma for part in plain(compound).split() for lemma in self._dictionary.lemmas(part)
        }

    def _sound_alike(self, one: str, other: str) -> bool:
        return bool(self._dictionary.sounds(one) & self._dictionary.sounds(other))
