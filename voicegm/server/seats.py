"""Which phone holds which seat, and who may see a role."""

import hmac
import secrets

from voicegm.dialogue import hosts
from voicegm.dialogue.phrasebook import Phrases
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.server.table_file import Stored, digest
from voicegm.session.evening import Evening


class Refusal(VoicegmError):
    """A request is refused. The message is the key of a line in the pages' phrases."""


def new_token(code: str) -> str:
    return f"{code}.{secrets.token_urlsafe(24)}"


def holder(stored: Stored, token: str) -> str | None:
    """Give the player whose token this is, or None for the host's, and raise for any other."""
    holders = [(None, stored.host or ""), *stored.seats.items()]
    for player, known in holders:
        if hmac.compare_digest(known.encode(), digest(token).encode()):
            return player
    raise Refusal("no_seat")


class Seating:
    def __init__(self, code: str, evening: Evening, seats: dict[str, str]) -> None:
        self._code, self._evening = code, evening
        self.seats = dict(seats)  # digests, by player
        self._vacant: dict[str, str] = {}  # seats that the host has opened, with the game's id
        self._loan: tuple[str, object] | None = None  # who may borrow a phone, once, in which deal
        self.tidy()

    @property
    def playing(self) -> tuple[str, ...]:
        return self._evening.table.players if self._evening.table else ()

    @property
    def everyone(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([*self.playing, *self._evening.roster.players]))

    @property
    def in_the_room(self) -> list[str]:
        """List the players for whom the screen may act: people with no phone."""
        return [player for player in self.playing if player not in self._evening.attendance.apart]

    @property
    def loan(self) -> str | None:
        """Give the player who may now see their role on a borrowed phone."""
        table = self._evening.table
        if not (table and self._loan and self._loan[1] == table.deal):
            return None
        player = self._loan[0]
        return player if player in self.in_the_room and self.secret(player) else None

    def join(self, name: str) -> tuple[str, str]:
        """Give a player and their token. A seat that holds a secret is opened only by the host."""
        roster, table = self._evening.roster, self._evening.table
        name = _tidied(name)
        earlier = Phrases((player, player) for player in table.everyone) if table else None
        player = roster.find(name) or (earlier and earlier.match(name)) or name
        a_bot = player in roster.bots or (player in self.playing and player in self._bots)
        if a_bot or (player in self.seats and player in roster.players):
            raise Refusal("name_taken")
        if table and self.secret(player) and self._vacant.get(player) != table.id:
            raise Refusal("ask_the_host")
        if player not in roster.players:
            self.add(player)
        token = new_token(self._code)
        self.seats[player] = digest(token)
        self._vacant.pop(player, None)
        self.tidy()
        return player, token

    def add(self, name: str | None) -> str:
        """Seat a new player or, with no name, a bot."""
        roster, name = self._evening.roster, None if name is None else _tidied(name)
        if name and roster.find(name):
            raise Refusal("name_taken")
        try:
            roster.add(name) if name else roster.add_bots(1, self._evening.book)
        except VoicegmError as error:
            raise Refusal("table_full") from error
        return roster.players[-1]

    def shut_out(self, player: str) -> None:
        self.seats.pop(player, None)
        self.tidy()

    def release(self, player: str) -> None:
        """Shut a seat's phone out. During this game, the next to ask for that name gets it."""
        self.shut_out(player)
        if table := self._evening.table:
            self._vacant[player] = table.id

    def lend(self, player: str) -> None:
        table = self._evening.table
        if not (table and player in self.in_the_room and self.secret(player)):
            raise Refusal("no_role")
        self._loan = (player, table.deal)

    def borrow(self, player: str) -> Line:
        secret = self.secret(player) if player == self.loan else None
        if secret is None:
            raise Refusal("no_role")
        self._loan = None
        return secret

    def own_role(self, player: str) -> Line:
        if secret := self.secret(player):
            return secret
        raise Refusal("no_role")

    def secret(self, player: str) -> Line | None:
        return self._evening.table.secret(player) if self._evening.table else None

    def tidy(self) -> None:
        """Take the seats of those who have left, and tell the game master who has a phone."""
        self.seats = {p: token for p, token in self.seats.items() if p in self.everyone}
        self._evening.attendance.phones = set(self.seats)

    @property
    def _bots(self) -> set[str]:
        return self._evening.attendance.bots


def _tidied(name: str) -> str:
    try:
        return hosts.seat([name])[0]
    except VoicegmError as error:
        raise Refusal("bad_name") from error
