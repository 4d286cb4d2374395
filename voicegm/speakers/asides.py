"""What people ask a speaker because it has no screen: the code for phones, or a new game."""

from dataclasses import replace

from voicegm.dialogue import hosts
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected
from voicegm.table import ear
from voicegm.table.hall.hall import Hall
from voicegm.table.hall.venue import Venue

_RARE = 0.03  # of what is said


class Asides:
    def __init__(self, hall: Hall, book: Phrasebook) -> None:
        self._hall, self._book = hall, book
        self._new_game: Said | None = None  # once the players have agreed to leave theirs

    def expected(self, venue: Venue) -> Expected:
        book = venue.evening.book
        games = [book.wordings(game)[0] for game in hosts.HOSTS] if _in_mid_game(venue) else []
        openings = (f"{book.wordings('lets_play')[0]} {game}" for game in games)
        more = ear.terms([*self._book.wordings("code"), *openings], _RARE)
        return replace(venue.expected, groups=(*venue.expected.groups, *more))

    def take(self, venue: Venue, said: Said) -> bool:
        """Whether it was one of them. Call it while the venue is changing, then `go_on`."""
        book, table = venue.evening.book, venue.evening.table
        if self._book.phrases("code").match(said.text):
            venue.say("invitation", address=self._hall.address, code=" ".join(venue.code))
            return True
        opening, rest = book.phrases("lets_play").leading(said.text)
        if not (opening and book.phrases(*hosts.HOSTS).leading(rest)[0]):
            return False
        if table is None:  # an earlier set-up may have been left half-way
            self._new_game = Said(said.text)
            return True

        def agree() -> None:
            self._new_game = Said(said.text)

        game = table.game
        if game.timeline.over:  # the table's own question takes a game, but not who plays it
            wanted = said.sure and "with" in dict(book.phrases("with").scan(rest))
            self._new_game = Said(said.text) if wanted else None
            return wanted
        # It may be last week's game, which they have forgotten.
        ask = self._book.text("ask_leave", game=book.wordings(game.saved.game)[0])
        awaited = game.timeline.rules.awaited(game.state)[-1:]
        stay = [book.say("resumed"), game.host.recap(game.state), *awaited]
        table.paused = False
        table.carry_out(book.yes_no("leave", ask, agree, lambda: stay))
        return True

    def go_on(self, venue: Venue) -> None:
        wish, self._new_game = self._new_game, None
        if wish:
            venue.evening.greet()
            venue.evening.take(wish)


def _in_mid_game(venue: Venue) -> bool:
    table = venue.evening.table
    return table is not None and not table.game.timeline.over
