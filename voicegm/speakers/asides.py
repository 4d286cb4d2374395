"""What people ask a speaker because it has no screen: phones' code or seats, or a new game."""

from dataclasses import replace

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected
from voicegm.table import ear
from voicegm.table.hall.hall import Hall
from voicegm.table.hall.venue import Venue
from voicegm.table.set_up import wishes_a_game

_RARE = 0.03  # of what is said


class Asides:
    def __init__(self, hall: Hall, book: Phrasebook) -> None:
        self._hall, self._book = hall, book

    def expected(self, venue: Venue) -> Expected:
        more = ear.terms(
            (w for key in ("code", "new_phone") for w in self._book.wordings(key)), _RARE
        )
        return replace(venue.expected, groups=(*venue.expected.groups, *more))

    def asks_the_code(self, said: Said) -> bool:
        return bool(self._book.phrases("code").match(said.text))

    def take(self, venue: Venue, said: Said) -> bool:
        """Whether it was one of them. Call it while the venue is changing."""
        book, table = venue.evening.book, venue.evening.table
        player, rest = table.book.names.leading(said.text) if table else (None, "")
        moving = said.sure and self._book.phrases("new_phone").match(rest)
        if moving and player in venue.seating.seats:
            venue.seating.release(player)
            venue.say("seat_open", player=player)
        if moving or self.asks_the_code(said):
            venue.say("invitation", address=self._hall.address, code=" ".join(venue.code))
            return True
        if not wishes_a_game(said.text, book):
            return False
        if table and not table.game.timeline.over:
            table.paused = False  # it may be last week's game: the evening asks before leaving it
            return False
        # A set-up may have been left half-way. And a table's last question takes no names.
        if table and not (said.sure and "with" in dict(book.phrases("with").scan(said.text))):
            return False
        venue.evening.greet(said.text)
        return True
