"""The bots of one game, and the only place that sees what they must not."""

import math
from collections.abc import Callable, Sequence
from typing import Any

from voicegm.bots import inicio, linq
from voicegm.bots.bot import Bot, Speed
from voicegm.dialogue.actions import Action
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.words.judges import Judges

# How each game that has bots seats them: from its setup, their names and speed, and a seed.
BOTS: dict[str, Callable[[Any, Sequence[str], Speed, Judges, int], list[Bot]]] = {
    "linq": linq.seat,
    "inicio": inicio.seat,
}

_ANSWERING = 8.0  # seconds left to people after a question: a bot's move would settle it


class Company:
    def __init__(
        self, game: str, setup: Any, names: Sequence[str], speed: Speed, judges: Judges, seed: int
    ) -> None:
        self._bots: list[Bot] = []
        self._paused, self._held = False, 0.0
        self._racing = HOSTS[game].racing
        if not names:
            return
        if stranger := next((name for name in names if name not in setup.players), None):
            raise VoicegmError(f"the bot {stranger} has no seat in this game")
        self._bots = BOTS[game](setup, names, speed, judges, seed)

    def tell(self, line: Line) -> None:
        """Take every line of the game, and pass each secret to its owner alone."""
        if line.event == "pause":
            self._paused = bool(line.fields["paused"])
        elif line.event == "question":
            for_a_bot = any(line.fields.get("player") == bot.name for bot in self._bots)
            self._held = 0.0 if for_a_bot else _ANSWERING
        elif line.event in ("turn", "board", "voting", "vote_awaited"):  # the game has gone on
            self._held = 0.0
        for bot in self._bots:
            if line.to in (None, bot.name):
                bot.tell(line)

    def tick(self, seconds: float) -> list[Action]:
        """Give what the bots now do. With `math.inf`, those whose turn it is act at once."""
        if self._paused:
            return []
        if self._held > 0 and not math.isinf(seconds):
            self._held -= seconds
            return []
        ready = [bot for bot in self._bots if bot.is_ready(seconds)]
        actions = []
        for bot in sorted(ready, key=lambda bot: bot.due or 0.0):
            if action := bot.speak():
                actions.append(action)
                if self._racing:  # a second claim would be for cards that are gone
                    break
        return actions
