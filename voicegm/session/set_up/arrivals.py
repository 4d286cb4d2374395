"""Players who come and go during an evening: "Zoé nous rejoint", "Jack s'en va"."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from voicegm.dialogue.actions import ME, Action
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Reply
from voicegm.errors import VoicegmError
from voicegm.session.roster import Roster


class Arrivals:
    def __init__(
        self,
        book: Phrasebook,
        roster: Roster,
        changed: Callable[[], Reply],
        by_phone: Callable[[str], Reply],
    ) -> None:
        """`by_phone` tells a newcomer how to join, if the game cannot be played without one."""
        self._by_phone = by_phone
        self._book, self._roster, self._changed = book, roster, changed

    def reply(self, action: Action) -> Reply:
        """Seat or unseat players. What was only heard is read back first."""
        book, roster = self._book, self._roster
        if action.intent == "rename" and (old := roster.find(action.players[0])):
            change = partial(self._rename, old, action.names[0])
        elif action.intent in ("leaves", "rename"):
            names = (action.author if name == ME else name for name in action.players)
            found = {name: roster.find(name) for name in names if name}
            if unknown := [name for name in found if not found[name]]:
                return None if action.spoken else book.say("unknown_player", name=unknown[0])
            if not found:
                return book.say("who_leaves")
            change = partial(self._remove, *filter(None, found.values()))
        elif invitation := next(filter(None, map(self._by_phone, action.names)), None):
            return invitation
        else:
            change = partial(self._add, action.names, action.bots or int(not action.names))
        if not action.said or (action.sure and not action.spoken):
            return change()
        who = {
            "players": book.listing(action.players).replace(ME, action.author or ""),
            "names": book.listing(action.names),
        }
        key = f"ask_{action.intent if action.names or action.players else 'add_bot'}"
        ask = book.text(key, **who)
        return replace(book.yes_no("heard", ask, change, lambda: None), for_the_host=True)

    def _add(self, names: Sequence[str], bots: int) -> Reply:
        before = self._roster.players
        try:
            self._roster.add(*names)
            self._roster.add_bots(bots, self._book)
        except VoicegmError:
            self._roster.players = before
            return self._book.say("cannot_join")
        return self._changed()

    def _rename(self, old: str, new: str) -> Reply:
        try:
            self._roster.rename(old, new)
        except VoicegmError:
            return self._book.say("cannot_join")
        return self._changed()

    def _remove(self, *players: str) -> Reply:
        if set(self._roster.people) <= set(players):
            return self._book.say("nobody_plays")
        self._roster.remove(*players)
        return self._changed()
