"""The streaming recogniser: Kaldi through vosk, with a grammar for each expectation."""

import json
import math
from dataclasses import replace
from pathlib import Path
from typing import Any

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.errors import VoicegmError
from voicegm.hearing import confidence
from voicegm.hearing.biasing import AS_GIVEN, Biasing
from voicegm.hearing.heard import RATE, Expected, Reading, Samples
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.system import pcm

_UNKNOWN = "[unk]"
_COMMON_DECOYS = 300
_NEAR_DECOYS = 3  # for each listed word
_VOCABULARY = 8000  # common words that decoys are drawn from
# The grammar already gives listed words their advantage; nothing is added afterwards.
_WEIGHTS = replace(AS_GIVEN, listed=0.1)


class VoskRecogniser:
    def __init__(self, folder: Path, dictionary: Dictionary) -> None:
        try:
            import vosk
        except (ImportError, OSError) as error:
            raise VoicegmError(f"vosk does not run here ({error}): use --engine whisper") from error
        vosk.SetLogLevel(-2)
        try:
            self._model = vosk.Model(str(folder))
        except Exception as error:  # vosk raises nothing narrower
            raise VoicegmError(f"{folder} is not a Vosk model, or it is damaged") from error
        self._new_decoder = vosk.KaldiRecognizer
        self._takes_grammars = any(folder.glob("**/HCLr.fst"))  # only the small models do
        self._dictionary = dictionary
        self._common = [w for w in dictionary.commonest(_VOCABULARY) if self._knows(w)]
        self._near: dict[str, list[str]] = {}
        self._lexicon: Biasing | None = None
        self._spare: Any = None

    def grammar(self, expected: Expected) -> list[str]:
        """The listed phrases, then decoys: `[unk]` alone would let near words pass as listed."""
        phrases = (phrase for group in expected.groups for phrase in group.phrases)
        listed = [spelt for phrase in phrases if (spelt := self._spell(phrase))]
        near = [decoy for word in listed for decoy in self._near_to(word)]
        fillers = [word for word in sorted(self._dictionary.fillers) if self._knows(word)]
        decoys = self._common[:_COMMON_DECOYS]
        return list(dict.fromkeys([*listed, *fillers, *near, *decoys, _UNKNOWN]))

    def prepare(self, expected: Expected) -> None:
        if self._spare and self._lexicon and self._lexicon.expected == expected:
            return
        self._lexicon = Biasing(expected, self._dictionary, _WEIGHTS)
        if expected.any_word or not self._takes_grammars:
            self._spare = self._new_decoder(self._model, RATE)
        else:
            grammar = json.dumps(self.grammar(expected), ensure_ascii=False)
            self._spare = self._new_decoder(self._model, RATE, grammar)
        self._spare.SetMaxAlternatives(5)

    def begin(self, expected: Expected) -> "_Stream":
        self.prepare(expected)
        assert self._lexicon
        decoder, self._spare = self._spare, None
        return _Stream(decoder, self._lexicon)

    def _knows(self, word: str) -> bool:
        return bool(self._model.vosk_model_find_word(word) >= 0)

    def _spell(self, phrase: str) -> str | None:
        """The phrase in the model's words. Vosk would drop the ones it lacks without a word."""
        for spelling in (phrase.lower(), plain(phrase), " ".join(self._dictionary.words(phrase))):
            if spelling and all(map(self._knows, spelling.split())):
                return spelling
        return None

    def _near_to(self, word: str) -> list[str]:
        if word not in self._near:
            matches = process.extract(
                word, self._common, scorer=Levenshtein.distance, limit=_NEAR_DECOYS, score_cutoff=2
            )
            self._near[word] = [match for match, _, _ in matches]
        return self._near[word]


class _Stream:
    def __init__(self, decoder: Any, lexicon: Biasing) -> None:
        self._decoder, self._lexicon = decoder, lexicon
        self._segments: list[list[dict[str, Any]]] = []

    def feed(self, samples: Samples) -> None:
        if self._decoder.AcceptWaveform(pcm.encode(samples)):  # Kaldi's endpointer fired first
            self._keep(self._decoder.Result())

    def readings(self) -> list[Reading]:
        self._keep(self._decoder.FinalResult())
        *earlier, last = self._segments or [[]]
        before = " ".join(segment[0]["text"] for segment in earlier)
        best = max((option["confidence"] for option in last), default=0.0)
        transcripts = []
        for option in last:
            text = f"{before} {option['text']}"
            words = () if _UNKNOWN in text else self._lexicon.words(text)
            transcripts.append(confidence.Transcript(words, option["confidence"] - best))
        return confidence.readings(self._lexicon, transcripts)

    def _keep(self, result: str) -> None:
        options = [o for o in json.loads(result).get("alternatives", []) if "text" in o]
        if any(o["text"] for o in options) and all(math.isfinite(o["confidence"]) for o in options):
            self._segments.append(options)
