"""A game's moves so far. Undo, resume and replay all come from here."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from voicegm.dialogue.host import Played
from voicegm.errors import VoicegmError
from voicegm.games.base import Event, GameOver, Move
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
        if entry.drop:
            self.past = self._without(entry.drop)
        if entry.move is None:
            return []
        after, events = self.rules.play(self.state, entry.move)
        self.past.append(Played(self.state, entry.move, after, events, entry.follows, entry.taught))
        return events

    def can_drop(self, places: Sequence[int]) -> bool:
        """Tell whether every later move would come out the same without those at these places."""
        kept = (played for place, played in enumerate(self.past) if place not in places)
        pairs = [*zip(kept, self._without(places), strict=True)][min(places) :]
        return all(
            was.events[:1] == now.events[:1] and not self.rules.is_over(was.after)
            if was.counted
            else not now.counted
            for was, now in pairs
        )

    def last_move(self) -> list[Played[Any]]:
        """Give the last move that changed anything, and what has followed it."""
        for start in reversed(range(len(self.past))):
            if self.past[start].counted and not self.past[start].follows:
                return self.past[start:]
        return []

    def last_move_of(self, player: str | None) -> Move | None:
        own = (p.move for p in reversed(self.past) if p.counted and p.player == player)
        return next(own, None)

    def _without(self, places: Sequence[int]) -> list[Played[Any]]:
        past = self.past[: min(places)]
        for place in range(len(past), len(self.past)):
            if place not in places:
                before = past[-1].after if past else self.first
                after, events = self.rules.play(before, self.past[place].move)
                past.append(replace(self.past[place], before=before, after=after, events=events))
        return past
