"""The judges' verdicts on a claim, and what can still be claimed."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, product

from voicegm.games.base import Refused
from voicegm.games.inicio import claims
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Setup, Source, State, Word
from voicegm.language.spelling import letter
from voicegm.words.commonplace import commonplace
from voicegm.words.deck import Face
from voicegm.words.judges import Judges
from voicegm.words.named_cards import NAMED
from voicegm.words.obvious import obvious_words


class _Faces(dict[str, Face]):
    """These are the deck's faces, and any that a player has named."""

    def __init__(self, setup: Setup, judges: Judges) -> None:
        super().__init__((face.id, face) for face in setup.faces)
        self._named = judges.named_cards

    def __missing__(self, face: str) -> Face:
        return self._named.face(face.removeprefix(NAMED))


class Referee:
    def __init__(self, setup: Setup, judges: Judges) -> None:
        self.judges = judges
        self.faces = _Faces(setup, judges)
        self.letter_judge = "second-letter" if "second-letter" in setup.variants else "letter"
        self._commonplace = commonplace(judges.lang)
        obvious = obvious_words(judges.lang) if setup.obvious else {}
        self._words = {f.id: (*obvious.get(f.id, ()), *f.words) for f in setup.faces}
        self._position = 1 if "second-letter" in setup.variants else 0

    def word(self, state: State, text: str, *, doubts: bool = False) -> Word:
        """Judge a word. With `doubts`, it counts as visible wherever the judge is unsure."""
        counting = ("yes", "unsure") if doubts else ("yes",)
        showing = dict.fromkeys(state.tops.values())
        seen = (f for f in showing if self.judges.visible(self.faces[f], text).answer in counting)
        lemmas = sorted(self.judges.dictionary.lemmas(text))
        visible_on = tuple(seen)
        # "orange" is a colour, but also all there is to call an orange.
        names = {self.faces[face].words[0] for face in visible_on}
        banal = not self._commonplace.isdisjoint(lemmas) and names.isdisjoint(lemmas)
        abstract = state.plays("box") and not visible_on and not self.judges.can_be_seen(text)
        return Word(text, letter(text, self._position), tuple(lemmas), visible_on, banal, abstract)

    def claim(
        self, state: State, shape: Claim, texts: Sequence[str], *, doubts: bool = False
    ) -> Claim:
        """Judge these words, and put them into a claim like `shape`."""
        words = tuple(self.word(state, text, doubts=doubts) for text in texts)
        waived = []
        allowed = texts and self.judges.overruled(self.letter_judge, *texts) == "yes"
        if allowed or (state.plays("gentle") and self._sound_alike(texts)):
            waived.append("letter")
        repeats = claims.repeats(state, words)
        if repeats and all(
            self.judges.overruled("repeat", a.text, b.text) == "no" for a, b in repeats
        ):
            waived.append("repeat")
        return Claim(shape.player, words, shape.triple, shape.piles, tuple(waived))

    def best_spelling(self, state: State, shape: Claim, texts: Sequence[str]) -> Sequence[str]:
        """A homophone counts if it is visible: "sot" may have been "seau"."""
        options = [
            [text, *(h for h in self.judges.dictionary.homophones(text) if self._seen(state, h))]
            for text in texts
        ]
        spellings = product(*options)
        good = (s for s in spellings if is_good(state, self.claim(state, shape, s)))
        return next(good, texts)

    def evident_word(self, state: State) -> Word | None:
        """Give one word of the most evident pair that is left, if there is any."""
        spent = {lemma for word in state.spent for lemma in word.lemmas}
        lemmas, tops = self.judges.dictionary.lemmas, state.tops
        by_letter: dict[str, list[tuple[int, Source, str]]] = defaultdict(list)
        for source, face in tops.items():
            for rank, text in enumerate(self._words[face]):
                if spent.isdisjoint(lemmas(text)) and (key := letter(text, self._position)):
                    by_letter[key].append((rank, source, text))
        pairs = (pair for words in by_letter.values() for pair in combinations(words, 2))
        for (_, one, first), (_, other, second) in sorted(pairs, key=lambda p: p[0][0] + p[1][0]):
            apart = one != other and lemmas(first).isdisjoint(lemmas(second))
            if apart and claims.may_take(state, (one, other)):
                word = self.word(state, first)  # the table may have ruled against either
                if (
                    tops[one] in word.visible_on
                    and tops[other] in self.word(state, second).visible_on
                ):
                    return word
        return None

    def _sound_alike(self, texts: Sequence[str]) -> bool:
        """Tell whether words open with the same sound, as "phare" and "fleur" do."""
        openings = [{sound[:1] for sound in self.judges.dictionary.sounds(text)} for text in texts]
        return bool(texts and not self._position and set.intersection(*openings) - {""})

    def _seen(self, state: State, text: str) -> bool:
        return bool(self.word(state, text).visible_on)


def is_good(state: State, claim: Claim) -> bool:
    return not isinstance(claims.rule_on(state, claim), Refused)
