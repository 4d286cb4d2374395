"""The judges' verdicts on a claim, and what can still be claimed."""

from collections.abc import Sequence
from itertools import combinations, product

from voicegm.games.base import Refused
from voicegm.games.inicio import claims
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Setup, State, Word
from voicegm.language.spelling import letter
from voicegm.words.commonplace import commonplace
from voicegm.words.judges import Judges


class Referee:
    def __init__(self, setup: Setup, judges: Judges) -> None:
        self.judges = judges
        self.faces = {face.id: face for face in setup.faces}
        self.letter_judge = "second-letter" if "second-letter" in setup.variants else "letter"
        self._commonplace = commonplace(setup.faces, judges.dictionary)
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
        return Word(text, letter(text, self._position), tuple(lemmas), visible_on, banal)

    def claim(
        self, state: State, shape: Claim, texts: Sequence[str], *, doubts: bool = False
    ) -> Claim:
        """Judge these words, and put them into a claim like `shape`."""
        words = tuple(self.word(state, text, doubts=doubts) for text in texts)
        waived = []
        if texts and self.judges.overruled(self.letter_judge, *texts) == "yes":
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

    def working_letter(self, state: State) -> str | None:
        """Give the letter of the most evident pair that is left, if there is any."""
        left = {
            source: [
                word
                for word in (self._own(face, text) for text in self.faces[face].words)
                if word and not claims.repeats(state, [word])
            ]
            for source, face in state.tops.items()
        }
        pairs = (
            (i + j, one.letter)
            for piles in combinations(left, 2)
            if claims.may_take(state, piles)
            for (i, one), (j, other) in product(*(enumerate(left[source]) for source in piles))
            if one.letter == other.letter != "" and set(one.lemmas).isdisjoint(other.lemmas)
        )
        return min(pairs, default=(0, None))[1]

    def _own(self, face: str, text: str) -> Word | None:
        if (
            self.judges.visible(self.faces[face], text).answer != "yes"
        ):  # the table may have said so
            return None
        return Word(text, letter(text, self._position), tuple(self.judges.dictionary.lemmas(text)))

    def _seen(self, state: State, text: str) -> bool:
        return bool(self.word(state, text).visible_on)


def is_good(state: State, claim: Claim) -> bool:
    return not isinstance(claims.rule_on(state, claim), Refused)
