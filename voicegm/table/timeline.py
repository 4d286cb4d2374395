"""A game's moves so far. Undo, resume and replay all come from here."""

from typing import Any

from voicegm.dialogue.host import Played
from voicegm.errors import VoicegmError
from voicegm.games.base import Event, GameOver
from voicegm.table.journal import Entry, Saved


class Timeline:
    def __init__(self, saved: Saved) -> None:
        self.rules = saved.rules
        self.past: list[Played[Any]] = []
        try:
            self.first, self.opening = self.rules.start(saved.setup)
            for entry in saved.entries:
                self.apply(entry)
        except (LookupError, ValueError, ArithmeticError) as error:
            raise VoicegmError(f"the saved game {saved.path} is damaged") from error

    @property
    def state(self) -> Any:
        return self.past[-1].after if self.past else self.first

    @property
    def over(self) -> bool:
        return self.rules.is_over(self.state)

    @property
    def winners(self) -> tuple[str, ...]:
        ends = [e for played in self.past for e in played.events if isinstance(e, GameOver)]
        return ends[-1].winners if self.over else ()

    def apply(self, entry: Entry) -> list[Event]:
        del self.past[max(0, len(self.past) - entry.undo) :]
        if entry.move is None:
            return []
        after, events = self.rules.play(self.state, entry.move)
        self.past.append(Played(self.state, entry.move, after, events, entry.follows))
        return events

    def last_move(self) -> list[Played[Any]]:
        """The last move that changed anything, and what has followed it."""
        for start in reversed(range(len(self.past))):
            played = self.past[start]
            if played.after is not played.before and not played.follows:
                return self.past[start:]
        return []
