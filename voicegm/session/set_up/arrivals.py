"""Players who come and go during an evening: "Zoé nous rejoint", "Jack s'en va"."""

from collections.abc import Callable
from functools import partial

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, Reply, Said
from voicegm.errors import VoicegmError
from voicegm.session.roster import Roster

_KEYS = ("joins", "leaves", "add_bot")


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
        self._phrases = book.phrases(*_KEYS)

    def wordings(self) -> list[str]:
        return [wording for key in _KEYS for wording in self._book.wordings(key)]

    def understand(self, said: Said) -> Answer | None:
        *before, (key, _) = self._phrases.scan(said.text) or [(None, "")]
        name = " ".join(word for _, word in before)
        a_bot = self._book.phrases("bots_1").match(name)
        if (key == "add_bot" and not name) or (key == "joins" and a_bot):
            change = partial(self._add, lambda: self._roster.add_bots(1, self._book))
        elif key == "joins" and 1 <= len(before) <= 2:
            if invitation := self._by_phone(name := name[0].upper() + name[1:]):
                return lambda: invitation
            change = partial(self._add, partial(self._roster.add, name))
        elif key == "leaves" and (player := self._roster.find(name)):
            change = partial(self._remove, player)
        else:
            return None
        if not said.spoken:
            return change
        ask = self._book.text("ask_heard_anyone", words=said.text)
        return partial(self._book.yes_no, "heard", ask, change, lambda: None)

    def _add(self, add: Callable[[], None]) -> Reply:
        try:
            add()
        except VoicegmError:
            return self._book.say("cannot_join")
        return self._changed()

    def _remove(self, player: str) -> Reply:
        if self._roster.people == (player,):
            return self._book.say("nobody_plays")
        self._roster.remove(player)
        return self._changed()
