"""Lines cut into what is played in one piece: a chime, or a sentence."""

import re
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voicegm.voice import chimes
from voicegm.voice.speech import Sound, as_text

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")
_LONGEST = 200  # characters: a stranger's sentence may have no end


class Clip(NamedTuple):
    sound: Sound = np.zeros(0, np.float32)  # a sentence has none until it is rendered
    text: str = ""
    fleeting: bool = False  # it names an opaque card, and must never be said twice
    subject: str = ""  # it is not played once a line has outdated this


def sentences(text: str) -> list[str]:
    parts = (p for whole in _SENTENCE_END.split(text) for p in _within_bounds(whole))
    return [part for part in parts if any(c.isalnum() for c in as_text(part))]


def of_line(
    speech: Sequence[tuple[str, str]], chime: str | None = None, *, fleeting: bool = False
) -> list[Clip]:
    """Cut up a line's texts, each with its subject. A chime takes the subject of the first."""
    clips = [Clip(chimes.chime(chime), subject=speech[0][1] if speech else "")] if chime else []
    return clips + [
        Clip(text=part, fleeting=fleeting, subject=subject)
        for text, subject in speech
        for part in sentences(text)
    ]


def _within_bounds(sentence: str) -> list[str]:
    return [sentence] if len(sentence) <= _LONGEST else textwrap.wrap(sentence, _LONGEST)
