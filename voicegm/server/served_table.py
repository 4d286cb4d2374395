"""One served table: an evening, its seats and its microphones, and whoever is following it."""

import time
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from typing import Any, NamedTuple

from voicegm.bots.bot import Speed
from voicegm.config import Config
from voicegm.dialogue.actions import Action, Said
from voicegm.dialogue.talk import Line
from voicegm.hearing.heard import Expected, Heard
from voicegm.server import show, view
from voicegm.server.seats import Refusal, Seating
from voicegm.server.table_file import Stored
from voicegm.server.table_sound import TableSound
from voicegm.server.workers import Workers
from voicegm.session.evening import Evening
from voicegm.system import storage
from voicegm.table import journal
from voicegm.words.judges import Judges

_KEPT = 60  # lines
_LEFT = 120.0  # seconds with nobody there, after which the table's time stands still


class Told(NamedTuple):
    id: int
    line: Line


Watcher = Callable[[Sequence[Told]], None]  # after each change, with its public lines; may not wait


class ServedTable:
    """Only public lines leave a served table. A role must be asked of `seating`, for one player."""

    def __init__(
        self,
        stored: Stored,
        judges: Judges,
        config: Config,
        workers: Workers,
        invitation: Callable[[str], str],
    ) -> None:
        self.code, self.stored, self._on_disk = stored.code, stored, False
        self.evening = evening = Evening(
            judges,
            config,
            self._emit,
            invitation=lambda: invitation(self.code),
            release_seat=self.release_seat,
        )
        self._workers = workers
        self.watchers: set[Watcher] = set()
        self.log: deque[Told] = deque(maxlen=_KEPT)
        self.expected = Expected()  # replaced, never changed: the hearing thread reads it
        self.sound = TableSound(self, workers, judges.dictionary)
        self.active = time.monotonic()
        self.view: dict[str, Any] = {}
        self._fresh: list[Told] = []
        self._ids = count(time.time_ns() // 1_000_000)  # so that they rise across a restart
        self._withheld = False
        self._podium: dict[str, Any] | None = None  # of the evening that has just ended
        self.cues = show.Cues(self._cue)
        vars(evening.roster).update(vars(stored.roster))
        evening.results = list(stored.results)
        manner = evening.manner
        manner.rate, manner.volume = stored.rate or manner.rate, stored.volume or manner.volume
        manner.length, evening.attendance.phones = stored.length, set(stored.seats)
        manner.tells_all, self._screens = stored.tells_all, 0
        path = journal.folder() / f"{stored.game}.jsonl"
        if stored.game and path.exists():
            evening.open(journal.read(path), resumed=True)
        self.seating = Seating(self.code, evening, stored.seats)
        self.settle()

    @property
    def attended(self) -> bool:
        return bool(self.watchers) or time.monotonic() - self.active < _LEFT

    @contextmanager
    def changing(self) -> Iterator[Evening]:
        """Every change is made inside this, which then saves the table and tells its watchers."""
        self.active = time.monotonic()
        try:
            yield self.evening
        finally:
            self.settle()

    def count_screens(self, change: int) -> None:
        """Note that a shared screen has come or gone. While there is one, the cards are in view."""
        self._screens += change
        self.evening.manner.in_view = self._screens > 0

    def read(self, line: str, player: str | None = None, target: str | None = None) -> None:
        """Take a line that was typed at the table's screen, or on this player's phone."""
        self._check_plays(player)
        with self.changing() as evening:
            if player is None:
                evening.read(line, target)
            elif text := line.strip():
                evening.take(Said(text, player, guest=True, target=target))

    def act(self, action: Action, phone: str | None = None) -> Line | None:
        """Take a button's action from the screen or a phone. The result says why it was denied."""
        self._check_plays(phone)
        table, author = self.evening.table, phone or action.author
        if table and not table.knows(action.intent):
            raise Refusal("not_now")
        if author and not phone and author not in self.seating.in_the_room:
            raise Refusal("seat_only")
        action = replace(action, author=author, named=author is not None, guest=phone is not None)
        with self.changing() as evening:
            return evening.act(action)

    def start(
        self,
        game: str,
        variants: tuple[str, ...],
        speed: Speed,
        *,
        once: bool,
        teach: bool = False,
        team: Sequence[str] = (),
    ) -> None:
        """Start a game. With `once`, do nothing if one is on, as after a second press."""
        if not (once and (self.evening.table or self.evening.lesson)):
            with self.changing() as evening:
                evening.roster.speed = speed
                choice = evening.choose(game, variants)
                if team and "teams" in variants:
                    choice = replace(choice, teams=_sides(choice.players, team))
                evening.start(choice, teach=teach)

    def end(self, game: str | None, *, evening: bool) -> None:
        """End the game or the whole evening, unless the game with this id has ended already."""
        if game in (None, self._game_id):
            with self.changing():
                if evening:
                    self.evening.finish()
                else:
                    if (table := self.evening.table) and not table.over:
                        self.say("game_stopped")
                    self.evening.greet()

    def count(self, game: str | None) -> None:
        """End the game with this id on the scores as they stand."""
        if self.evening.table and game in (None, self._game_id):
            with self.changing():
                self.evening.table.count_now()

    def join(self, name: str) -> tuple[str, str]:
        """Give a phone a seat, and return its player and its token."""
        with self.changing() as evening:
            before = evening.roster.players
            player, token = self.seating.join(name)
            self.say("joined", player=player)
            if evening.roster.players != before:
                evening.reseat()
        return player, token

    def add(self, name: str | None) -> None:
        """Seat a player who has no phone or, with no name, a bot."""
        with self.changing() as evening:
            self.say("joined", player=self.seating.add(name))
            evening.reseat()

    def remove(self, player: str, *, by_themself: bool = False) -> None:
        """Unseat a player. The last person in a game can only give up their phone's place."""
        if not (by_themself or self.evening.may_leave(player)):
            raise Refusal("last_person")
        with self.changing() as evening:
            if by_themself:
                self.seating.shut_out(player)
            if evening.may_leave(player) and player in evening.roster.players:
                evening.roster.remove(player)
                self.say("left", player=player)
                evening.reseat()

    def release_seat(self, player: str) -> None:
        self.seating.release(player)
        self.say("seat_open", player=player)

    def lend(self, player: str) -> None:
        with self.changing():
            self.seating.lend(player)
            self.say("loan_open", player=player)

    def role(self, owner: str, borrower: str | None = None) -> Line:
        """Give a phone its owner's role, or once that of the player whom it is lent to."""
        if borrower is None:
            return self.seating.own_role(owner)
        with self.changing():
            line = self.seating.borrow(borrower)
            self.say("lent", player=borrower, lender=owner)
        return line

    def say(self, key: str, /, **values: object) -> None:
        """Say a line of the evening's phrasebook."""
        self._emit(self.evening.book.say(key, **values))

    def announce(self, line: Line) -> None:
        """Tell everyone a line that changes nothing in the game."""
        self._emit(line)
        self.settle()

    def pieces(self, line: Line) -> dict[str, tuple[str, ...]]:
        """Tell a page where to cut a line, so that its sound starts at once."""
        return self._workers.pieces((line.text, line.aloud), self.evening.manner.rate)

    def refresh(self) -> None:
        """Make the view again for a new page, since its clock stops between changes."""
        self.view = view.view(self.evening, self.seating) | {"listening": self.sound.listening}
        self.view |= {"looks": self.stored.looks, "podium": self._podium}

    def hear(self, heard: Heard, *, among_phones: bool) -> None:
        """Take an utterance. Among phones alone, even what has no known owner is a guest's."""
        with self.changing() as evening:
            evening.hear(heard, guest=among_phones or heard.speaker in self.seating.seats)

    def tick(self, seconds: float, *, quiet: bool) -> None:
        table = self.evening.table
        before = table and table.target
        self.evening.tick(seconds, quiet=quiet)
        if self._fresh or self.evening.done or (table and table.target != before):
            self.settle()

    def close(self) -> None:
        self.cues.hush()
        self.sound.close()
        self.evening.close()

    @property
    def _game_id(self) -> str | None:
        return self.evening.table.id if self.evening.table else None

    def _check_plays(self, phone: str | None) -> None:
        if phone and phone not in self.seating.playing and not self.evening.lesson:
            raise Refusal("no_game")

    def _emit(self, line: Line) -> None:
        if line.to is not None:
            self._withheld = True
            return
        told = Told(next(self._ids), line)
        self._fresh.append(told)
        self.log.append(told)
        self.sound.tell(line)
        if line.event == "evening_over":
            self._podium = show.podium(line)
        elif line.event == "question" or self.evening.table or self.evening.lesson:
            self._podium = None
        table = self.evening.table if self.evening.attendance.screen else None
        if line.event == "game_over" and table and (story := show.tell_story(table)):
            self._emit(story)

    def _cue(self, line: Line) -> None:
        """Pass a cue to the pages. It changes nothing, and is not kept."""
        told = Told(next(self._ids), line)
        for watcher in list(self.watchers):
            watcher([told])

    def settle(self) -> None:
        """Save the table after a change, and tell its watchers."""
        if self.evening.done:
            if not any(told.line.event == "evening_over" for told in self._fresh):
                self.say("good_night")
            self.evening.begin_again()
        if self._withheld and not any(told.line.text for told in self._fresh):
            self.say("look_at_phones")
        self._withheld = False
        self.seating.tidy()
        self._save()
        self.refresh()
        fresh, self._fresh = self._fresh, []
        for watcher in list(self.watchers):
            watcher(fresh)
        self.expected = self.evening.expected()
        self._workers.foresee(self.code, self.evening.foresight(), self.evening.manner.rate)

    def _save(self) -> None:
        evening, manner = self.evening, self.evening.manner
        earlier = [player for result in evening.results for player in result.players]
        earlier += dict(self._podium["wins"] if self._podium else ())
        now = self.stored.model_copy(
            update={
                "seats": dict(self.seating.seats),
                "roster": replace(evening.roster),
                "results": list(evening.results),
                "game": self._game_id,
                "rate": manner.rate,
                "volume": manner.volume,
                "length": manner.length,
                "tells_all": manner.tells_all,
                "looks": show.cast(self.stored.looks, self.seating.everyone, earlier),
            }
        )
        if now != self.stored or not self._on_disk:
            self.stored, self._on_disk = now, False
            with suppress(OSError):  # the journal speaks of a full disk; this is tried again
                storage.write(now.path, now)
                self._on_disk = True


def _sides(players: Sequence[str], team: Sequence[str]) -> tuple[tuple[str, ...], ...]:
    """Part the players into this team and the others, which must be as many."""
    one = tuple(player for player in players if player in team)
    if len(one) != len(team) or 2 * len(one) != len(players):
        raise Refusal("uneven_teams")
    return one, tuple(player for player in players if player not in team)
