"""The default recogniser."""

from functools import cache, lru_cache, partial
from pathlib import Path

import numpy as np

from voicegm.hearing.biasing import Biasing, Weights
from voicegm.hearing.engines.whisper.decoder import Decoder
from voicegm.hearing.engines.whisper.network import Network
from voicegm.hearing.engines.whisper.search import Beam, Search
from voicegm.hearing.engines.whisper.tokens import Tokens
from voicegm.hearing.heard import RATE, Expected, Gathered, Reading, Samples
from voicegm.hearing.speller import Speller, spellings
from voicegm.language.dictionary import Dictionary

# Passes of the decoder. A search that needs more is lost in noise, and only makes the table wait.
_PASSES, _PASSES_A_SECOND = 7, 7


class WhisperRecogniser:
    def __init__(self, folder: Path, dictionary: Dictionary, threads: int = 0) -> None:
        self._network = Network(folder, threads)
        self._tokens = Tokens(folder)
        self._dictionary = dictionary
        self._compile = lru_cache(maxsize=2)(lambda e: Biasing(e, dictionary, Weights()))
        self._opening = cache(self._read)
        self._opening(dictionary.prompt)

    def prepare(self, expected: Expected) -> None:
        if expected.spelling:
            spellings(self._dictionary)
            self._opening(self._dictionary.spelling_prompt)
        else:
            self._compile(expected)

    def begin(self, expected: Expected) -> Gathered:
        return Gathered(partial(self._decode, expected))

    def _read(self, prompt: str) -> tuple[Samples, int]:
        """The keys and values of an opening, and its last token, which is left to be run.

        It is read once, against silence. Reading it against each utterance, as Whisper normally
        does, costs ninety more tokens and hears no better.
        """
        *tokens, last = self._tokens.opening(self._dictionary.lang, prompt)
        silence = self._network.encode(np.zeros(RATE // 2, np.float32))
        paths = [list(range(i + 1)) for i in range(len(tokens))]
        return self._network.decode(silence, self._network.no_past, tokens, paths, [0])[1], last

    def _decode(self, expected: Expected, samples: Samples) -> list[Reading]:
        guide: Biasing | Speller
        if expected.spelling:
            guide, prompt = Speller(self._dictionary, samples), self._dictionary.spelling_prompt
        else:
            guide, prompt = self._compile(expected), self._dictionary.prompt
        decoder = Decoder(self._network, self._network.encode(samples), *self._opening(prompt))
        beam = Beam(passes=round(_PASSES + _PASSES_A_SECOND * len(samples) / RATE))
        return guide.readings(Search(decoder, self._tokens, guide, beam).run())
