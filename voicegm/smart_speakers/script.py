"""Lines as a loudspeaker gives them: chimes and sentences, each of which is rendered by itself."""

import textwrap
from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.server.workers import Workers
from voicegm.voice.chimes import chime
from voicegm.voice.shaping import at_volume
from voicegm.voice.speech import RATE, Sound, as_text
from voicegm.voice.voice import sentences

BREATH = np.zeros(int(RATE * 0.18), np.float32)
PROMPTS = ("turn", "question", "vote_awaited")  # the events that call on a player
_LONGEST = 200  # characters: rendered sentences are kept, and a stranger's may have no end


class Cue(NamedTuple):
    text: str = ""
    chime: str | None = None
    fleeting: bool = False


def worth_saying(lines: Sequence[Line]) -> list[Line]:
    """Of calls that follow one another, as when bots vote in silence, only the last."""
    spoken = [line for line in lines if line.text]
    calls = (a for a, b in pairwise(spoken) if a.event == b.event and a.event in PROMPTS)
    stale = {*map(id, calls)}
    return [line for line in lines if id(line) not in stale]


def cues(lines: Iterable[Line]) -> list[Cue]:
    found = []
    for line in lines:
        found += [Cue(chime=line.sound)] * bool(line.sound)
        parts = (p for whole in sentences(line.text) for p in textwrap.wrap(whole, _LONGEST))
        found += [Cue(part, fleeting=line.fleeting) for part in parts if sentences(as_text(part))]
    return found


async def render(cue: Cue, workers: Workers, manner: Manner) -> Sound:
    if cue.chime:
        return at_volume(chime(cue.chime), manner.volume)
    speech = await workers.speak(cue.text, manner.rate)
    return at_volume(np.concatenate([speech, BREATH]), manner.volume)
