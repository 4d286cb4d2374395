"""Carrying out a host's replies: each move is saved, then played, then announced."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line, More, Question, Reply, Rewind
from voicegm.games.base import Event, Move
from voicegm.table.journal import Entry, Journal, Saved
from voicegm.table.timeline import Timeline
from voicegm.words.judges import Judges

_RETRY = 5.0  # seconds
_RECALLED = 6  # lines of history


class Game:
    def __init__(
        self, saved: Saved, judges: Judges, manner: Manner, tell: Callable[[Line], None]
    ) -> None:
        self.saved, self._judges, self._tell = saved, judges, tell
        self.timeline = Timeline(saved)
        self.host = HOSTS[saved.game](self.state.setup, judges, manner)
        self.clock = max((entry.move.at for entry in saved.entries if entry.move), default=0.0)
        self.question: Question | None = None
        self.following = False  # while it is set, moves are undone with the one before
        self.on_rewind: Callable[[Sequence[Event]], None] = lambda _: None
        self._id = saved.path.stem
        self._journal = Journal(saved)
        self._since_saving = 0.0
        self._behind = False  # as the players were last told
        self._offered: object = None  # the state whose optional question has been asked

    @property
    def state(self) -> Any:
        return self.timeline.state

    def open(self, *, resumed: bool) -> None:
        book, rules = self.host.book, self.timeline.rules
        self.carry_out(
            [book.say("resumed"), self.host.recap(self.state)] if resumed else book.say("welcome")
        )
        self._announce(rules.recall(self.state))
        self.ask_what_is_open()

    def carry_out(self, reply: Reply, *, follows: bool = False) -> None:
        """A reply's later moves, or all with `follows`, are undone with the one before."""
        steps = _flatten(reply)
        while steps:
            match step := steps.pop(0):
                case Rewind(count) if steps and isinstance(steps[0], Move):
                    self._play(Entry(count, steps.pop(0)))  # type: ignore[arg-type]
                    follows = True
                case Rewind(count):
                    self._play(Entry(count))
                    after = [s for s in steps if not isinstance(s, Question)]
                    self.carry_out(after)
                    self._announce(self.timeline.rules.awaited(self.state))
                    steps = [s for s in steps if isinstance(s, Question)]
                case Move():
                    self._play(Entry(move=step, follows=follows or self.following))
                    follows = True
                case Event():
                    self._show([step])
                case Question():
                    self.ask(step)
                case Line():
                    self._tell(step)

    def ask(self, question: Question) -> None:
        self.question = question
        fields = {"about": question.about, "player": question.player}
        self._tell(Line("question", question.text, fields, sound="question"))

    def ask_what_is_open(self) -> None:
        """A question that the game needs is asked until it is settled; a mere offer, once."""
        if self.question is None and self._offered is not self.state:
            question = self.host.question(self.state)
            self._offered = None if question and question.default else self.state
            if question:
                self.ask(question)

    def take_default(self) -> None:
        question, self.question = self.question, None
        if question and question.default:
            self.carry_out(question.default(), follows=self._is_the_states(question))

    def settle_questions(self) -> None:
        """Each open question takes its default, as does any that the game then needs."""
        while self.question:
            self.take_default()
            owed = self.question or self.host.question(self.state)
            self.question = owed if owed and owed.default else None

    def drop_pending_move(self) -> bool:
        """Whether there was a move that only waited for an answer."""
        if self.question is None or self.timeline.over or self._is_the_states(self.question):
            return False
        self.question = None
        return True

    def undo(self) -> Reply:
        book, last = self.host.book, self.timeline.last_move()
        if not last:
            return book.say("nothing_to_undo")
        can_undo, move = self.timeline.rules.can_undo, last[0].move
        if not all(p.after is p.before or can_undo(p.before, p.after) for p in last):
            return book.say(book.closest("cannot_undo", move.name))
        text = book.text(book.closest("undone", move.name), **vars(move))
        return [Rewind(len(last)), Line("undone", text, {"move": move.name})]

    def said_so_far(self) -> list[Line]:
        """The game's public moments, as they now stand."""
        timeline, moments = self.timeline, self.host.moments
        steps = [(timeline.first, timeline.opening), *((p.after, p.events) for p in timeline.past)]
        told = ((event, state) for state, events in steps for event in events)
        lines = (self.host.announce(event, state) for event, state in told if event.name in moments)
        return [line for each in lines for line in each if line.event in moments]

    def history(self) -> Line:
        text = " ".join(line.text for line in self.said_so_far()[-_RECALLED:])
        return Line("say", text or self.host.book.text("no_history"), {"about": "history"})

    def keep_saving(self, seconds: float) -> None:
        """Tries again now and then, if the disk has been failing. The game goes on meanwhile."""
        self._since_saving += seconds
        if self._since_saving > _RETRY:
            self._save()

    def _save(self) -> None:
        self._since_saving = 0.0
        if self._journal.behind:
            self._journal.catch_up()
            self._judges.memory.save()
        if self._behind != self._journal.behind:
            self._behind = self._journal.behind
            self._tell(self.host.book.say("not_saved" if self._behind else "saved_again"))

    @property
    def is_saved(self) -> bool:
        return not self._journal.behind

    def close(self) -> None:
        self._journal.close()
        self._judges.memory.save()

    def _is_the_states(self, question: Question) -> bool:
        """Rather than one that was raised by something said."""
        own = self.host.question(self.state)
        return own is not None and own.about == question.about

    def _play(self, entry: Entry) -> None:
        if entry.move:
            entry = replace(entry, move=replace(entry.move, at=round(self.clock, 3)))
        self._journal.append(entry)
        self._save()
        if entry.undo:
            self.on_rewind(
                [e for played in self.timeline.past[-entry.undo :] for e in played.events]
            )
        events, manner = self.timeline.apply(entry), self.host.book.manner
        if self.state.setup.players != self.host.players:
            self.host = type(self.host)(self.state.setup, self._judges, manner)
        self._announce(events)
        manner.practised |= self.host.is_practised(self.state)

    def _announce(self, events: Sequence[Event]) -> None:
        """What must outlast the game is stored first; its lines come before the game's last."""
        noted = self.host.note(self._id, self.state, events)
        self._show(events[:-1])
        self.carry_out(noted)
        self._show(events[-1:])

    def _show(self, events: Sequence[Event]) -> None:
        for event in events:
            for line in self.host.announce(event, self.state):
                self._tell(line)
            past = self.timeline.past
            if past and any(event is told for told in past[-1].events):
                self.carry_out(self.host.remark(event, past))


def _flatten(reply: Reply) -> list[Move | Event | Line | Question | More | Rewind]:
    if isinstance(reply, Sequence):
        return [step for part in reply for step in _flatten(part)]
    return [] if reply is None else [reply]
