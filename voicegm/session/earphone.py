"""Roles spoken to one ear. Each lasts as long as any other, or the wait would give it away."""

import math
from collections.abc import Callable

import numpy as np

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.games.linq.dealing import PLAYERS_FOR_HINTS
from voicegm.voice.chimes import chime
from voicegm.voice.clips import Clip
from voicegm.voice.outputs import Output
from voicegm.voice.shaping import at_volume
from voicegm.voice.speech import RATE, Sound, Speech

_LONGEST_ROLE, _WITH_A_HINT = 90, 150  # letters


def evened(role: Sound, manner: Manner, players: int) -> Sound:
    """Pad a role with silence to the length of the longest, and add a closing chime."""
    letters = _WITH_A_HINT if players >= PLAYERS_FOR_HINTS else _LONGEST_ROLE
    slot = round(RATE * manner.seconds_for("x" * letters))
    silence = math.ceil(len(role) / slot) * slot - len(role)
    return np.concatenate([np.pad(role, (0, silence)), chime("accepted")])


class Earphone:
    """The earphone is a second sound device of this computer, passed from hand to hand."""

    kind = "earphone"

    def __init__(self, speech: Speech, output: Output, warn: Callable[[str], None]) -> None:
        self._speech, self._output, self._warn = speech, output, warn

    def show(self, line: Line, then: str, manner: Manner, players: int) -> None:
        self._speech.rate = manner.rate
        try:
            role, closing = self._speech.render(line.text), self._speech.render(then)
            sound = np.concatenate([evened(role, manner, players), closing])
            self._output.play(Clip(at_volume(sound, manner.volume)))
        except VoicegmError as error:
            self._warn(f"no voice in the earphone: {error}")

    def hide(self) -> None:
        self._output.hush()

    def close(self) -> None:
        self._speech.close()
        self._output.close()
