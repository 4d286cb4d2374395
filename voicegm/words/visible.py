"""Whether a word names something that can be seen on a face."""

from rapidfuzz import process
from rapidfuzz.distance import OSA

from voicegm.language import things
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain, split
from voicegm.words.deck import Face
from voicegm.words.meaning import Meaning
from voicegm.words.plausible import Plausibility
from voicegm.words.verdict import Answer, Verdict, verdict

_SHORTEST_TYPO = 5  # letters


class Visibility:
    def __init__(self, dictionary: Dictionary, meaning: Meaning | None) -> None:
        self._dictionary, self._plausibility = dictionary, Plausibility(dictionary, meaning)
        self._lemmas: dict[tuple[str, ...], frozenset[str]] = {}

    def judge(self, face: Face, word: str) -> Verdict:
        details = {"word": word, "card": face.name}
        lemmas = self._dictionary.lemmas(word)
        if face.absent:  # ours has rare words, of which the dictionary may know only the plural
            lemmas |= {plain(word).removesuffix("s")}
        # The dictionary takes "princesse" for a form of "prince", who is not on her card.
        if lemmas & self._lemmas_of(face.words) and word.lower() not in face.absent:
            return verdict("yes", "visible", **details)
        if " " in plain(word) and (answer := self._thing(face, word)):
            return verdict(answer, "visible" if answer == "yes" else "maybe_visible", **details)
        if not lemmas & self._lemmas_of(face.absent) and self._is_close(face, word):
            return verdict("unsure", "maybe_visible", **details)
        return verdict("no", "not_visible", **details)

    def _thing(self, face: Face, name: str) -> Answer | None:
        """Judge a name of several words. It is seen if the card is called so, or shows its kind."""
        known, key = self._dictionary, things.singular(name)
        if any(f" {key} " in f" {things.singular(text)} " for text in (face.name, *face.words)):
            return "yes"
        # A deck's file parts its words at every space, and drops the articles.
        listed = " ".join(part for part in known.words(name) if plain(part) not in known.articles)
        if f" {things.singular(listed)} " in f" {things.singular(' '.join(face.words))} ":
            return "yes"
        if things.is_unlike_its_head(name, known.lang) or "-" in name:
            return None
        parts = [part for part in known.words(name) if plain(part) not in known.fillers]
        seen = [bool(known.lemmas(part) & self._lemmas_of(face.words)) for part in parts]
        described = f" {key} " in f" {things.singular(' '.join(split(face.description)))} "
        if described or all(seen):
            return "yes"
        return "unsure" if any(seen) else None

    def _is_close(self, face: Face, word: str) -> bool:
        # A user's face has no list of what only tempts, so plausibility would let associations in.
        return self._is_a_slip(face, word) or (
            bool(face.absent) and self._plausibility.may_show(face, word)
        )

    def _is_a_slip(self, face: Face, word: str) -> bool:
        if len(word) < _SHORTEST_TYPO or self._dictionary.spelling(word) is not None:
            return False
        return bool(
            process.extractOne(
                word, face.words, scorer=OSA.distance, processor=fold, score_cutoff=1
            )
        )

    def _lemmas_of(self, words: tuple[str, ...]) -> frozenset[str]:
        if words not in self._lemmas:
            self._lemmas[words] = frozenset().union(*map(self._dictionary.lemmas, words))
        return self._lemmas[words]
