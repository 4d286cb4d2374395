"""The default recogniser, which may ask a larger model for a second opinion."""

import time
from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegm.hearing import confidence
from voicegm.hearing.biasing import Biasing, Weights
from voicegm.hearing.confidence import Transcript
from voicegm.hearing.engines.whisper.decoder import Decoder
from voicegm.hearing.engines.whisper.drafts import Drafts
from voicegm.hearing.engines.whisper.network import Network
from voicegm.hearing.engines.whisper.phonemes import Phonemes
from voicegm.hearing.engines.whisper.search import Beam, Search
from voicegm.hearing.engines.whisper.tokens import END, Tokens
from voicegm.hearing.heard import RATE, Expected, Gathered, Reading, Samples
from voicegm.hearing.speller import Speller, spellings
from voicegm.language.dictionary import Dictionary

# Passes of the decoder. A search that needs more is lost in noise, and only makes the table wait.
_PASSES, _PASSES_A_SECOND = 7, 7
_KEPT, _WORTH_KEEPING = 14, 12.0  # transcripts, and how far they may lie under the best
_CHECKED = 6  # transcripts that each model reads of the other's
_QUICK = 0.06  # seconds to encode a word, at which the larger model costs no noticeable wait
_NO_VOICE = -0.05  # the phoneme head's log-probability of silence over which nothing is decoded


class Evidence(NamedTuple):
    """This is what the models make of one utterance, before it is weighed."""

    kind: str  # which scores the transcripts have, as `models/confidence.yaml` names it
    transcripts: list[Transcript]
    murk: float = 0.0
    second_opinion: Callable[[], "Evidence"] | None = None


class _Model:
    def __init__(self, folder: Path, dictionary: Dictionary, threads: int) -> None:
        self.network, self.tokens = Network(folder, threads), Tokens(folder)
        self._dictionary = dictionary
        self.opening = cache(self._read)
        self.opening(spelling=False)

    def listen(
        self, samples: Samples, *, spelling: bool = False
    ) -> tuple[Decoder, Phonemes | None]:
        audio, phonemes = self.network.encode(samples)
        decoder = Decoder(self.network, audio, *self.opening(spelling=spelling))
        return decoder, phonemes if self._dictionary.lang == "fr" else None

    def search(
        self,
        decoder: Decoder,
        guide: Biasing | Speller,
        samples: Samples,
        drafts: Sequence[str] = (),
    ) -> dict[tuple[str, ...], float]:
        """Give the log-probability of each transcript, however it was cased and punctuated."""
        beam = Beam(passes=round(_PASSES + _PASSES_A_SECOND * len(samples) / RATE))
        found: dict[tuple[str, ...], float] = {}
        for words, score in Search(decoder, self.tokens, guide, beam).run(drafts):
            found[words] = float(np.logaddexp(found.get(words, -np.inf), score))
        return found

    def read_out(self, decoder: Decoder, texts: Sequence[str]) -> list[float]:
        """Give the log-probability of each of these texts, in one pass."""
        paths = [self.tokens.path(text) for text in texts]
        decoder.following(paths)
        stops = [END, *self.tokens.stops]
        return [
            decoder.along(path) + float(np.logaddexp.reduce(decoder.following([path])[0][stops]))
            for path in paths
        ]

    def _read(self, *, spelling: bool) -> tuple[Samples, int]:
        """Give the keys and values of an opening, and its last token, which is left to be run.

        It is read once, against silence. Reading it against each utterance, as Whisper normally
        does, costs ninety more tokens and hears no better. An adapted model needs no prompt.
        """
        prompt = self._dictionary.spelling_prompt if spelling else self._dictionary.prompt
        network, lang = self.network, self._dictionary.lang
        *tokens, last = self.tokens.opening(lang, "" if network.adapted else prompt)
        paths = [list(range(i + 1)) for i in range(len(tokens))]
        return network.decode(network.nothing(), network.no_past, tokens, paths, [0])[1], last


