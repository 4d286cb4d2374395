"""What a turn is answered, and the text under which Home Assistant keeps its sound."""

import hashlib
from importlib.metadata import version
from typing import NamedTuple

from voicegm.config import Voice
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line

_VERSION = version("voicegm")
_BITS = 24
_BLANKS = " \N{NO-BREAK SPACE}"


class Answer(NamedTuple):
    lines: list[Line]
    manner: Manner
    awaits_reply: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines if line.text)

    def marked(self, voice: Voice) -> str:
        """Give the text, followed by blanks that differ whenever its sound would.

        Home Assistant asks for the sound of a text only once, and keeps it on disk. Blanks cannot
        be seen, and another program's voice does not read them out.
        """
        played = [(line.sound, line.aloud) for line in self.lines]
        pace = (self.manner.rate, self.manner.volume)
        sound = (_VERSION, voice.engine, voice.name, voice.server, pace, played)
        number = int.from_bytes(hashlib.sha256(repr(sound).encode()).digest())
        return self.text + "".join(_BLANKS[number >> bit & 1] for bit in range(_BITS))
