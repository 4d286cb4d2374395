"""When the bots of a game may speak."""

import math
from collections.abc import Iterator, Sequence

from voicegm.bots.company import Company
from voicegm.dialogue.talk import Line
from voicegm.games.base import Event
from voicegm.table.game import Game
from voicegm.table.journal import Saved
from voicegm.words.judges import Judges

_MOST_IN_A_ROW = 40  # lines, should a bot be refused again and again


class BotTurns:
    def __init__(self, saved: Saved, judges: Judges, game: Game) -> None:
        self._saved, self._judges, self._game = saved, judges, game
        self.names = saved.bots.names
        self._company = self._seat()
        self._talk = 0.0  # seconds that the game master still needs: people are listening to it
        game.on_rewind = self._take_back

    def recall(self) -> None:
        """A resumed game tells where things stand, but not all that has been said."""
        for line in self._game.said_so_far():
            self._company.tell(line)

    def tell(self, line: Line) -> None:
        if self._players != self._game.host.players:
            self._company = self._seat()
        self._company.tell(line)
        if line.event == "round":  # with booklets no role is told, and a bot has no paper
            game = self._game
            for role in filter(None, (game.host.secret(game.state, name) for name in self.names)):
                self._company.tell(role)
        self._talk += self._game.host.book.manner.seconds_for(line.text) * (line.to is None)

    def tick(self, seconds: float) -> list[str]:
        spare, self._talk = max(0.0, seconds - self._talk), max(0.0, self._talk - seconds)
        return self._company.tick(spare) if spare and self._may_speak() else []

    def in_turn(self) -> Iterator[str]:
        for _ in range(_MOST_IN_A_ROW):
            if not (self._may_speak() and (lines := self._company.tick(math.inf))):
                return
            yield from lines

    def _take_back(self, events: Sequence[Event]) -> None:
        names = [event.name for event in events if event.to is None]
        self._company.tell(Line("taken_back", fields={"events": names}))

    def _may_speak(self) -> bool:
        question = self._game.question
        return not self._game.timeline.over and (question is None or question.player in self.names)

    def _seat(self) -> Company:
        saved, self._players = self._saved, self._game.host.players
        names = [name for name in self.names if name in self._players]
        setup = self._game.state.setup
        return Company(saved.game, setup, names, saved.bots.speed, self._judges, saved.bots.seed)
