"""Carrying out a host's replies: each move is saved, then played, then announced."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Played
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Answer, Denied, Line, Question, Reply, Rewind, TakeBack, steps_of
from voicegm.games.base import Event, Move, Refused
from voicegm.table.journal import Entry, Journal, Saved
from voicegm.table.timeline import Timeline
from voicegm.words.judges import Judges
from voicegm.words.memory import Lessons

_RETRY = 5.0  # seconds
_CLOCK_STEP = 2.0  # seconds of a timed game that a crash may lose
_RECALLED = 6  # lines of history


class Game:
    def __init__(
        self,
        saved: Saved,
        judges: Judges,
        manner: Manner,
        attendance: Attendance,
        tell: Callable[[Line], None],
    ) -> None:
        self._judges, self._tell = judges, tell
        self._journal = Journal(saved)
        self.saved = saved = self._journal.saved
        try:
            self.timeline = Timeline(saved)
            self.host = HOSTS[saved.game](self.state.setup, judges, manner, attendance)
        except BaseException:
            self._journal.close()
            raise
        attendance.bots, attendance.absent = set(saved.bots.names), set()
        self.clock, self.paused = saved.clock, saved.paused
        self.question: Question | None = None
        self.changes = 0  # it rises with each move and each undo
        self.following = False  # while it is set, moves are undone with the one before
        self.on_rewind: Callable[[Sequence[Event]], None] = lambda _: None
        self.on_question: Callable[[Question], Question] = lambda question: question
        self.on_denial: Callable[[Line], None] = tell
        self._since_saving, self._saved_clock = 0.0, saved.clock
        self._behind = False  # as the players were last told
        self._offered: object = None  # the state whose optional question has been asked
        self._lessons: Lessons = {}  # taught by answers that have yet to lead to their move

    @property
    def state(self) -> Any:
        return self.timeline.state

    @property
    def is_saved(self) -> bool:
        return not self._journal.behind

    def open(self, *, resumed: bool) -> None:
        book, rules = self.host.book, self.timeline.rules
        self.carry_out(
            [book.say("resumed"), self.host.recap(self.state)] if resumed else book.say("welcome")
        )
        self._announce(rules.recall(self.state))
        self.ask_what_is_open()

    def carry_out(self, reply: Reply, *, follows: bool = False, by: str | None = None) -> None:
        """Carry out each step. Its later moves, or all with `follows`, are undone together."""
        steps = steps_of(reply)
        while steps:
            match step := steps.pop(0):
                case Rewind(keep):
                    gone = self.timeline.past[keep:]
                    lasting = self.timeline.rules.lasting
                    kept = [p.move for p in gone if p.counted and isinstance(p.move, lasting)]
                    if steps and isinstance(move := steps[0], Move):
                        self._play(Entry(len(gone), move))
                        steps, follows = [*steps[1:], *kept], True
                    else:
                        self._play(Entry(len(gone)))
                        self.carry_out([s for s in steps if not isinstance(s, Question)])
                        self._announce(self.timeline.rules.awaited(self.state))
                        steps = [*kept, *(s for s in steps if isinstance(s, Question))]
                case TakeBack():
                    self._take_back(step, by)
                case Move():
                    self._play(Entry(move=step, follows=follows or self.following))
                    follows = True
                case Event():
                    self._show([step])
                case Question():
                    self.ask(step)
                case Denied(line):
                    self.on_denial(line)
                case Line():
                    self._tell(step)

    def refuses(self, reply: Reply) -> bool:
        """Tell whether this reply would leave the game as it is, and ask nothing."""
        for step in steps_of(reply):
            if isinstance(step, Question | Rewind | TakeBack):
                return False
            if isinstance(step, Move):
                events = self.timeline.rules.play(self.state, step)[1]
                if not (events and isinstance(events[0], Refused)):
                    return False
        return True

    # Questions.

    def ask(self, question: Question) -> None:
        self.question = self.on_question(question)
        question.when_asked()
        self._tell(line_for(question))

    def ask_what_is_open(self) -> None:
        """A question that the game needs is asked until it is settled; a mere offer, once."""
        if self.question is None and self._offered is not self.state:
            question = self.host.question(self.state)
            self._offered = None if question and question.default else self.state
            if question:
                self.ask(question)

    def answer(self, then: Answer, *, follows: bool = False) -> None:
        """Close the question. What its answer teaches the judges is kept with the move it makes."""
        self.question = None
        with self._judges.memory.noting(self._lessons):
            reply = then()
        self.carry_out(reply, follows=follows)
        if self.question is None:
            self._lessons = {}

    def take_default(self) -> None:
        if (question := self.question) and question.default:
            self.answer(question.default, follows=self.needs(question))
        else:
            self.drop_question()

    def drop_question(self) -> None:
        """Forget the question, and what was taught on the way to a move that will not be made."""
        self._judges.memory.unteach(self._lessons)
        self.question, self._lessons = None, {}

    def settle_questions(self) -> None:
        """Each open question takes its default, as does any that the game then needs."""
        while self.question:
            self.take_default()
            owed = self.question or self.host.question(self.state)
            self.question = owed if owed and owed.default else None

    def needs(self, question: Question) -> bool:
        """Tell whether the state itself raises this question, rather than someone's action."""
        own = self.host.question(self.state)
        return own is not None and own.about == question.about

    # Undoing.

    def undo(self, by: str | None) -> None:
        """Take back the last move, whoever made it."""
        book, last = self.host.book, self.timeline.last_move()
        if not last:
            self._tell(book.say("nothing_to_undo"))
        elif not all(map(self._can_undo, last)):
            self._tell(book.say(book.closest("cannot_undo", last[0].move.name)))
        else:
            past = self.timeline.past
            earlier = self.host.superseded(past, len(past) - len(last))
            self._undo(Entry(len(last), drop=earlier), last, by)

    def _take_back(self, step: TakeBack, by: str | None) -> None:
        undone = [self.timeline.past[place] for place in step.places]
        if step.by:
            self._undo(Entry(move=step.by), undone, by)
        elif all(map(self._can_undo, undone)) and self.timeline.can_drop(step.places):
            self._undo(Entry(drop=step.places), undone, by)
        else:
            self.on_denial(self.host.book.say("too_late_to_undo", player=by))

    def _can_undo(self, played: Played[Any]) -> bool:
        return not played.counted or self.timeline.rules.can_undo(played.before, played.after)

    def _undo(self, entry: Entry, undone: Sequence[Played[Any]], by: str | None) -> None:
        book, name, player = self.host.book, undone[0].move.name, undone[0].player
        for played in reversed(undone):
            self._judges.memory.unteach(played.taught)
        self._play(entry)
        if by and by == player:
            text = book.text(book.closest("undone_own", name), player=player)
        else:
            text = book.text(book.closest("undone", name) if player else "undone", player=player)
            text = book.text("undone_by", by=by, what=text) if by else text
        self._tell(Line("undone", text, {"move": name, "player": player, "by": by}))
        self._announce(self.timeline.rules.awaited(self.state))

    # History.

    def said_so_far(self) -> list[Line]:
        """List the game's public moments, as they now stand."""
        timeline, moments = self.timeline, self.host.moments
        steps = [(timeline.first, timeline.opening), *((p.after, p.events) for p in timeline.past)]
        told = ((event, state) for state, events in steps for event in events)
        lines = (self.host.announce(event, state) for event, state in told if event.name in moments)
        return [line for each in lines for line in each if line.event in moments]

    def history(self) -> Line:
        text = " ".join(line.text for line in self.said_so_far()[-_RECALLED:])
        return Line("say", text or self.host.book.text("no_history"), {"about": "history"})

    # Saving.

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self._note(paused=paused)

    def seat_bots(self, names: Sequence[str]) -> None:
        if set(names) != self.host.attendance.bots:
            self.host.attendance.bots = set(names)
            self._note(bots=list(names))

    def keep_saving(self, seconds: float) -> None:
        """Save a running clock, and try again now and then if the disk has been failing."""
        self._since_saving += seconds
        if self._clock_matters and self.clock - self._saved_clock > _CLOCK_STEP:
            self._note()
        elif self._since_saving > _RETRY:
            self._save()

    def close(self) -> None:
        if self._clock_matters and self.clock > self._saved_clock:
            self._journal.note(clock=self.clock)
        self._journal.close()
        self._judges.memory.save()

    @property
    def _clock_matters(self) -> bool:
        return self.host.is_timed(self.state) and not self.timeline.over

    def _note(self, **fields: object) -> None:
        self._saved_clock = self.clock
        self._journal.note(**fields, clock=round(self.clock, 3))
        self._save()

    def _save(self) -> None:
        self._since_saving = 0.0
        if self._journal.behind:
            self._journal.catch_up()
        self._judges.memory.save()
        if self._behind != self._journal.behind:
            self._behind = self._journal.behind
            self._tell(self.host.book.say("not_saved" if self._behind else "saved_again"))

    def _play(self, entry: Entry) -> None:
        past, host = self.timeline.past, self.host
        if entry.move:
            move = replace(entry.move, at=round(self.clock, 3))
            entry, self._lessons = replace(entry, move=move, taught=self._lessons), {}
            self._saved_clock = self.clock
        self._journal.append(entry)
        self._save()
        if entry.undo:
            self.on_rewind([event for played in past[-entry.undo :] for event in played.events])
        events = self.timeline.apply(entry)
        self.changes += 1
        if self.state.setup.players != host.players:
            self.host = type(host)(
                self.state.setup, self._judges, host.book.manner, host.attendance
            )
        self._announce(events)
        host.book.manner.practised |= self.host.is_practised(self.state)

    def _announce(self, events: Sequence[Event]) -> None:
        """What must outlast the game is stored first; its lines come before the game's last."""
        noted = self.host.note(self.saved.path.stem, self.state, events)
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


def line_for(question: Question) -> Line:
    fields = {"about": question.about, "player": question.player}
    return Line("question", question.text, fields, sound="question").until_the_board_changes()
