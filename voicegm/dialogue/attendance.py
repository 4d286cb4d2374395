"""How each player takes part: on a phone, as a bot, in the room, or no longer."""

from collections.abc import Iterable
from dataclasses import dataclass, field


@dataclass
class Attendance:
    phones: set[str] = field(default_factory=set)
    bots: set[str] = field(default_factory=set)
    absent: set[str] = field(default_factory=set)  # they have left a game that keeps their seat
    screen: bool = False  # a shared screen stages the games, and can hold a reveal or a lesson

    @property
    def apart(self) -> set[str]:
        """Give the players who can act without the room seeing it."""
        return self.phones | self.bots

    def people(self, players: Iterable[str]) -> list[str]:
        """List those of these players who are people, and are still here."""
        return [player for player in players if player not in self.bots | self.absent]
