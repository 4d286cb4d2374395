"""When the bots of a game may speak."""

import math
from collections.abc import Iterator, Sequence

from voicegm.bots.characters import Banter
from voicegm.bots.company import Company
from voicegm.dialogue.actions import Action
from voicegm.dialogue.talk import Line
from voicegm.games.base import Event
from voicegm.table.game import Game
from voicegm.words.judges import Judges

_MOST_IN_A_ROW = 40  # actions, should a bot be refused again and again


class BotTurns:
    def __init__(self, judges: Judges, game: Game) -> None:
        self._judges, self._game = judges, game
        self._company, self._banter = self._seat(), Banter(judges.lang)
        self._talk = 0.0  # seconds that the game master still needs: people are listening to it
        game.on_rewind = self._take_back

    @property
    def names(self) -> list[str]:
        host = self._game.host
        return [player for player in host.players if player in host.attendance.bots]

    def recall(self) -> None:
        """A resumed game tells where things stand, but not all that has been said."""
        for line in self._game.said_so_far() if self.names else ():
            self._company.tell(line)

    def tell(self, line: Line) -> None:
        game = self._game
        if self._players != game.host.players:
            self._company = self._seat()
        self._company.tell(line)
        if line.event == "round":  # with booklets no role is told, and a bot has no paper
            for role in filter(None, (game.host.secret(game.state, name) for name in self.names)):
                self._company.tell(role)
        if line.to is None:
            self._talk += game.host.book.manner.seconds_for(line.aloud)

    def remark_on(self, line: Line) -> Line | None:
        """Give the bots' banter, which has no place in a race or at a table that wants brevity."""
        host = self._game.host
        if host.racing or host.book.manner.length == "brief":
            return None
        return self._banter.after(line, self.names)

    def tick(self, seconds: float) -> list[Action]:
        spare, self._talk = max(0.0, seconds - self._talk), max(0.0, self._talk - seconds)
        return self._company.tick(spare) if spare and self._may_speak() else []

    def in_turn(self) -> Iterator[Action]:
        for _ in range(_MOST_IN_A_ROW):
            if not (self._may_speak() and (actions := self._company.tick(math.inf))):
                return
            yield from actions

    def _take_back(self, events: Sequence[Event]) -> None:
        names = [event.name for event in events if event.to is None]
        self._company.tell(Line("taken_back", fields={"events": names}))

    def _may_speak(self) -> bool:
        question = self._game.question
        return not self._game.timeline.over and (question is None or question.player in self.names)

    def _seat(self) -> Company:
        game, self._players = self._game, self._game.host.players
        bots = game.saved.bots
        return Company(
            game.saved.game, game.state.setup, self.names, bots.speed, self._judges, bots.seed
        )
