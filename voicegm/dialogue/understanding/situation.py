"""What understanding is told besides the words. All of it is public."""

from dataclasses import dataclass

from voicegm.dialogue.host import Scene
from voicegm.dialogue.talk import Question


@dataclass(frozen=True)
class InPlay:
    """These are the names and the words that everyone at the table knows to be in play."""

    players: tuple[str, ...] = ()
    cards: frozenset[str] = frozenset()
    last: tuple[str, ...] = ()
    given: tuple[str, ...] = ()


@dataclass(frozen=True)
class Situation:
    scene: Scene
    question: Question | None = None  # the open one
    agreed: bool = False  # a yes has just closed a question, and others may say it too
    paused: bool = False
    briefing: bool = False  # a player must say that they are ready for, or have seen, their role
    evening: bool = False  # people can come and go, and ask for other games
    voices_known: bool = False  # phones tell who speaks, so a claim needs no name

    @property
    def in_play(self) -> InPlay:
        scene = self.scene
        players = tuple(seat for seat in scene.seats if not seat.startswith("("))
        cards = frozenset(word for words in scene.cards.values() for word in words)
        return InPlay(players, cards, scene.last, tuple(word for _, word in scene.given))
