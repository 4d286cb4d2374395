"""A voice on another machine: a Wyoming text-to-speech server. Never give it a secret."""

from collections.abc import Iterator

import numpy as np
from wyoming.audio import AudioChunk, AudioStop
from wyoming.event import Event
from wyoming.tts import Synthesize, SynthesizeVoice

from voicegm.system import pcm
from voicegm.system.wyoming_client import Server
from voicegm.voice.shaping import at_pace
from voicegm.voice.speech import USUAL_PACE, Sound, as_text, pronounced, tidied

_TIMEOUT = 10.0  # seconds


class RemoteSpeech:
    def __init__(self, address: str, rate: int = USUAL_PACE, lang: str = "") -> None:
        self.rate, self._address, self._lang = rate, address, lang
        self._server = Server(address, "voice.server")

    def render(self, text: str) -> Sound:
        if not (text := as_text(pronounced(text, self._lang))):
            return np.zeros(0, np.float32)
        voice = SynthesizeVoice(self._server.name) if self._server.name else None
        sound = self._server.ask([Synthesize(text, voice)], _sound, _TIMEOUT)
        return at_pace(sound, self.rate)  # the protocol has no setting for it

    def twin(self) -> "RemoteSpeech":
        return RemoteSpeech(self._address, self.rate, self._lang)

    def close(self) -> None:
        """Do nothing, since no connection outlives its sentence."""


def _sound(answer: Iterator[Event]) -> Sound:
    chunks = []
    while not AudioStop.is_type((event := next(answer)).type):
        if AudioChunk.is_type(event.type):
            chunks.append(AudioChunk.from_event(event))
    ((rate, width, channels),) = {(chunk.rate, chunk.width, chunk.channels) for chunk in chunks}
    if not (4000 <= rate <= 192_000 and 1 <= width <= 4 and 1 <= channels <= 8):
        raise ValueError("not a format of sound")
    raw = b"".join(chunk.audio for chunk in chunks)
    return tidied(pcm.decode(raw, width, channels).mean(axis=1), rate)
