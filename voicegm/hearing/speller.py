"""A word spelled aloud: letters out of a transcript, and the word that they most likely make."""

import bisect
import math
import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.hearing.biasing import Parse, Term
from voicegm.hearing.heard import FRAME, Reading, Samples
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, split

# In natural-log units.
_KNOWN = 4.0  # a dictionary word, against any string of letters
_LETTER = 2.0  # for each burst of sound that gets a letter: the model skips those that it doubts
_ALIKE = -3.0  # a letter taken for one whose name sounds like it: b for d
_SLIP = -5.5  # any other letter changed, added or lost
_NOISE = -2.0  # the score that any transcript has to beat
_LOOKED_INTO = 4  # transcripts
_LONGEST = 26  # letters


@cache
def spellings(dictionary: Dictionary) -> tuple[list[str], dict[str, str]]:
    """Every word as bare letters, in order, and the commonest word that each stands for."""
    words = dictionary.by_letters()
    return sorted(words), words


def _bursts(samples: Samples) -> int:
    """How many sounds stand apart, by an eighth of a second at least."""
    power = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
    loud = power > max(power.max() / 300, np.percentile(power, 10) * 4)
    return len(re.findall(r"#(?:\.{0,3}#)+", "".join(".#"[int(frame)] for frame in loud)))


class Speller:
    """Steers a search and reads its transcripts, as `Biasing` does. Its words are letters."""

    chatter = _NOISE

    def __init__(self, dictionary: Dictionary, samples: Samples) -> None:
        self._dictionary, self._bursts = dictionary, _bursts(samples)
        self._sorted, self._words = spellings(dictionary)

    def words(self, text: str) -> tuple[str, ...]:
        names, letters, times = self._dictionary.letters, "", 1
        pieces = [fold(piece) for piece in split(text.replace("-", " "))]
        while pieces:
            size = next((n for n in (3, 2) if " ".join(pieces[:n]) in names), 1)
            name, pieces = " ".join(pieces[:size]), pieces[size:]
            meant = names.get(name, "" if name in self._dictionary.hesitations else name)
            if meant == "2":
                times = 2
            elif meant := "".join(filter(str.isalpha, meant)):
                letters, times = letters + meant[0] * times + meant[1:], 1
        return tuple(letters)

    def outlook(self, words: tuple[str, ...], unfinished: bool) -> float | None:
        if len(words) > _LONGEST:
            return None
        begun = "".join(words)
        place = bisect.bisect_left(self._sorted, begun)
        known = any(word.startswith(begun) for word in self._sorted[place : place + 1])
        return self._covers(begun) + (_KNOWN if known else _KNOWN + _ALIKE)

    def begins_a_term(self, letters: str) -> bool:
        return len(letters) == 1

    def verdict(self, words: tuple[str, ...]) -> Parse:
        letters = "".join(words)
        word = self._words.get(letters)
        if len(letters) < 2 or self._dictionary.is_offensive(word or letters):
            return Parse(self.chatter)
        bonus = self._covers(letters) + (_KNOWN if word else 0.0)
        return Parse(bonus, (Term((word and self._dictionary.spelling(word)) or letters, bonus),))

    def compound(self, text: str) -> None:
        """Hyphens only part letters here."""

    def readings(self, transcripts: Iterable[tuple[tuple[str, ...], float]]) -> list[Reading]:
        heard: dict[str, float] = defaultdict(float)
        for words, log_probability in transcripts:
            heard["".join(words)] += math.exp(log_probability)
        meant = defaultdict(float, heard)
        for letters in sorted(heard, key=heard.__getitem__)[-_LOOKED_INTO:]:
            for word, cost in self._near(letters) if len(letters) > 2 else ():
                meant[word] += heard[letters] * math.exp(cost)
        pools = defaultdict[tuple[str, ...], float](float, {(): math.exp(_NOISE)})
        for letters, probability in meant.items():
            parse = self.verdict(tuple(letters))
            pools[tuple(term.text for term in parse.terms)] += probability * math.exp(parse.bonus)
        total = sum(pools.values())
        readings = (Reading(terms, len(terms), weight / total) for terms, weight in pools.items())
        return sorted(readings, key=lambda reading: -reading.probability)

    def _covers(self, letters: str) -> float:
        return _LETTER * min(len(letters), self._bursts)

    def _near(self, letters: str) -> Iterable[tuple[str, float]]:
        """Dictionary words a letter or two away."""
        alike = self._dictionary.letters_alike
        for word, edits, _ in process.extract(
            letters, self._sorted, scorer=Levenshtein.distance, score_cutoff=2, limit=200
        ):
            if not edits:
                continue
            slips = Levenshtein.distance(letters.translate(alike), word.translate(alike))
            yield word, slips * _SLIP + (edits - slips) * _ALIKE
