"""What understanding needs to know of a game's moves."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.understanding.situation import Situation
from voicegm.hearing.heard import Terms
from voicegm.words.judges import Judges

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots


class Bare(NamedTuple):
    """This is a line read as a move and nothing else."""

    action: Action
    certain: bool  # if not, it stands only where the network sees nothing better in the line


class Moves:
    """As it is, this serves a game that is played with the commands of its phrase file alone."""

    intents: tuple[str, ...] = ()  # of the moves that the network may find in a sentence

    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._book, self._judges = book, judges

    def parts(self, said: Said) -> list[Said]:
        """Cut an utterance that holds several moves."""
        return [said]

    def bare(self, said: Said, scene: Scene) -> Bare | None:
        return None

    def reading(
        self, said: Said, situation: Situation, guess: Callable[[str], Action]
    ) -> Action | None:
        """Read a line in a way of this game's own, before the usual ones.

        `guess` gives what the network makes of it in a situation of the example lines.
        """
        return None

    def fill(self, intent: str, slots: "Slots", said: Said, scene: Scene) -> dict[str, Any] | None:
        """Give the fields of one of `intents`, or None if the line lacks them."""
        return None

    def terms(self, scene: Scene) -> Sequence[Terms]:
        """List the wordings that hearing should expect around a move."""
        return ()

    def is_whole(self, action: Action, situation: Situation) -> bool:
        """Tell whether a bare move is complete, so that hearing need not wait for more."""
        return False
