"""Several games in a row, with the talk between them, their standings, and changing players."""

import math
import secrets
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, Line, Question, Reply, Said
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard
from voicegm.session import standings
from voicegm.session.roster import Roster
from voicegm.session.set_up.arrivals import Arrivals
from voicegm.session.set_up.conversation import SetUp, wishes_a_game
from voicegm.session.standings import Result
from voicegm.table import journal
from voicegm.table.journal import Saved
from voicegm.table.role_handout import PrivateChannel
from voicegm.table.table import Table
from voicegm.words.judges import Judges


class Evening:
    """A stage that is, in turn, a `SetUp` and a `Table`. Begin with `greet`, `start` or `open`."""

    def __init__(
        self,
        judges: Judges,
        config: Config,
        emit: Callable[[Line], None],
        private: PrivateChannel | None = None,
        *,
        invitation: Callable[[], str] | None = None,
        before_game: Callable[[Sequence[str]], None] = lambda _: None,
    ) -> None:
        """`invitation` tells how to join by phone, where phones are the only private channel.

        `before_game` is given the people who are about to play.
        """
        self._judges, self._config, self._emit = judges, config, emit
        self._private, self._invitation, self._before_game = private, invitation, before_game
        self.manner = Manner(config.voice.rate, config.voice.volume)
        self.book = Phrasebook(judges.lang, "set-up", manner=self.manner)
        self.roster = Roster()
        self.results: list[Result] = []
        self.done = False
        self._arrivals = Arrivals(self.book, self.roster, self.reseat, self._by_phone)
        self._left: Path | None = None  # the last game, if it was not finished
        self.stage: SetUp | Table = self._talk()
        self._then: Callable[[], None] = self.finish  # once the table is done

    @property
    def table(self) -> Table | None:
        return self.stage if isinstance(self.stage, Table) else None

    @property
    def winding_down(self) -> bool:
        return self.stage.winding_down

    @property
    def results_so_far(self) -> list[Result]:
        """A game that is over counts, though it can still be undone."""
        game = self.table and self.table.game
        if not (game and game.timeline.over):
            return self.results
        result = Result(game.saved.game, game.host.players, game.timeline.winners)
        return [*self.results, result]

    def greet(self, wish: str | None = None) -> None:
        """Leaves any game, which stays saved, and sets another up. `wish` may say which."""
        first = self.table is None
        self._leave_the_table()
        self.done = False
        self.stage = talk = self._talk()
        talk.begin(wish, hello=first)

    def start(self, choice: Choice) -> None:
        """Raises, and changes nothing, if it cannot be played."""
        if not self.roster.people:
            raise VoicegmError(self.book.text("nobody_plays"))
        hosts.check_bots(choice, self.roster.bots, self._judges.lang)
        setup = hosts.set_up(choice, self._judges, self._config)
        bare = self.without_phone(choice)
        if bare == self.roster.people:
            raise VoicegmError(self.invite("ask_secrets", bare))
        self._before_game(self.roster.people)
        bots = replace(self.roster.company, seed=choice.seed)
        saved = journal.create(choice.game, self._judges.lang, setup, bots=bots)
        self._judges.memory.seat(self.roster.people)
        self.open(saved, resumed=False)
        if bare:
            self._emit(self.book.say("must_borrow", players=self.book.listing(bare)))

    def without_phone(self, choice: Choice) -> tuple[str, ...]:
        """Those who could not be told their secret."""
        needed = self._invitation and hosts.HOSTS[choice.game].tells_secrets(choice)
        people = (p for p in choice.players if p not in self.roster.bots) if needed else ()
        return tuple(player for player in people if player not in self.manner.apart)

    def invite(self, key: str, players: Sequence[str]) -> str:
        invitation = self._invitation() if self._invitation else ""
        return self.book.text(key, players=self.book.listing(players), invitation=invitation)

    def choose(self, game: str, variants: tuple[str, ...]) -> Choice:
        return Choice(game, self.roster.players, secrets.randbits(63), variants)

    def open(self, saved: Saved, *, resumed: bool) -> None:
        self._leave_the_table()
        self.manner.practised = any(result.game == saved.game for result in self.results)
        self.stage = table = Table(
            saved, self._judges, self._overhear, self._private, manner=self.manner, party=self
        )
        self._then, self.done = self.finish, False
        table.open(resumed=resumed)

    def finish(self) -> None:
        self._leave_the_table()
        if self.results:
            self._emit(standings.summary(self.results, self.book))
        self.results, self.done = [], True

    def begin_again(self) -> None:
        """After `finish`: waits in silence to be asked for a game."""
        self.stage, self.done = self._talk(), False

    def reseat(self) -> Reply:
        """Brings the game in line with the roster, as soon as its rules allow."""
        table, players = self.table, self.roster.players
        if table and not table.game.timeline.over:
            newcomers = set(self.roster.bots) - set(table.game.saved.bots.names)
            if not newcomers and (move := table.game.host.reseat(table.game.state, players)):
                return move
        text = self.book.text("next_game_with", players=self.book.listing(players))
        return Line("players", text, {"players": players})

    def close(self) -> None:
        if self.table:
            self.table.close()

    # As a stage.

    def expected(self) -> Expected:
        return self.stage.expected()

    def read(self, line: str) -> None:
        self.stage.read(line)
        self._go_on()

    def take(self, said: Said) -> None:
        self.stage.take(said)
        self._go_on()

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

    # As the table's party.

    def wordings(self) -> list[str]:
        return [
            *self.book.wordings("standings"),
            *self.book.wordings("the_code"),
            *self.book.wordings("another_game"),
            *(f"{self.book.wordings('lets_play')[0]} {game.upper()}" for game in hosts.HOSTS),
            *self._arrivals.wordings(),
        ]

    def understand(self, said: Said) -> Answer | None:
        if self.book.phrases("standings").match(said.text):
            return lambda: standings.tell(self.results_so_far, self.book)
        if self._invitation and self.book.phrases("the_code").match(said.text):
            return partial(Line, "say", self._invitation(), {"about": "invitation"})
        if self._left and not self.table and self.book.phrases("resume_game").match(said.text):
            return partial(self._resume, self._left)
        if self.table and self.book.phrases("another_game").match(said.text):
            return partial(self._ask_to_leave, self.table, None)
        if self.table and wishes_a_game(said.text, self.book):
            return partial(self._ask_to_leave, self.table, said.text)
        return self._arrivals.understand(said)

    def afterwards(self) -> list[Line | Question]:
        assert self.table
        game, results = self.table.game.saved.game, self.results_so_far
        ask = self.book.text("ask_rematch")
        question = self.book.yes_no(
            "rematch",
            ask,
            partial(self._leave_for, self._rematch),
            partial(self._leave_for, self.finish),
        )
        others: dict[str, Answer] = {
            wording: partial(
                self._leave_for, self._rematch if name == game else partial(self.greet, name)
            )
            for name in hosts.HOSTS
            for said in self.book.wordings(name)
            for wording in (
                said,
                *(f"{opening} {said}" for opening in self.book.wordings("lets_play")),
            )
        }
        buttons: dict[str, Callable[[], None]] = {
            "rematch": self._rematch,
            "another_game": self.greet,
            "end_evening": self.finish,
        }
        for key, then in buttons.items():
            others |= dict.fromkeys(self.book.wordings(key), partial(self._leave_for, then))
        question = replace(
            question,
            answers={**question.answers, **others},
            seconds=math.inf,
            buttons=tuple(self.book.wordings(key)[0] for key in buttons),
            for_the_host=True,
        )
        return [*[standings.tell(results, self.book)] * (len(results) > 1), question]

    def _ask_to_leave(self, table: Table, wish: str | None) -> Reply:
        game, book = table.game, self.book
        awaited = game.timeline.rules.awaited(game.state)[-1:]
        stay = [book.say("resumed"), game.host.recap(game.state), *awaited]
        ask = book.text("ask_leave", game=game.saved.game.upper())
        leave = partial(self._leave_for, partial(self.greet, wish))
        return replace(book.yes_no("leave", ask, leave, lambda: stay), for_the_host=True)

    def _resume(self, path: Path) -> Reply:
        try:
            self.open(journal.read(path), resumed=True)
        except VoicegmError as error:
            return self.book.say("not_started", cause=error)
        return None

    def _by_phone(self, name: str) -> Reply:
        game = self.table and self.table.game
        if not game or game.timeline.over:
            return None
        choice = Choice(game.saved.game, (name,), 0, game.host.variants_of(game.state.setup))
        if not self.without_phone(choice):
            return None
        return Line("say", self.invite("needs_a_phone", [name]), {"about": "needs_a_phone"})

    def _overhear(self, line: Line) -> None:
        if self.table and line.event == "undone" and line.fields["move"] == "reseat":
            game, roster = self.table.game, self.roster
            roster.players = game.host.next_players(game.state)
            roster.bots = tuple(bot for bot in game.saved.bots.names if bot in roster.players)
        self._emit(line)

    def _leave_for(self, then: Callable[[], None]) -> None:
        self._then, self.stage.done = then, True

    def _rematch(self) -> None:
        assert self.table
        game = self.table.game
        variants = game.host.variants_of(game.state.setup)
        self._leave_the_table()
        self.stage = talk = self._talk()
        talk.again(game.saved.game, variants)

    def _go_on(self) -> None:
        while self.stage.done and not self.done:
            if isinstance(self.stage, Table):
                self._then()
            elif choice := self.stage.choice:
                try:
                    self.start(choice)
                except VoicegmError as error:
                    self._emit(self.book.say("not_started", cause=error))
                    self.greet()
            else:
                self.finish()

    def _talk(self) -> SetUp:
        return SetUp(self._judges, self._config, self._emit, self)

    def _leave_the_table(self) -> None:
        if table := self.table:
            self.results = self.results_so_far
            self._left = None if table.game.timeline.over else table.game.saved.path
            self.stage = self._talk()
            table.close()


def check_own_words(judges: Judges, config: Config) -> None:
    """A fault in the user's own files is told at the start, not in mid-conversation."""
    for game in hosts.HOSTS:
        hosts.set_up(Choice(game, tuple("ABCD"), seed=0), judges, config)
