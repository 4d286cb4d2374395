"""The default recogniser."""

from functools import lru_cache, partial
from pathlib import Path

import numpy as np

from voicegm.hearing.heard import RATE, Expected, Gathered, Reading, Samples
from voicegm.hearing.lexicon import Lexicon, Weights
from voicegm.hearing.whisper.network import Network
from voicegm.hearing.whisper.search import Beam, Search
from voicegm.hearing.whisper.tokens import Tokens
from voicegm.language.dictionary import Dictionary


class WhisperRecogniser:
    def __init__(self, folder: Path, dictionary: Dictionary, threads: int = 0) -> None:
        self._network = Network(folder, threads)
        self._tokens = Tokens(folder)
        self._compile = lru_cache(maxsize=2)(lambda e: Lexicon(e, dictionary, Weights()))
        # The prompt is read once, against silence. Reading it against each utterance, as Whisper
        # normally does, costs twenty more tokens and hears no better.
        *prompt, self._first = self._tokens.opening(dictionary.lang, dictionary.prompt)
        silence = self._network.encode(np.zeros(RATE // 2, np.float32))
        paths = [list(range(i + 1)) for i in range(len(prompt))]
        _, self._prompt = self._network.decode(silence, self._network.no_past, prompt, paths, [0])

    def prepare(self, expected: Expected) -> None:
        self._compile(expected)

    def begin(self, expected: Expected) -> Gathered:
        return Gathered(partial(self._decode, expected))

    def _decode(self, expected: Expected, samples: Samples) -> list[Reading]:
        lexicon = self._compile(expected)
        search = Search(self._network, self._tokens, lexicon, Beam())
        endings = search.run(self._network.encode(samples), self._prompt, [self._first])
        return lexicon.readings(endings)
