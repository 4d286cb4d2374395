"""What every bot has: a name, luck, and the time that it takes to speak."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from random import Random
from typing import Literal

from voicegm.dialogue.actions import Action
from voicegm.dialogue.talk import Line

Speed = Literal["slow", "normal", "fast"]

_UNANSWERED = 20.0  # seconds, after which a line that drew no reaction is said again


class Bot(ABC):
    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._chance = Random(f"{seed} bot {name}")
        # Apart from the luck of its choices, which draw on it differently for each role.
        self._timing = Random(f"{seed} timing {name}")
        self.due: float | None = None  # seconds until it speaks
        self._spoke = False  # and the table has yet to react

    @abstractmethod
    def tell(self, line: Line) -> None:
        """Take in a public line, or one addressed to this bot."""

    @property
    def awaited(self) -> bool:
        """Tell whether the game cannot go on without it."""
        return True

    def is_ready(self, seconds: float) -> bool:
        """Let time pass. Endless time skips the thinking of a bot that is awaited, and no more."""
        if self.due is None:
            return False
        if math.isinf(seconds):
            return self.awaited and not self._spoke
        self.due -= seconds
        return self.due <= 0

    def speak(self) -> Action | None:
        action = self._decide()
        if action is None:
            return None
        self.due, self._spoke = _UNANSWERED, True
        return replace(action, author=self.name, named=True)

    @abstractmethod
    def _decide(self) -> Action | None:
        """Choose an action. If it finds none, it sets when to look again."""

    def _think(self, seconds: float) -> None:
        """Wait for about so long, with the odd much longer pause that people have."""
        self.due, self._spoke = seconds * self._timing.lognormvariate(0, 0.3), False

    def _rest(self) -> None:
        self.due, self._spoke = None, False