class WhisperRecogniser:
    def __init__(self, folder: Path, dictionary: Dictionary, threads: int = 0) -> None:
        self._dictionary, self._threads = dictionary, threads
        self._model = _Model(folder, dictionary, threads)
        self._larger: _Model | None = None
        self._always = False
        self._drafts = lru_cache(maxsize=2)(Drafts)
        self.biasing = lru_cache(maxsize=2)(lambda e: Biasing(e, dictionary, Weights()))

    def consult(self, folder: Path) -> None:
        """From now on, ask this larger model when in doubt. If it is quick here, always ask it."""
        self._larger = _Model(folder, self._dictionary, self._threads)
        began = time.perf_counter()
        self._larger.listen(np.zeros(RATE, np.float32))
        self._always = time.perf_counter() - began < _QUICK

    def prepare(self, expected: Expected) -> None:
        if expected.spelling:
            spellings(self._dictionary)
            self._model.opening(spelling=True)
        else:
            self._drafts(self.biasing(expected))

    def begin(self, expected: Expected) -> Gathered:
        if expected.spelling:
            return Gathered(self._spelled)

        def decode(samples: Samples) -> list[Reading]:
            evidence = self.evidence(expected, samples)
            if evidence.second_opinion and self._always:
                evidence = evidence.second_opinion()
            ask = evidence.second_opinion
            utterance.reconsider = (lambda: self._weigh(expected, ask())) if ask else None
            return self._weigh(expected, evidence)

        utterance = Gathered(decode)
        return utterance

    def evidence(self, expected: Expected, samples: Samples) -> Evidence:
        biasing, model = self.biasing(expected), self._model
        decoder, phonemes = model.listen(samples)
        if phonemes and phonemes.scores([""])[0] > _NO_VOICE:
            return Evidence("phonemes", [Transcript((), 0.0)])
        drafts = self._drafts(biasing).of(phonemes) if phonemes else ()
        scores = _best(model.search(decoder, biasing, samples, drafts), biasing, _KEPT)
        kind = "phonemes" if phonemes else "adapted" if model.network.adapted else "published"
        first = _with_phonemes(
            Evidence(kind, [Transcript(*s) for s in scores.items()]), phonemes, biasing
        )
        if not self._larger:
            return first
        ask = partial(self._both, self._larger, biasing, samples, decoder, phonemes, first)
        return first._replace(second_opinion=ask)

    def _both(
        self,
        larger: _Model,
        biasing: Biasing,
        samples: Samples,
        decoder: Decoder,
        phonemes: Phonemes | None,
        first: Evidence,
    ) -> Evidence:
        """Let the larger model search too, then have each model score what only the other found."""
        ours = {each.words: each.decoder + each.phonemes / 2 for each in first.transcripts}
        other, _ = larger.listen(samples)
        theirs = larger.search(other, biasing, samples)
        kept = [*{**_best(ours, biasing, _CHECKED), **_best(theirs, biasing, _CHECKED // 2)}]
        ours = {each.words: each.decoder for each in first.transcripts}
        for model, its, scores in ((self._model, decoder, ours), (larger, other, theirs)):
            read = model.read_out(its, texts) if (texts := [*map(biasing.written, kept)]) else []
            for words, score in zip(kept, read, strict=True):
                scores[words] = max(score, scores.get(words, score))
        both = [Transcript(words, ours[words], second=theirs[words]) for words in kept]
        kind = (
            "phonemes+larger" if phonemes else "adapted+larger"
        )  # it serves the published one too
        return _with_phonemes(Evidence(kind, both), phonemes, biasing)

    def _weigh(self, expected: Expected, evidence: Evidence) -> list[Reading]:
        fit = confidence.fitted(evidence.kind, any_word=expected.any_word)
        return confidence.readings(self.biasing(expected), evidence.transcripts, fit, evidence.murk)

    def _spelled(self, samples: Samples) -> list[Reading]:
        speller, (decoder, _) = (
            Speller(self._dictionary, samples),
            self._model.listen(samples, spelling=True),
        )
        return speller.readings(self._model.search(decoder, speller, samples).items())


def _best(
    scores: dict[tuple[str, ...], float], biasing: Biasing, most: int
) -> dict[tuple[str, ...], float]:
    helped = {words: score + biasing.verdict(words).bonus for words, score in scores.items()}
    ranked = sorted(helped, key=helped.__getitem__, reverse=True)[:most]
    return {w: scores[w] for w in ranked if helped[w] > helped[ranked[0]] - _WORTH_KEEPING}


def _with_phonemes(evidence: Evidence, phonemes: Phonemes | None, biasing: Biasing) -> Evidence:
    if not phonemes:
        return evidence
    sounds = [
        biasing.sound(" ".join(each.words)) if each.words else "" for each in evidence.transcripts
    ]
    best, *scores = phonemes.scores([phonemes.likeliest, *sounds])
    scored = [
        each._replace(phonemes=score - max(best, *scores))
        for each, score in zip(evidence.transcripts, scores, strict=True)
    ]
    return evidence._replace(transcripts=scored, murk=-best)
