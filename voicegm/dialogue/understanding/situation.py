"""What understanding is told besides the words."""

from dataclasses import dataclass

from voicegm.dialogue.host import Scene
from voicegm.dialogue.talk import Question


@dataclass(frozen=True)
class Situation:
    scene: Scene
    question: Question | None = None  # the open one
    agreed: bool = False  # a yes has just closed a question, and others may say it too
    paused: bool = False
    briefing: bool = False  # a player must say that they are ready for, or have seen, their role
    evening: bool = False  # people can come and go, and ask for other games
    voices_known: bool = False  # phones tell who speaks, so a claim needs no name
