"""Hearing on another machine: a Wyoming speech-to-text server writes, and we match."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from wyoming.asr import Transcribe, Transcript
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.event import Event, Eventable

from voicegm.hearing import confidence
from voicegm.hearing.biasing import AS_GIVEN, CAPTION, Biasing
from voicegm.hearing.heard import RATE, Expected, Gathered, Reading, Samples
from voicegm.language.dictionary import Dictionary
from voicegm.system import pcm
from voicegm.system.wyoming_client import Server

_TIMEOUT = 10.0  # seconds
_CHUNK = 4096  # bytes
_LONGEST = 300  # characters: more is talk, or a recogniser that loops
# A lone transcript has no rival to be weighed against: only a word that is no word costs it.
_WEIGHTS = replace(AS_GIVEN, listed=1.2)


class RemoteRecogniser:
    def __init__(self, address: str, dictionary: Dictionary) -> None:
        self._server, self._dictionary = Server(address, "hearing.server"), dictionary
        self._lexicon: Biasing | None = None

    def prepare(self, expected: Expected) -> None:
        if not self._lexicon or self._lexicon.expected != expected:
            self._lexicon = Biasing(expected, self._dictionary, _WEIGHTS)

    def begin(self, expected: Expected) -> Gathered:
        self.prepare(expected)
        assert self._lexicon
        return Gathered(partial(self._decode, self._lexicon))

    def _decode(self, lexicon: Biasing, samples: Samples) -> list[Reading]:
        raw = pcm.encode(samples)
        request: list[Eventable] = [
            Transcribe(self._server.name, self._dictionary.lang),
            AudioStart(RATE, 2, 1),
            *(AudioChunk(RATE, 2, 1, raw[i : i + _CHUNK]) for i in range(0, len(raw), _CHUNK)),
            AudioStop(),
        ]
        text = self._server.ask(request, _transcript, _TIMEOUT)
        words = lexicon.words(CAPTION.sub(" ", text)) if len(text) <= _LONGEST else ()
        if lexicon.expected.spelling and words and all(len(word) == 1 for word in words):
            word = "".join(words)
            return [Reading((self._dictionary.spelling(word) or word,), 1, 1.0)]
        return confidence.readings(lexicon, [confidence.Transcript(words, 0.0)])


def _transcript(answer: Iterator[Event]) -> str:
    event = next(event for event in answer if Transcript.is_type(event.type))
    return Transcript.from_event(event).text.strip()
