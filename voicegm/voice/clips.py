"""Lines cut into what is played in one piece: a chime, a sentence, or its opening."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from voicegm.voice import chimes
from voicegm.voice.speech import Sound, as_text

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")
_PAUSE = re.compile(r"(?<=[,:;»”])\s+(?=[^,:;!?\s])|\s+(?=[«“])")
_GAP = "{"
_LONGEST = 200  # characters: a stranger's sentence may have no end


class Clip(NamedTuple):
    sound: Sound = np.zeros(0, np.float32)  # a sentence has none until it is rendered
    text: str = ""
    fleeting: bool = False  # it names an opaque card, and must never be said twice
    subject: str = ""  # it is not played once a line has outdated this


def sentences(text: str) -> list[str]:
    parts = (p for whole in _SENTENCE_END.split(text) for p in _within_bounds(whole))
    return [part for part in parts if _is_speech(part)]


def cuts(sentence: str) -> list[tuple[str, str]]:
    """List the ways to part a sentence where a speaker would pause, the shortest opening first."""
    halves = ((sentence[: at.start()], sentence[at.end() :]) for at in _PAUSE.finditer(sentence))
    # With a comma at its end, an opening is spoken as something that goes on.
    return [(f"{a.rstrip(',:; ')},", b) for a, b in halves if _is_speech(a) and _is_speech(b)]


def foreseeable(line: str) -> Iterator[str]:
    """Give a line's whole sentences, and of those that have a `{gap}`, the opening before it."""
    for sentence in sentences(line):
        if _GAP in sentence:
            yield from [opening for opening, _ in cuts(sentence) if _GAP not in opening][-1:]
        else:
            yield sentence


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


def _is_speech(text: str) -> bool:
    return any(c.isalnum() for c in as_text(text))


def _within_bounds(sentence: str) -> list[str]:
    return [sentence] if len(sentence) <= _LONGEST else textwrap.wrap(sentence, _LONGEST)
