"""Drafts of a transcript, made from the phonemes alone, for the decoder to check in one pass."""

import bisect
import heapq
import math
from collections.abc import Callable, Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from voicegm.hearing.biasing import Biasing
from voicegm.hearing.engines.whisper.phonemes import Phonemes
from voicegm.language.dictionary import Dictionary

# In natural-log units.
_LISTED, _ARTICLE, _UNLISTED = -2.0, -1.0, -6.0  # what a word of each kind costs a draft
_REACH = 14.0  # a draft that lies so far under the best is dropped
_WORTH_CHECKING = 6.0
_SENTENCE = 9.0  # under what any phonemes would score, for each word: no draft is worth checking

_BEAM, _MOST, _MOST_LETTERS = 16, 5, 60

_State = tuple[tuple[str, ...], str]  # a draft's words, and the sounds of the one that has begun


class _Vocabulary(NamedTuple):
    sounds: list[str]  # in order
    word: Callable[[str], tuple[str, float] | None]  # with what it adds to a draft's score

    def begins(self, sounds: str) -> bool:
        place = bisect.bisect_left(self.sounds, sounds)
        return place < len(self.sounds) and self.sounds[place].startswith(sounds)


class Drafts:
    """One is made for each expectation."""

    def __init__(self, biasing: Biasing) -> None:
        known = biasing.dictionary
        words = {
            sound: (term.text, _LISTED + term.bonus / 3) for sound, term in biasing.sounded.items()
        }
        for article in sorted(known.articles, key=known.per_million):
            sound = article[0] if article in known.elisions else biasing.sound(article)
            words[sound] = article, _ARTICLE
        vocabularies = (_Vocabulary(sorted(words), words.get), _unlisted(known))
        self._begins = lru_cache(maxsize=8192)(lambda s: any(v.begins(s) for v in vocabularies))
        self._words = lru_cache(maxsize=8192)(
            lambda s: [found for v in vocabularies if (found := v.word(s))][:1]
        )

    def of(self, phonemes: Phonemes) -> list[str]:
        """Find the runs of known words that fit best, by a beam search."""
        beam: dict[_State, float] = {((), ""): 0.0}
        for blank, heard in phonemes.likely():
            grown: dict[_State, float] = {}
            for state, score in beam.items():
                for after, gain in self._steps(state, blank, heard):
                    grown[after] = max(grown.get(after, -math.inf), score + gain)
            floor = max(grown.values()) - _REACH
            best = heapq.nlargest(_BEAM, grown, key=grown.__getitem__)
            beam = {state: grown[state] for state in best if grown[state] > floor}
        ended = {
            (*words, word): score + gain
            for (words, begun), score in beam.items()
            for word, gain in self._words(begun)
        }
        drafts: list[str] = []
        ranked = sorted(ended, key=ended.__getitem__, reverse=True)[:_MOST]
        for words in ranked:
            fits = ended[words] > max(
                ended[ranked[0]] - _WORTH_CHECKING, -_SENTENCE * (len(words) + 1)
            )
            if fits and sum(map(len, drafts)) < _MOST_LETTERS:
                drafts.append(" ".join(words).replace("' ", "'"))
        return drafts

    def _steps(
        self, state: _State, blank: float, heard: dict[str, float]
    ) -> Iterable[tuple[_State, float]]:
        """Yield what one step can do: nothing, go on with the word, or open the next."""
        words, begun = state
        yield state, max(blank, heard.get(begun[-1:], blank))
        for sound, cost in heard.items():
            if self._begins(begun + sound):
                yield (words, begun + sound), cost
            for word, gain in self._words(begun):
                for opening in (sound, begun[-1] + sound):  # "une note" has one n
                    if self._begins(opening):
                        yield ((*words, word), opening), cost + gain


@cache
def _unlisted(known: Dictionary) -> _Vocabulary:
    def word(sound: str) -> tuple[str, float] | None:
        said = next((w for w in known.said(sound) if not known.is_offensive(w)), None)
        if said is None:
            return None
        return known.spelling(said) or said, _UNLISTED + 0.3 * math.log(
            known.per_million(said) + 0.1
        )

    return _Vocabulary(sorted(known.all_sounds()), word)
