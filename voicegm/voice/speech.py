"""What every speech engine offers, and what they all do to text and to sound."""

import re
from typing import Protocol

import numpy as np
import soxr
from numpy.typing import NDArray

from voicegm.errors import VoicegmError

RATE = 22_050
USUAL_PACE = 165  # words a minute: what a voice with a pace of its own is taken to speak at

Sound = NDArray[np.float32]

# SAPI obeys <tags>; macOS, espeak and Piper, [[these]]; a server may run a command on its text.
_MARKUP = re.compile(r"[<>\[\]«»“”\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_AUDIBLE = 0.003
_RESPELT = ("LINQ", "Linnk")  # a French voice would rhyme it with "cinq"


class Speech(Protocol):
    rate: int  # words a minute; it may be changed between two sentences

    def render(self, text: str) -> Sound:
        """Render a text as mono at RATE. Raise VoicegmError rather than wait for ever."""

    def close(self) -> None:
        """Stop the engine. Another thread may call this, to cut a rendering short."""


def as_text(text: str) -> str:
    """Strip a text of all that an engine would obey rather than read."""
    return _MARKUP.sub(" ", text).replace(*_RESPELT).lstrip("- ").rstrip()


def tidied(samples: Sound, rate: int) -> Sound:
    """Bring a sound to RATE, and trim the silence that engines put around their speech."""
    (loud,) = np.nonzero(np.abs(samples) > _AUDIBLE)
    if not len(loud):
        raise VoicegmError("the voice wrote no sound")
    return np.asarray(soxr.resample(samples[loud[0] : loud[-1] + 1], rate, RATE), np.float32)
