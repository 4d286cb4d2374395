"""One game at the table: deciding what each thing said is for."""

from collections.abc import Callable
from dataclasses import replace

from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.phrasebook import Command
from voicegm.dialogue.talk import Line, More, Reply, Said
from voicegm.hearing.heard import Expected, Heard
from voicegm.table import ear
from voicegm.table.briefing import Briefing, PrivateChannel
from voicegm.table.game import Game
from voicegm.table.journal import Saved
from voicegm.words.judges import Judges

_GAP = 1.8  # seconds of quiet that part two moves, rather than two parts of one
_LAST_WORD = 8.0  # seconds left after the end, to undo or challenge it
_KEEP_THE_QUESTION = ("repeat", "hush", "pause")
_WHILE_PAUSED = (*_KEEP_THE_QUESTION, "quit", "undo", "score", "help")
_HARMLESS = (*_KEEP_THE_QUESTION, "score", "help")  # obeyed even when heard with a doubt
_DROP_THE_QUESTION = ("undo", "challenge", "quit")  # its default would be what they then acted on


class Table:
    def __init__(
        self,
        saved: Saved,
        judges: Judges,
        emit: Callable[[Line], None],
        private: PrivateChannel | None = None,
        *,
        rematch: bool = False,
    ) -> None:
        """Without a `private` channel, `emit` gets the secrets too, each marked with its owner."""
        self._host = HOSTS[saved.game](saved.setup, judges)
        self.book = self._host.book
        self.game = Game(saved, self._host, self._tell)
        self.done = self.wants_rematch = False
        self._emit = emit
        self._briefing = Briefing(self.book, private, self._say) if private else None
        self._offer_rematch = rematch
        self._paused = False
        self._begun: tuple[Said, More] | None = None
        self._quiet = 0.0
        self._seen = self.game.state  # at the last quiet moment, so before whatever is being said
        self._last_lines: list[Line] = []
        self._answered = False  # the lines that follow belong to a new exchange

    @property
    def winding_down(self) -> bool:
        return self.game.timeline.over and self.game.question is None

    def expected(self) -> Expected:
        book, question = self.book, self.game.question
        if self._paused or self._briefed:
            base = Expected(
                tuple(ear.terms(book.wordings("go_on" if self._paused else "ready"), 0.5))
            )
        else:
            base = self._host.expected(self.game.state)
        words = [wording for wording in book.commands if " " not in wording]
        groups = (
            *base.groups,
            *ear.terms(words, 0.04),
            *ear.terms((wording for wording in book.commands if " " in wording), 0.02),
            *ear.terms(question.answers if question else (), 0.5),
        )
        return replace(base, groups=groups)

    def read(self, line: str) -> None:
        said = ear.typed(line, self.book)
        if isinstance(said, Line):
            self._tell(said)
        elif said.text:
            self._take(replace(said, seen=self.game.state))
        elif self._briefing and self._briefed and not self._paused:
            self._answered = True
            self._briefing.step()

    def hear(self, heard: Heard) -> None:
        self._emit(ear.subtitle(heard))
        self._quiet = 0.0
        if said := ear.spoken(heard):
            self._take(replace(said, seen=self._seen))

    def tick(self, seconds: float, *, quiet: bool) -> None:
        """Time has passed. Only when it was `quiet` does anyone's time to answer run out."""
        if self._paused or self._briefed:
            return
        self.game.clock += seconds
        self._seen = self.game.state if quiet else self._seen
        self._quiet = self._quiet + seconds if quiet else 0.0
        if self._begun and self._quiet > _GAP:
            self._give_up_waiting()
        elif self.game.question and self._quiet > self.game.question.seconds:
            self._answered = True
            self.game.take_default()
            self._go_on()
        elif self.winding_down and self._quiet > _LAST_WORD:
            self.done = True

    def end_of_input(self) -> None:
        self._give_up_waiting()
        self._settle_questions()

    def close(self) -> None:
        if self._briefing:
            self._briefing.hide()
        self.game.close()

    def _take(self, said: Said) -> None:
        self._answered, self._quiet = True, 0.0
        texts = ear.wordings_of(said, self.book)
        command = next(filter(None, map(self.book.command, texts)), None)
        question = self.game.question
        if self._paused and any(map(self.book.phrases("go_on").match, texts)):
            self._obey(Command("pause"))
        elif self._briefing and self._briefed and not self._paused and not command:
            self._in_briefing(said, self._briefing)
        elif question and not self._paused and (answer := ear.answer_to(question, said, self.book)):
            self.game.question = self._begun = None
            self.game.carry_out(answer())
        elif command and (said.sure or command.intent in _HARMLESS):
            self._obey(command)
        elif command and not (question or self._paused or self._briefed):
            ask = self.book.text("ask_heard_anyone", words=said.text)
            self.game.ask(self.book.yes_no("heard", ask, lambda: self._obey(command), lambda: None))
        elif self._paused or command:
            self.game.carry_out(None if said.spoken else self.book.say("paused"))
        else:
            self._move(said)
        self._go_on()

    def _in_briefing(self, said: Said, briefing: Briefing) -> None:
        keys = ("ready",) if said.spoken else ("ready", "yes")  # a passing "oui" must show nothing
        if said.sure and any(map(self.book.phrases(*keys).match, ear.wordings_of(said, self.book))):
            briefing.step()
        elif said.speaker:  # the players know their roles, and are playing on
            briefing.skip()
            self._move(said)
        elif not said.spoken:
            briefing.ask_again()

    def _move(self, said: Said) -> None:
        begun, self._begun = self._begun, None
        attempts = [ear.joined(begun[0], said), said] if begun and said.spoken else [said]
        said, reply = next(((s, r) for s in attempts if (r := self._understand(s))), (said, None))
        if isinstance(reply, More):
            self._begun = (said, reply)
        elif reply or not said.spoken:  # talk that is not for us leaves a question standing
            if self.game.question:
                self._settle_questions()
                reply = self._understand(said)
            over = self.game.timeline.over
            self.game.carry_out(
                reply or self.book.say("game_is_over" if over else "not_understood")
            )

    def _understand(self, said: Said) -> Reply:
        timeline = self.game.timeline
        return None if timeline.over else self._host.understand(timeline.state, said, timeline.past)

    def _give_up_waiting(self) -> None:
        begun, self._begun = self._begun, None
        if begun and begun[1].otherwise:
            self._answered = True
            self._settle_questions()
            self.game.carry_out(begun[1].otherwise)
            self._go_on()

    def _settle_questions(self) -> None:
        """Each open question takes its default, as does any that the game then needs."""
        while self.game.question:
            self.game.take_default()
            owed = self.game.question or self._host.question(self.game.state)
            self.game.question = owed if owed and owed.default else None

    def _obey(self, command: Command) -> None:
        game, book, intent = self.game, self.book, command.intent
        self._begun = None
        if self._briefing:
            self._briefing.hide()
        if self._paused and intent not in _WHILE_PAUSED:
            self._tell(book.say("paused"))
            return
        if intent == "undo" and game.drop_pending_move():
            self._tell(book.say("undone"))
            return
        if intent in _DROP_THE_QUESTION:
            game.question = None
        elif intent not in _KEEP_THE_QUESTION and not self._paused:
            self._settle_questions()
        match intent:
            case "repeat":
                self._answered = False
                text = " ".join(line.text for line in self._last_lines)
                self._emit(Line("say", text, {"about": "repeat"}))
            case "hush":
                self._emit(Line("hush"))
            case "pause":
                self._paused = not self._paused
                text = book.text("paused" if self._paused else "going_on")
                self._tell(Line("pause", text, {"paused": self._paused}))
                game.carry_out(None if self._paused else game.question)
            case "quit":
                self.done = True
            case "score":
                self._tell(self._host.tell_scores(game.state))
            case "undo":
                game.carry_out(game.undo())
            case "challenge":
                game.carry_out(self._host.challenge(game.state, game.timeline.past))
            case _:
                game.carry_out(self._host.obey(game.state, command))

    def _go_on(self) -> None:
        if self.done or self._paused:
            return
        self.game.ask_what_is_open()
        if self._offer_rematch and self.winding_down:
            ask = self.book.text("ask_rematch")
            yes, no = (lambda: self._leave(rematch=True)), (lambda: self._leave(rematch=False))
            self.game.ask(replace(self.book.yes_no("rematch", ask, yes, no), seconds=120))

    def _leave(self, *, rematch: bool) -> None:
        self.done, self.wants_rematch = True, rematch

    @property
    def _briefed(self) -> bool:
        return self._briefing is not None and self._briefing.active

    def _tell(self, line: Line) -> None:
        """The game's own lines wait for a briefing to end; answers to a command do not."""
        if self._briefing and (line.to or line.event not in ("say", "score", "pause")):
            self._briefing.add(line)
        else:
            self._say(line)

    def _say(self, line: Line) -> None:
        if line.text and line.to is None and not line.fleeting:
            self._last_lines = [line] if self._answered else [*self._last_lines, line]
            self._answered = False
        self._quiet = 0.0
        self._emit(line)
