"""Who is at the table this evening."""

from collections.abc import Sequence
from dataclasses import dataclass

from voicegm.bots.bot import Speed
from voicegm.dialogue import hosts
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.errors import VoicegmError
from voicegm.table.journal import Bots

MOST = 8  # seats at a table, whatever the game


@dataclass
class Roster:
    players: tuple[str, ...] = ()  # in seat order, bots included
    bots: tuple[str, ...] = ()
    speed: Speed = "normal"

    @property
    def people(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.bots)

    @property
    def company(self) -> Bots:
        return Bots(self.bots, self.speed)

    def find(self, name: str) -> str | None:
        return Phrases((player, player) for player in self.players).match(name)

    def add(self, *names: str) -> None:
        players = hosts.seat([*self.players, *names])
        if len(players) > MOST:
            raise VoicegmError(f"a table has {MOST} seats")
        self.players = players

    def add_bots(self, count: int, book: Phrasebook) -> None:
        names = [name for name in book.wordings("bot_names") if not self.find(name)][:count]
        if len(names) < count:
            raise VoicegmError(f"a table has {MOST} seats")
        self.add(*names)
        self.bots += tuple(names)

    def put_back(self, earlier: Sequence[str]) -> None:
        """Give those who come back their `earlier` place at the table, and that spelling."""
        known = Phrases((player, player) for player in earlier)
        players = [known.match(player) or player for player in self.players]
        back = [player for player in earlier if player in players]
        self.players = (*back, *(player for player in players if player not in back))

    def rename(self, old: str, new: str) -> None:
        self.players = hosts.seat(new if player == old else player for player in self.players)
        self.bots = tuple(new if bot == old else bot for bot in self.bots)

    def remove(self, *names: str) -> None:
        self.players = tuple(player for player in self.players if player not in names)
        self.bots = tuple(bot for bot in self.bots if bot not in names)
