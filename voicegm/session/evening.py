"""Several games in a row, with the talk between them, their standings, and changing players."""

import math
import secrets
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.actions import ARRIVALS, Action, Said
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Choice, Unplayable
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line, Option, Reply
from voicegm.dialogue.teaching.courses import COURSES
from voicegm.dialogue.utterances import LONGEST_LINE
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard
from voicegm.session import standings
from voicegm.session.lesson import Lesson
from voicegm.session.roster import Roster
from voicegm.session.set_up.arrivals import Arrivals
from voicegm.session.set_up.conversation import SetUp
from voicegm.session.standings import Result
from voicegm.table import journal, opening, saved_games
from voicegm.table.journal import Saved
from voicegm.table.role_handout import PrivateChannel
from voicegm.table.table import Table
from voicegm.words.judges import Judges


class Evening:
    """An evening is in turn a `SetUp` and a `Table`. It begins with `greet`, `start` or `open`."""

    def __init__(
        self,
        judges: Judges,
        config: Config,
        emit: Callable[[Line], None],
        private: PrivateChannel | None = None,
        *,
        invitation: Callable[[], str] | None = None,
        release_seat: Callable[[str], None] = lambda _: None,
        before_game: Callable[[Sequence[str]], None] = lambda _: None,
    ) -> None:
        """Where phones are the only private channel, `invitation` tells how to join with one.

        `release_seat` opens a player's seat to another phone, and `before_game` is given the
        people who are about to play.
        """
        self._judges, self._config, self._emit = judges, config, emit
        self._private, self._invitation, self._before_game = private, invitation, before_game
        self._release_seat = release_seat
        self.manner = Manner(config.voice.rate, config.voice.volume)
        self.attendance = Attendance()
        self.book = hosts.set_up_book(judges.lang, self.manner)
        self.roster = Roster()
        self.results: list[Result] = []
        self.done = False
        self.unfinished: Path | None = None  # the last game, if it can be taken up again
        self._arrivals = Arrivals(self.book, self.roster, self._reseat, self._by_phone)
        self._teams: tuple[tuple[str, ...], ...] = ()  # of the game that a rematch follows
        self.taught: set[str] = set()  # the games that have been begun or taught here
        self.stage: SetUp | Lesson | Table = self._talk()
        self._then: Callable[[], None] = self.finish  # once the table is done

    @property
    def table(self) -> Table | None:
        return self.stage if isinstance(self.stage, Table) else None

    @property
    def lesson(self) -> Lesson | None:
        return self.stage if isinstance(self.stage, Lesson) else None

    @property
    def winding_down(self) -> bool:
        return self.stage.winding_down

    @property
    def results_so_far(self) -> list[Result]:
        """A game that is over counts, though it can still be undone."""
        table = self.table
        if not (table and table.over):
            return self.results
        return [*self.results, Result(table.name, table.players, table.game.timeline.winners)]

    def foresight(self) -> Callable[[], Iterable[str]]:
        """Give a way to list, on any thread, the public lines that may follow this moment."""
        table = self.table
        return table.foresight() if table else partial(self.book.foreseen, self.roster.players)

    def greet(self, wish: Action | None = None) -> None:
        """Leave any game, which stays saved, and set another up. `wish` may say which."""
        first = self.table is None
        self._leave_the_table()
        self.done, self._teams = False, ()
        self.stage = talk = self._talk()
        talk.begin(wish, hello=first)

    def offer_the_unfinished_game(self) -> None:
        if saved := saved_games.left_unfinished(self._judges.lang):
            self.unfinished, players = saved.path, self.book.listing(saved.setup.players)
            self._emit(self.book.say("offer_unfinished", game=saved.game.upper(), players=players))

    def choose(self, game: str, variants: tuple[str, ...]) -> Choice:
        players = self.roster.players
        same = sorted(player for team in self._teams for player in team) == sorted(players)
        teams = self._teams if same else ()
        variants = (*variants, *hosts.HOSTS[game].usual(variants))
        return Choice(game, players, secrets.randbits(63), variants, teams=teams)

    def start(self, choice: Choice, *, teach: bool = False) -> None:
        """Begin a game, or its lesson. If it cannot be played, raise and change nothing."""
        if not self.roster.people:
            raise Unplayable(self.book.text("nobody_plays"))
        setup = hosts.set_up(choice, self._judges, self._config, self.roster.bots)
        bare = self.without_phone(choice)
        if bare == self.roster.people:
            raise Unplayable(self.invite("ask_secrets", bare))
        self.taught.add(choice.game)
        if teach and choice.game in COURSES:
            self._leave_the_table()
            course, lang = COURSES[choice.game](setup, self._judges), self._judges.lang
            self.stage = lesson = Lesson(choice, course, lang, self.manner, self._emit)
            lesson.begin()
            return
        self._before_game(self.roster.people)
        saved = opening.new_game(choice, self._judges, self._config, self.roster.company)
        self.open(saved, resumed=False)
        if bare:
            self._emit(self.book.say("must_borrow", players=self.book.listing(bare)))

    def without_phone(self, choice: Choice) -> tuple[str, ...]:
        """List the people who could not be told their secret."""
        if not (self._invitation and hosts.HOSTS[choice.game].tells_secrets(choice)):
            return ()
        reached = {*self.roster.bots, *self.attendance.phones}
        return tuple(player for player in choice.players if player not in reached)

    def invite(self, key: str, players: Sequence[str]) -> str:
        invitation = self._invitation() if self._invitation else ""
        return self.book.text(key, players=self.book.listing(players), invitation=invitation)

    def open(self, saved: Saved, *, resumed: bool) -> None:
        table = self._seat(saved)
        self.attendance.absent = set(table.players) - set(self.roster.players)
        table.open(resumed=resumed)

    def finish(self) -> None:
        self._leave_the_table()
        if self.results:
            self._emit(standings.summary(self.results, self.book))
        self.results, self.done = [], True

    def begin_again(self) -> None:
        """Wait in silence, after `finish`, to be asked for a game."""
        self.stage, self.done = self._talk(), False

    def reseat(self) -> None:
        """Bring the game in line with a roster that has changed, as soon as its rules allow."""
        if table := self.table:
            table.tell(self._reseat())

    def may_leave(self, player: str) -> bool:
        """A game that is being played keeps its last person."""
        return not (self.table and not self.table.over and self.roster.people == (player,))

    def hold(self, held: bool) -> None:
        if self.table:
            self.table.hold(held)

    def close(self) -> None:
        if self.table:
            self.table.close()

    # As a stage.

    def expected(self) -> Expected:
        return self.stage.expected()

    def prompt(self) -> list[Line]:
        return self.stage.prompt()

    def read(self, line: str, target: str | None = None) -> None:
        if len(line) > LONGEST_LINE and self.stage is not self.table:  # a table says so itself
            self._emit(self.book.say("too_long"))
            return
        self.stage.read(line, target)
        self._go_on()

    def take(self, said: Said) -> Line | None:
        denial = self.stage.take(said)
        self._go_on()
        return denial

    def act(self, action: Action) -> Line | None:
        denial = self.stage.act(action)
        self._go_on()
        return denial

    def hear(self, heard: Heard, *, guest: bool = False) -> None:
        self.stage.hear(heard, guest=guest)
        self._go_on()

    def tick(self, seconds: float, *, quiet: bool) -> None:
        self.stage.tick(seconds, quiet=quiet)
        self._go_on()

    def end_of_input(self) -> None:
        self.stage.end_of_input()
        if len(self.results_so_far) > 1:
            self.finish()

    # As the party of a table, or of a set-up.

    def reply(self, action: Action) -> Reply:
        """Reply to one of `actions.EVENING`."""
        table = self.table
        match action.intent:
            case "standings":
                return standings.tell(self.results_so_far, self.book)
            case "the_code" | "new_phone":
                for player in filter(None, map(self.roster.find, action.players)):
                    self._release_seat(player)
                text = self._invitation() if self._invitation else self.book.text("no_invitation")
                return Line("say", text, {"about": "invitation"})
            case "resume_game" if self.unfinished and not table:
                return self._resume(self.unfinished)
            case intent if intent in ARRIVALS:
                return self._arrivals.reply(action)
            case "choose_game" | "another_game" | "rematch" if table and table.over:
                self._leave_for(self._next_game(table, action))
                return None
            case "choose_game" | "another_game" if table:
                return self._ask_to_leave(table, action if action.game else None)
        return self.book.say("not_understood")

    def afterwards(self) -> Reply:
        book, results = self.book, self.results_so_far
        again, finish = (
            partial(self._leave_for, self._rematch),
            partial(self._leave_for, self.finish),
        )
        question = book.yes_no("rematch", book.text("ask_rematch"), again, finish)
        another = partial(self._leave_for, self.greet)
        options = (
            *(replace(option, label="") for option in question.options),
            Option("rematch", again, label=book.wordings("rematch")[0]),
            Option("another_game", another, label=book.wordings("another_game")[0]),
            Option("quit", finish, label=book.wordings("end_evening")[0]),
        )
        question = replace(question, options=options, seconds=math.inf, for_the_host=True)
        return [standings.tell(results, book), question] if len(results) > 1 else question

    def _next_game(self, table: Table, action: Action) -> Callable[[], None]:
        if action.intent == "rematch" or (action.game == table.name and not action.names):
            return partial(self._rematch, action)
        return partial(self.greet, action if action.game else None)

    def _ask_to_leave(self, table: Table, wish: Action | None) -> Reply:
        game, book = table.game, self.book

        def stay() -> Reply:
            awaited = game.timeline.rules.awaited(game.state)[-1:]
            return [book.say("resumed"), game.host.recap(game.state), *awaited]

        ask = book.text("ask_leave", game=table.name.upper())
        leave = partial(self._leave_for, partial(self.greet, wish))
        return replace(book.yes_no("leave", ask, leave, stay), for_the_host=True)

    def _seat(self, saved: Saved) -> Table:
        self._leave_the_table()
        self.taught.add(saved.game)
        self.manner.practised = any(result.game == saved.game for result in self.results)
        self.stage = table = Table(
            saved,
            self._judges,
            self._overhear,
            self._private,
            manner=self.manner,
            attendance=self.attendance,
            party=self,
        )
        self._then, self.done, self._teams = self.finish, False, ()
        return table

    def _resume(self, path: Path) -> Reply:
        try:
            table = self._seat(journal.read(path))
        except VoicegmError as error:
            return self.book.say("not_started", cause=hosts.explain(error, self.book))
        if not self.roster.players:
            self._follow_the_game(table)
        self._before_game(self.attendance.people(table.players))
        table.open(resumed=True)
        if table.paused:
            table.act(Action("go_on"))
        return None

    def _reseat(self) -> Reply:
        table, roster = self.table, self.roster
        if table:
            roster.put_back(table.everyone)
        if table and table.reseat(roster.players, roster.bots):
            return None
        text = self.book.text("next_game_with", players=self.book.listing(roster.players))
        return Line("players", text, {"players": roster.players})

    def _follow_the_game(self, table: Table) -> None:
        roster = self.roster
        roster.players = table.game.host.next_players(table.game.state)
        roster.bots = tuple(player for player in roster.players if player in self.attendance.bots)
        self.attendance.absent = set(table.players) - set(roster.players)

    def _by_phone(self, name: str) -> Reply:
        table = self.table
        if not table or table.over:
            return None
        variants = table.game.host.variants_of(table.game.state.setup)
        if not self.without_phone(Choice(table.name, (name,), 0, variants)):
            return None
        return Line("say", self.invite("needs_a_phone", [name]), {"about": "needs_a_phone"})

    def _overhear(self, line: Line) -> None:
        if self.table and line.event == "undone" and line.fields["move"] == "reseat":
            self._follow_the_game(self.table)
        self._emit(line)

    def _leave_for(self, then: Callable[[], None]) -> None:
        self._then, self.stage.done = then, True

    def _rematch(self, wish: Action | None = None) -> None:
        assert self.table
        game = self.table.game
        self._teams = game.host.teams(game.state)
        self._leave_the_table()
        self.stage = talk = self._talk()
        talk.again(game.saved.game, game.host.variants_of(game.state.setup), wish)

    def _go_on(self) -> None:
        while self.stage.done and not self.done:
            if isinstance(self.stage, Table):
                self._then()
            elif choice := self.stage.choice:
                if choice.players != self.roster.players:  # they came or went during the lesson
                    choice = self.choose(choice.game, choice.variants)
                try:
                    new = choice.game not in self.taught
                    self.start(choice, teach=new and self.attendance.screen)
                except VoicegmError as error:
                    self._emit(self.book.say("not_started", cause=hosts.explain(error, self.book)))
                    self.greet()
            else:
                self.finish()

    def _talk(self) -> SetUp:
        return SetUp(self._judges, self._config, self._emit, self)

    def _leave_the_table(self) -> None:
        if table := self.table:
            self.results = self.results_so_far
            self.unfinished = None if table.over else table.game.saved.path
            self.stage = self._talk()
            table.close()


def check_own_words(judges: Judges, config: Config) -> None:
    """A fault in the user's own files is told at the start, not in mid-conversation."""
    for game, host in hosts.HOSTS.items():
        players = tuple(f"P{n}" for n in range(host.rules.seats[0]))
        hosts.set_up(Choice(game, players, seed=0), judges, config)
