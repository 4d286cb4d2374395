"""Piecing a round's result together from what one person says of it, and asking for the rest."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from voicegm.dialogue.actions import ME, Action
from voicegm.dialogue.host import Played
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Option, Question, Reply, Rewind, pick
from voicegm.games.linq.moves import Report, RuleOnFamily, TellPassword
from voicegm.games.linq.state import SPARE, State

ABOUT = "report"  # what the questions here are about
_PATIENCE = 30.0  # seconds: a table has much to say after a reveal


@dataclass(frozen=True)
class _Told:
    spies: tuple[str, ...] = ()
    finders: tuple[str, ...] = ()
    unmasked: bool | None = None
    met: bool | None = None  # the spies pointed at each other
    rewind: int | None = None  # the place of the report that this one corrects


class Reports:
    """A report's `words` are cues, such as `met`, which docs/understanding.md lists.

    Understanding adds `names` to a line of names alone, and `answer` to one that answers us.
    """

    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._asked: tuple[State, _Told, str] | None = None  # and the slot that was asked for

    def take(self, state: State, action: Action, past: Sequence[Played[State]]) -> Reply:
        cues, last = {*action.words, action.intent}, _last_report(past)
        if "answer" in cues and self._asked:
            about, told, slot = self._asked
            return self._settle(about, _with(told, action, slot))
        if last is not None and not state.takes_a_report:  # it can only be about the last round
            return self._correct(past, last, action) if "correction" in cues else None
        if not state.takes_a_report:
            return self._book.deny("refused_not_voting")
        told = _with(_Told(), action, "spies" if state.setup.box else "finders")
        if "names" in cues and action.spoken and not state.setup.box:  # it may be an outcry
            text = self._book.text("ask_found", players=self._book.listing(told.finders))
            return self._book.yes_no(
                "heard", text, partial(self._settle, state, told), lambda: None
            )
        if last is not None and ("correction" in cues or _repeats(past[last], told, action)):
            text = self._book.text("ask_new_round", number=state.round.number)
            new, old = (
                partial(self._settle, state, told),
                partial(self._correct, past, last, action),
            )
            return self._book.yes_no("which_round", text, new, old)
        return self._settle(state, told)

    def _correct(self, past: Sequence[Played[State]], place: int, action: Action) -> Reply:
        played = past[place]
        assert isinstance(played.move, Report)
        told = _with(_Told(played.move.spies, rewind=place), action, "finders")
        if _repeats(played, told, action):
            return self._book.say("noted")
        return self._settle(played.before, told)

    def _settle(self, state: State, told: _Told) -> Reply:
        """Make the move. With our roles, no question or refusal depends on who the spies are."""
        spies = told.spies if state.setup.box else state.setup.seated(state.round.spies)
        people = tuple(spy for spy in spies if spy != SPARE)
        if told.finders:
            return _move(told, told.finders, told.spies if len(told.spies) == 2 else ())
        if told.unmasked or (told.unmasked is None and told.met is None):
            return self._ask(state, told, "finders", nobody=replace(told, unmasked=False))
        if told.met is None:
            met, missed = (
                partial(self._settle, state, replace(told, met=m)) for m in (True, False)
            )
            asked = self._book.yes_no(ABOUT, self._book.text("ask_met"), met, missed)
            return self._remembered(asked, state, told, "spies")
        if len(spies) != 2:
            return self._ask(state, told, "spies")
        return _move(told, people if told.met else (), told.spies if state.setup.box else ())

    def _ask(self, state: State, told: _Told, slot: str, nobody: _Told | None = None) -> Question:
        book, known = self._book, (told.spies if state.setup.box else ())
        seats = state.setup.seats if slot == "spies" else state.round.present

        def picked(seat: str) -> Reply:
            if slot == "spies":
                return self._settle(state, replace(told, spies=(*known[:1], seat)))
            return self._anyone_else(state, replace(told, finders=(seat,)))

        key = "other_spy" if slot == "spies" and len(known) == 1 else slot
        options = self._picks([seat for seat in seats if seat not in known], picked)
        if nobody:
            options += (
                Option("no", partial(self._settle, state, nobody), label=book.text("nobody")),
            )
        text = book.text("ask_unmasked" if nobody and not told.unmasked else f"ask_{key}")
        return self._remembered(Question(ABOUT, text, options), state, told, slot)

    def _anyone_else(self, state: State, told: _Told) -> Reply:
        """A button names one finder, and there may be more."""
        left = [p for p in state.round.present if p not in (*told.spies, *told.finders)]
        done = partial(self._settle, state, told)
        if not left:
            return done()
        options = self._picks(
            left, lambda p: self._anyone_else(state, replace(told, finders=(*told.finders, p)))
        )
        options += (Option("no", done, label=self._book.text("nobody")),)
        asked = Question(ABOUT, self._book.text("ask_more_finders"), options)
        return self._remembered(asked, state, told, "finders")

    def _picks(self, seats: Sequence[str], then: Callable[[str], Reply]) -> tuple[Option, ...]:
        spare = self._book.text("spare")
        return tuple(pick(s, partial(then, s), spare if s == SPARE else s) for s in seats)

    def _remembered(self, question: Question, state: State, told: _Told, slot: str) -> Question:
        def asked() -> None:
            self._asked = state, told, slot

        return replace(question, when_asked=asked, seconds=_PATIENCE)


def _with(told: _Told, action: Action, slot: str) -> _Told:
    """Add what an action says. Names that come with no more are those of this `slot`."""
    cues = {*action.words, action.intent}
    spies, finders = (
        tuple(dict.fromkeys(filter(None, (action.author if s == ME else s for s in seats))))
        for seats in (action.players, action.finders)
    )
    if "names" in cues and slot == "finders":
        spies, finders = (), (*told.finders, *spies)
    elif len(spies) == 1 and len(told.spies) == 1:
        spies = tuple(dict.fromkeys((*told.spies, *spies)))
    return replace(
        told,
        spies=spies[:2] or told.spies,
        finders=tuple(seat for seat in finders if seat != SPARE) or told.finders,
        unmasked=False if "safe" in cues else "unmasked" in cues or told.unmasked,
        met=False if "missed" in cues else "met" in cues or told.met,
    )


def _move(told: _Told, right: tuple[str, ...], spies: tuple[str, ...]) -> Reply:
    return [None if told.rewind is None else Rewind(told.rewind), Report(right, spies)]


def _last_report(past: Sequence[Played[State]]) -> int | None:
    """Give the place of the report that ended the last round, if nothing has happened since."""
    sequels = (TellPassword, RuleOnFamily)
    counted = (i for i, p in enumerate(past) if p.counted and not isinstance(p.move, sequels))
    place = max(counted, default=None)
    return place if place is not None and isinstance(past[place].move, Report) else None


def _repeats(earlier: Played[State], told: _Told, action: Action) -> bool:
    """Tell whether a report says only what the last one did, as when two people both give it."""
    move = earlier.move
    assert isinstance(move, Report)
    if not action.spoken or (told.spies and move.spies and set(told.spies) != set(move.spies)):
        return False
    if told.finders:
        return set(told.finders) == set(move.right)
    found = bool(set(move.right) - set(move.spies))
    return told.unmasked in (None, found) and told.met in (None, bool(move.right) and not found)
