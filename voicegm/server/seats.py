"""Which phone holds which seat, and who may see a role."""

import hmac
import secrets

from voicegm.dialogue import hosts
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.server.table_file import Stored, digest
from voicegm.session.evening import Evening


class Refusal(VoicegmError):
    """Its text is a key of the pages' phrases."""


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_urlsafe(24)}"


def holder(stored: Stored, token: str) -> str | None:
    """The player whose token it is; None for the host's. Raises for any other."""
    holders = [(None, stored.host or ""), *stored.seats.items()]
    for player, known in holders:
        if hmac.compare_digest(known.encode(), digest(token).encode()):
            return player
    raise Refusal("no_seat")


class Seating:
    def __init__(self, code: str, evening: Evening, seats: dict[str, str]) -> None:
        self._code, self._evening = code, evening
        self.seats = dict(seats)  # digests, by player
        self.vacant: set[str] = set()  # seats that the host has opened in mid-game
        self.loan: str | None = None  # the player who may borrow a phone, once
        self.tidy()

    @property
    def playing(self) -> tuple[str, ...]:
        table = self._evening.table
        return table.game.host.players if table else ()

    @property
    def everyone(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.playing, *self._evening.roster.players]))

    def join(self, name: str) -> tuple[str, str]:
        """The player and their token. A seat that holds a secret is given only by the host."""
        roster, table = self._evening.roster, self._evening.table
        name = _tidied(name)
        player = roster.find(name) or (table.book.names.match(name) if table else None)
        if player in self.seats or player in roster.bots:
            raise Refusal("name_taken")
        if player and self.secret(player) and player not in self.vacant:
            raise Refusal("ask_the_host")
        player, token = player or self.add(name), new_token(self._code)
        self.seats[player] = digest(token)
        self.vacant.discard(player)
        self.tidy()
        return player, token

    def add(self, name: str | None) -> str:
        """A new player, or with no name a bot."""
        roster, name = self._evening.roster, None if name is None else _tidied(name)
        if name and roster.find(name):
            raise Refusal("name_taken")
        try:
            roster.add(name) if name else roster.add_bots(1, self._evening.book)
        except VoicegmError as error:
            raise Refusal("table_full") from error
        return roster.players[-1]

    def release(self, player: str) -> None:
        """Its phone is shut out, and the next to ask for that name gets it."""
        self.seats.pop(player, None)
        self.vacant.add(player)

    def lend(self, player: str) -> None:
        if player in self.seats or player in self._evening.roster.bots or not self.secret(player):
            raise Refusal("no_role")
        self.loan = player

    def borrow(self, player: str) -> Line:
        secret = self.secret(player) if player == self.loan else None
        if secret is None:
            raise Refusal("no_role")
        self.loan = None
        return secret

    def secret(self, player: str) -> Line | None:
        table = self._evening.table
        return table.game.host.secret(table.game.state, player) if table else None

    def tidy(self) -> None:
        """Those who have left lose their seat; the game master learns who has a phone."""
        self.seats = {p: token for p, token in self.seats.items() if p in self.everyone}
        self.loan = self.loan if self.loan in self.playing else None
        table, manner = self._evening.table, self._evening.manner
        bots = table.game.saved.bots.names if table else ()
        manner.apart = {*self.seats, *bots}


def _tidied(name: str) -> str:
    try:
        return hosts.seat([name])[0]
    except VoicegmError as error:
        raise Refusal("bad_name") from error
