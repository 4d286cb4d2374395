"""The lesson that comes before a game on a shared screen."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from voicegm.dialogue import utterances
from voicegm.dialogue.actions import TALK, Action, Said
from voicegm.dialogue.host import Choice
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.dialogue.teaching.course import Course, Ruling
from voicegm.hearing.heard import Expected, Heard

_COMMANDS = ("play", "next", "back")
_TO_LOOK = 1.0  # seconds that a step stays once it has been said


class Lesson:
    """It is a stage of the evening. When it is done, `choice` holds the game, as in a set-up."""

    winding_down = False

    def __init__(
        self,
        choice: Choice,
        course: Course,
        lang: str,
        manner: Manner,
        emit: Callable[[Line], None],
    ) -> None:
        self.choice: Choice | None = choice
        self.done = False
        self._game, self._variants = choice.game, choice.variants
        self._course, self._emit = course, emit
        self._book = Phrasebook(lang, "lesson", manner=manner)
        self._steps = course.steps()
        self._step = 0
        self._left: float | None = None  # seconds until the next step, unless the table leads
        self._ruling: Ruling | None = None
        self._tried: tuple[str, ...] = ()

    def begin(self) -> None:
        self._emit(Line("hush"))
        self._show(0, by_itself=True)

    def view(self) -> dict[str, Any]:
        practice = {"intent": self._course.move, "words": self._course.words}
        return {
            "game": self._game,
            "variants": self._variants,
            "step": self._step,
            "steps": len(self._steps),
            **self._steps[self._step]._asdict(),
            "practice": practice if self._practising else None,
            "ruling": self._ruling and self._ruling._asdict() | {"words": self._tried},
        }

    def expected(self) -> Expected:
        wordings = (wording for key in _COMMANDS for wording in self._book.wordings(key))
        if not self._practising:
            groups = (*utterances.terms(wordings, 0.5), *utterances.terms(self._book.commands, 0.1))
            return Expected(groups)
        move = self._course.expected()
        return replace(move, groups=(*move.groups, *utterances.terms(wordings, 0.1)), meaning=None)

    def prompt(self) -> list[Line]:
        return [Line("lesson", self._steps[self._step].text, {"step": self._step})]

    def read(self, line: str, target: str | None = None) -> None:
        self.take(Said(line.rpartition(":")[2].strip()))

    def hear(self, heard: Heard, *, guest: bool = False) -> None:
        self._emit(utterances.subtitle(heard))
        if said := utterances.spoken(heard, guest=guest):
            self.take(said)

    def take(self, said: Said) -> Line | None:
        command = self._book.command(said.text)
        intent = self._book.phrases(*_COMMANDS).match(said.text) or (command and command.intent)
        if intent:
            action = Action.of(said, intent) if said.sure else Action.of(said, TALK)
        else:
            action = self._course.understand(said) if self._practising else Action.of(said, TALK)
        if action.spoken and (len(action.words) < self._course.words and not intent):
            return None
        denial = self.act(action)
        if denial and not action.spoken:
            self._emit(denial)
        return denial

    def act(self, action: Action) -> Line | None:
        """Anyone may practise. Only the screen and the room lead the lesson."""
        intent, book = action.intent, self._book
        if intent == self._course.move and self._practising:
            self._practise(action)
        elif intent in ("repeat", "help", "teach"):
            self._emit(*self.prompt())
        elif action.guest:
            return book.say("host_only" if intent in (*_COMMANDS, "quit") else "in_a_lesson")
        elif intent in ("play", "quit"):
            self._emit(Line("hush"))
            self.choice, self.done = self.choice if intent == "play" else None, True
        elif intent in ("next", "back"):
            if action.target in (None, str(self._step)):
                self._emit(Line("hush"))
                self._show(self._step + (1 if intent == "next" else -1), by_itself=False)
        elif intent == "hush":
            self._emit(Line("hush"))
        elif changed := book.change_manner(intent):
            self._emit(changed)
        else:
            return book.say("in_a_lesson")
        return None

    def tick(self, seconds: float, *, quiet: bool) -> None:
        if self._left is not None and not self._practising:
            self._left -= seconds
            if self._left <= 0:
                self._show(self._step + 1, by_itself=True)

    def end_of_input(self) -> None:
        """Nothing has begun, so there is nothing to settle."""

    @property
    def _practising(self) -> bool:
        return self._step == len(self._steps) - 1

    def _show(self, step: int, *, by_itself: bool) -> None:
        """Tell a step. Once the table has turned one itself, the lesson goes at its pace."""
        self._step, self._ruling = min(max(step, 0), len(self._steps) - 1), None
        (line,) = self.prompt()
        if by_itself and step == 0:
            line = replace(line, text=f"{self._book.text('opening')} {line.text}")
        self._left = self._book.manner.seconds_for(line.text) + _TO_LOOK if by_itself else None
        self._emit(line)

    def _practise(self, action: Action) -> None:
        """A newcomer is never told off for words that may have been misheard."""
        tries = (action.words, *(() if action.sure else action.others))
        rulings = [(words, self._course.rule_on(words)) for words in tries]
        words, ruling = next((each for each in rulings if each[1].good), rulings[0])
        if not (ruling.good or action.sure):
            self._emit(self._book.say("not_heard"))
            return
        self._tried, self._ruling = words, ruling
        good, text = ruling
        self._emit(Line("hush"))
        self._emit(Line("practice", text, {"good": good}, sound="accepted" if good else "refused"))
        self._emit(self._book.say("when_ready" if good else "try_again"))
