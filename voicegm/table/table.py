"""One game at the table: deciding what each thing said is for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Protocol

from voicegm.dialogue import utterances
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Command, Phrasebook
from voicegm.dialogue.talk import Answer, Line, Question, Reply, Said
from voicegm.hearing.heard import Expected, Heard
from voicegm.table.bot_turns import BotTurns
from voicegm.table.game import Game
from voicegm.table.journal import Saved
from voicegm.table.pending_moves import GAP, PendingMoves
from voicegm.table.role_handout import PrivateChannel, RoleHandout
from voicegm.words.judges import Judges

_LAST_WORD = 8.0  # seconds left after the end, to undo or challenge it
_MANNERS = ("faster", "slower", "louder", "softer", "be_brief", "be_full")
_KEEP_THE_QUESTION = ("repeat", "hush", "pause", "history", *_MANNERS)
_FOR_THE_HOST = ("quit", "count_now", *_MANNERS)
_WHILE_PAUSED = (*_KEEP_THE_QUESTION, "quit", "undo", "score", "help")
_HARMLESS = (*_KEEP_THE_QUESTION, "score", "help")  # obeyed even when heard with a doubt
_DROP_THE_QUESTION = ("undo", "challenge", "quit")  # its default would be what they then acted on


class Party(Protocol):
    """The evening that a game is part of."""

    def wordings(self) -> list[str]: ...
    def understand(self, said: Said) -> Answer | None: ...
    def afterwards(self) -> list[Line | Question]: ...


class Table:
    def __init__(
        self,
        saved: Saved,
        judges: Judges,
        emit: Callable[[Line], None],
        private: PrivateChannel | None = None,
        *,
        manner: Manner | None = None,
        party: Party | None = None,
    ) -> None:
        """Without a `private` channel, `emit` gets the secrets too, each marked with its owner."""
        self.game = Game(saved, judges, manner or Manner(), self._tell)
        self._bots = BotTurns(saved, judges, self.game) if saved.bots.names else None
        self.book.manner.apart.update(saved.bots.names)
        self.done = self.paused = False
        self._emit = emit
        self._briefing = (
            RoleHandout(lambda: self.game.host, private, self._say) if private else None
        )
        self._party = party
        self._pending = PendingMoves(self.game)
        self._quiet = 0.0
        self._seen = self.game.state  # at the last quiet moment, so before whatever is being said
        self._last_lines: list[Line] = []
        self._answered = False  # the lines that follow belong to a new exchange

    @property
    def book(self) -> Phrasebook:
        return self.game.host.book

    @property
    def winding_down(self) -> bool:
        return self.game.timeline.over and self.game.question is None

    def open(self, *, resumed: bool) -> None:
        if self.game.timeline.over:
            self._tell(self.game.host.tell_scores(self.game.state))
        else:
            self.game.open(resumed=resumed)
        if self._bots and resumed:
            self._bots.recall()
        self._go_on()

    def expected(self) -> Expected:
        book, question = self.book, self.game.question
        if question and question.spelt and not self.paused:
            return Expected(any_word=True, spelling=True)
        if self.paused or self._briefed:
            base = Expected(
                tuple(utterances.terms(book.wordings("go_on" if self.paused else "ready"), 0.5))
            )
        else:
            base = self.game.host.expected(self.game.state)
        words = [wording for wording in book.commands if " " not in wording]
        groups = (
            *base.groups,
            *utterances.terms(words, 0.04),
            *utterances.terms((wording for wording in book.commands if " " in wording), 0.02),
            *utterances.terms(self._party.wordings() if self._party else (), 0.005),
            *utterances.terms(question.answers if question else (), 0.5),
        )
        return replace(base, groups=groups, meaning=lambda text: book.command(text) or text)

    def read(self, line: str) -> None:
        said = utterances.typed(line, self.book)
        if isinstance(said, Line):
            self._tell(said)
        elif said.text:
            self.take(said)
        elif self._briefing and self._briefed and not self.paused:
            self._answered = True
            self._briefing.step()
            self._go_on()

    def hear(self, heard: Heard, *, guest: bool = False) -> None:
        self._emit(utterances.subtitle(heard))
        self._quiet = 0.0
        if said := utterances.spoken(heard, guest=guest):
            self.take(replace(said, seen=self._seen))

    def take(self, said: Said) -> None:
        said = replace(said, seen=said.seen or self.game.state)
        for part in self.game.host.parts(said):
            self._take(part)
            self._go_on()

    def carry_out(self, reply: Reply) -> None:
        """For a move that nobody has said."""
        self._answered = True
        self.game.carry_out(reply)
        self._go_on()

    def tick(self, seconds: float, *, quiet: bool) -> None:
        """Time has passed. Only when it was `quiet` does anyone's time to answer run out."""
        self.game.keep_saving(seconds)
        if self.paused or self._briefed:
            return
        self.game.clock += seconds
        self._seen = self.game.state if quiet else self._seen
        self._quiet = self._quiet + seconds if quiet else 0.0
        question, overdue = self.game.question, self._pending.has_waited_enough(seconds)
        if self._pending.begun and self._quiet > GAP:
            self.end_of_turn()
        elif question and (overdue or self._quiet > question.seconds):
            self._answered = True
            self.game.take_default()
            self._go_on()
        elif self.winding_down and self._quiet > _LAST_WORD:
            self.done = True
        for line in self._bots.tick(seconds) if self._bots else ():
            self.read(line)

    def end_of_input(self) -> None:
        self.end_of_turn()
        self.game.settle_questions()
        if self._pending.holding and not (self.done or self.paused):
            self._go_on()
            self.end_of_input()

    def end_of_turn(self) -> None:
        """No more of a move that was begun will come."""
        if self._pending.begun:
            self._answered = True
            self._pending.give_up_waiting()
            self._go_on()

    def close(self) -> None:
        if self._briefing:
            self._briefing.hide()
        self.game.close()

    def _take(self, said: Said, *, by_a_person: bool = True) -> None:
        self._answered, self._quiet = self._answered or by_a_person, 0.0
        texts = utterances.wordings_of(said, self.book)
        command = next(filter(None, map(self.book.command, texts)), None)
        question = self.game.question
        aside = self._party and not command and self._party.understand(said)
        if said.guest and (aside or (command and command.intent in _FOR_THE_HOST)):
            self.game.carry_out(None if said.spoken else self.book.say("host_only"))
        elif self.paused and any(map(self.book.phrases("go_on").match, texts)):
            self._obey(Command("pause"))
        elif self._briefing and self._briefed and not self.paused and not command:
            self._in_briefing(said, self._briefing)
        elif (
            question
            and not self.paused
            and (answer := utterances.answer_to(question, said, self.book))
        ):
            self.game.question = None
            self._pending.forget()
            self.game.carry_out(answer())
        elif aside and said.sure and not self.paused:
            self._pending.forget()
            self.game.carry_out(aside())
        elif command and (said.sure or command.intent in _HARMLESS):
            self._obey(command)
        elif command and not (question or self.paused or self._briefed):
            ask = self.book.text("ask_heard_anyone", words=said.text)
            self.game.ask(self.book.yes_no("heard", ask, lambda: self._obey(command), lambda: None))
        elif self.paused or command:
            self.game.carry_out(None if said.spoken else self.book.say("paused"))
        else:
            self._pending.offer(said)

    def _in_briefing(self, said: Said, briefing: RoleHandout) -> None:
        keys = ("ready",) if said.spoken else ("ready", "yes")  # a passing "oui" must show nothing
        if said.sure and any(
            map(self.book.phrases(*keys).match, utterances.wordings_of(said, self.book))
        ):
            briefing.step()
        elif said.speaker:  # the players know their roles, and are playing on
            briefing.skip()
            self._pending.offer(said)
        elif not said.spoken:
            briefing.ask_again()

    def _obey(self, command: Command) -> None:
        game, book, intent = self.game, self.book, command.intent
        self._pending.forget(held=intent in _DROP_THE_QUESTION)
        if self._briefing:
            self._briefing.hide()
        if self.paused and intent not in _WHILE_PAUSED:
            self._tell(book.say("paused"))
            return
        if intent == "undo" and game.drop_pending_move():
            self._tell(book.say("undone"))
            return
        if intent in _DROP_THE_QUESTION:
            game.question = None
        elif intent not in _KEEP_THE_QUESTION and not self.paused:
            self.game.settle_questions()
        match intent:
            case "repeat":
                self._answered = False
                text = " ".join(line.text for line in self._last_lines)
                self._emit(Line("say", text, {"about": "repeat"}))
            case "history":
                self._tell(game.history())
            case _ if changed := book.change_manner(intent):
                self._emit(changed)
            case "hush":
                self._emit(Line("hush"))
            case "pause":
                self.paused = not self.paused
                text = book.text("paused" if self.paused else "going_on")
                self._tell(Line("pause", text, {"paused": self.paused}))
                game.carry_out(None if self.paused else game.question)
            case "quit":
                self.done = True
            case "score":
                self._tell(self.game.host.tell_scores(game.state))
            case "undo":
                game.carry_out(game.undo())
            case "challenge":
                game.carry_out(self.game.host.challenge(game.state, game.timeline.past))
            case _:
                game.carry_out(self.game.host.obey(game.state, command))

    def _go_on(self) -> None:
        if self.done or self.paused:
            return
        self.game.ask_what_is_open()
        self._pending.release()
        self.game.following = True  # or a bot would at once play again what was undone
        for line in self._bots.in_turn() if self._bots and not self._briefed else ():
            if isinstance(said := utterances.typed(line, self.book), Said):
                self._take(said, by_a_person=False)
                self.game.ask_what_is_open()
        self.game.following = False
        if self._party and self.winding_down:
            self.game.carry_out(self._party.afterwards())

    @property
    def _briefed(self) -> bool:
        return self._briefing is not None and self._briefing.active

    def _tell(self, line: Line) -> None:
        """The game's own lines wait for a briefing to end; answers to a command do not."""
        if self._bots:
            self._bots.tell(line)
        if self._briefing and self._bots and line.to in self._bots.names:
            return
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
