"""What people ask a speaker because it has no screen: phones' code or seats, or a new game."""

from dataclasses import replace

from voicegm.dialogue import utterances
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected
from voicegm.server.served_table import ServedTable
from voicegm.server.tables import Tables
from voicegm.session.set_up.conversation import wishes_a_game

_RARE = 0.03  # of what is said


class Asides:
    def __init__(self, hall: Tables, book: Phrasebook) -> None:
        self._hall, self._book = hall, book

    def expected(self, served: ServedTable) -> Expected:
        more = utterances.terms(
            (w for key in ("code", "new_phone") for w in self._book.wordings(key)), _RARE
        )
        return replace(served.expected, groups=(*served.expected.groups, *more))

    def asks_the_code(self, said: Said) -> bool:
        return bool(self._book.phrases("code").match(said.text))

    def take(self, served: ServedTable, said: Said) -> bool:
        """Whether it was one of them. Call it while the table is changing."""
        book, table = served.evening.book, served.evening.table
        player, rest = table.book.names.leading(said.text) if table else (None, "")
        moving = said.sure and self._book.phrases("new_phone").match(rest)
        if moving and player in served.seating.seats:
            served.seating.release(player)
            served.say("seat_open", player=player)
        if moving or self.asks_the_code(said):
            served.say("invitation", address=self._hall.address, code=" ".join(served.code))
            return True
        if not wishes_a_game(said.text, book):
            return False
        if table and not table.game.timeline.over:
            table.paused = False  # it may be last week's game: the evening asks before leaving it
            return False
        # A set-up may have been left half-way. And a table's last question takes no names.
        if table and not (said.sure and "with" in dict(book.phrases("with").scan(said.text))):
            return False
        served.evening.greet(said.text)
        return True
