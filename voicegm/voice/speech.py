"""What every speech engine offers, and what they all do to text and to sound."""

import re
from typing import Protocol, runtime_checkable

import numpy as np
import soxr
from numpy.typing import NDArray

from voicegm.config import LANGUAGES
from voicegm.errors import VoicegmError
from voicegm.language import data

RATE = 22_050
USUAL_PACE = 165  # words a minute: what a voice with a pace of its own is taken to speak at

Sound = NDArray[np.float32]

# SAPI obeys <tags>; macOS, espeak and Piper, [[these]]; a server may run a command on its text.
_MARKUP = re.compile(r"[<>\[\]«»“”\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_AUDIBLE = 0.003


class Speech(Protocol):
    rate: int  # words a minute; it may be changed between two sentences

    def render(self, text: str) -> Sound:
        """Render a text as mono at RATE. Raise VoicegmError rather than wait for ever."""

    def close(self) -> None:
        """Stop the engine. Another thread may call this, to cut a rendering short."""


@runtime_checkable
class SlowSpeech(Speech, Protocol):
    """This is an engine that keeps a table waiting for a whole sentence."""

    def twin(self) -> Speech:
        """Make another of the same voice, which gives way to all other work."""


def pronounced(text: str, lang: str) -> str:
    """Respell the words that this language's voices get wrong."""
    known = data.read(f"{lang}/language")["pronounced"] if lang in LANGUAGES else {}
    return re.sub(r"\w+", lambda word: known.get(word[0].lower(), word[0]), text)


def as_text(text: str) -> str:
    """Strip a text of all that an engine would obey rather than read."""
    return " ".join(_MARKUP.sub(" ", text).split()).lstrip("- ")


def tidied(samples: Sound, rate: int) -> Sound:
    """Bring a sound to RATE, and trim the silence that engines put around their speech."""
    (loud,) = np.nonzero(np.abs(samples) > _AUDIBLE)
    if not len(loud):
        raise VoicegmError("the voice wrote no sound")
    return np.asarray(soxr.resample(samples[loud[0] : loud[-1] + 1], rate, RATE), np.float32)
