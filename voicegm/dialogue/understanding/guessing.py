"""From the network's reading of a line to an action: to act, to ask, or to let it pass."""

import threading
from collections.abc import Callable, Collection
from functools import cache
from typing import TYPE_CHECKING, Any

from voicegm.dialogue.actions import ANSWERS, MANNERS, TALK, Action, Said
from voicegm.dialogue.understanding.situation import InPlay

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

# Gives the fields of an action for an intent, which it may change, or None if a slot is missing.
Fill = Callable[[str, "Slots"], dict[str, Any] | None]

# The probability from which an intent is acted on. What is hard to take back needs more.
_ENOUGH = {
    **dict.fromkeys(("clue", "claim", "triple", "vote", "yes", "no", "players"), 0.5),
    **dict.fromkeys(("challenge", "pause", "go_on", "ready", "done", "start", "variants"), 0.45),
    **dict.fromkeys(("pick_pile", "pick_player", "pick_word", "choose_game", "rematch"), 0.5),
    **dict.fromkeys(
        ("correct", "correct_vote", "same_vote", "give", "tell_password", "players_done"), 0.55
    ),
    **dict.fromkeys(("roles", "report", "name_card"), 0.55),
    **dict.fromkeys(("draw", "own_chief", "count_of_three"), 0.6),
    **dict.fromkeys(("check_words", "stop_checking"), 0.6),
    **dict.fromkeys(("undo", "stuck", "pass", "team", "theft", "another_game", "add_bot"), 0.6),
    **dict.fromkeys(("joins", "leaves", "rename", "empty_pile", "rub", "spell"), 0.65),
    **dict.fromkeys((*MANNERS, "count_now", "resume_game"), 0.7),
    "quit": 0.8,
}
_ANSWERED = 0.4  # for a request that changes nothing; all such requests count together
_WORTH_ASKING = 0.4
_CONSIDERED = 4  # intents
# When the network hesitates between these, the line is meant for the game either way.
_KIN = (
    {"claim", "triple"},
    {"clue", "correct"},
    {"vote", "correct_vote", "same_vote"},
    {"give", "rename"},
    {"players", "players_done", "joins"},
    {"variants", "start"},
    {"rematch", "choose_game", "another_game"},
    {"undo", "challenge", "correct", "give", "correct_vote"},
    {"pause", "wait"},
)
_NEVER_ASKED = (*ANSWERS, *MANNERS, "pause", "go_on", "ready", "challenge", "spell", "roles")


class Guess:
    """This is what the network makes of one line in one situation."""

    def __init__(self, said: Said, lang: str, situation: str, in_play: InPlay) -> None:
        from voicegm.dialogue.understanding.learnt import reader  # spaCy is slow to import

        self._said = said
        self.chances, self.slots = reader.read(said.text, lang, situation, in_play)

    def chance(self, *intents: str) -> float:
        return sum(self.chances.get(intent, 0.0) for intent in intents)

    def action(self, possible: Collection[str], fill: Fill) -> Action:
        """Give the likeliest intent that is possible and has its slots. It is unsure if we ask."""
        ranked = [intent for intent in self.chances if intent in possible][:_CONSIDERED]
        for intent in ranked:
            confidence = self._confidence(intent, possible)
            if confidence < _WORTH_ASKING or (fields := fill(intent, self.slots)) is None:
                continue
            enough = confidence >= _ENOUGH.get(intent, _ANSWERED)
            if enough or intent not in _NEVER_ASKED:
                sure = enough and self._said.sure
                return Action.of(self._said, **{"intent": intent, "sure": sure, **fields})
        return Action.of(self._said, TALK)

    def _confidence(self, intent: str, possible: Collection[str]) -> float:
        """Give an intent's probability, with a share of that of the intents which are near it."""
        own = self.chances[intent]
        if intent in _ENOUGH:
            kin = set().union(*(group for group in _KIN if intent in group))
        else:
            kin = {name for name in self.chances if name not in _ENOUGH and name != TALK}
        others = self.chance(*kin - {intent})
        return own + min(own, 0.7 * others)


@cache
def warm_up(lang: str) -> None:
    """Load the network on a thread of its own, so that the first sentence does not wait for it."""

    def load() -> None:
        from voicegm.dialogue.understanding.learnt import reader

        reader.load(lang)

    threading.Thread(target=load, name="understanding").start()
