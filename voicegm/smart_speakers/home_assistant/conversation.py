"""A table that speaks only when it is spoken to: one utterance in, one answer out."""

import math
import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegm.dialogue import utterances
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Question, Said
from voicegm.hearing.heard import Expected
from voicegm.server.served_table import ServedTable, Told
from voicegm.server.tables import Tables
from voicegm.smart_speakers import script
from voicegm.smart_speakers.home_assistant import transcripts
from voicegm.smart_speakers.home_assistant.asides import Asides

_NAME_KEPT = 30.0  # seconds for which a name that was said alone waits for its move
_NEWS = 1_500  # characters of what has happened since the last turn


class Answer(NamedTuple):
    lines: list[Line]
    manner: Manner
    awaits_reply: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines if line.text)


class Conversation:
    """It never watches its table between turns, so that a room that has gone quiet is let go."""

    def __init__(self, hall: Tables, device: str, book: Phrasebook) -> None:
        self._hall, self._device, self._book = hall, device, book
        self._asides = Asides(hall, book)
        self.active = time.monotonic()
        self._told = 0  # the last line that this speaker has given
        self._known: tuple[object, object] = (None, None)  # the table and its state, at that line
        self._name: tuple[str, float] | None = None

    @property
    def served(self) -> ServedTable:
        """Asked for each time, since the hall closes tables that are left."""
        return self._hall.of_device(self._device)

    def expected(self) -> Expected:
        return self._asides.expected(self.served)

    def read(self, text: str) -> Answer:
        evening = self.served.evening
        if len(text) > utterances.LONGEST_LINE:
            return Answer([self._book.say("too_long")], evening.manner)
        book = (evening.table or evening).book
        said = transcripts.said(
            text, book, self._hall.judges, spelling=self.served.expected.spelling
        )
        return self.take(said, foreign=True)

    def take(self, said: Said | None, *, foreign: bool = False) -> Answer:
        served, self.active = self.served, time.monotonic()
        news, question = self._news(served), _question(served)
        lines = self._play(served, said) if said else []
        if said and said.spoken and foreign and not lines:
            again = transcripts.respelt(said, self.expected(), self._hall.judges.dictionary)
            said, lines = again or said, self._play(served, again) if again else []
        understood = bool(lines)
        self._name = None
        if news:  # they are what "repeat" asks for
            lines = [line for line in lines if line.fields.get("about") != "repeat"]
        if not understood:
            lines = self._puzzled(served, said, has_news=bool(news))
        lines = script.worth_saying(_without_old_prompts(news, lines))
        if not any(line.text for line in lines):
            hushed = any(line.event == "hush" for line in lines)
            lines.append(self._book.say("never_mind" if hushed else "noted"))
        self._wait_for_the_wake_word(served, question)
        asks = [line.event for line in lines if line.text][-1] == "question"
        asks |= not served.evening.table and served.expected.any_word  # more names may follow
        # Never after a failure, or the room's talk could keep the microphone open for ever.
        return Answer(lines, served.evening.manner, (asks and understood) or bool(self._name))

    def _news(self, served: ServedTable) -> list[Line]:
        lines = [told.line for told in served.log if told.id > self._told and told.line.text]
        if not self._told or any(line.fields.get("about") == "resumed" for line in lines):
            # We have come back to this game, which is no reason for a second look at a card.
            lines = [line for line in lines if not line.fleeting]
        while len(lines) > 1 and sum(len(line.text) for line in lines) > _NEWS:
            del lines[0]
        return lines

    def _play(self, served: ServedTable, said: Said) -> list[Line]:
        lines: list[Line] = []

        def watch(fresh: Sequence[Told]) -> None:
            lines.extend(told.line for told in fresh)

        served.watchers.add(watch)
        try:
            with served.changing() as evening:
                table, state = self._known
                said = replace(said, seen=state) if table is evening.table else said
                # Setting up takes any words at face value.
                usable = evening.table or said.sure or self._asides.asks_the_code(said)
                if usable and not self._asides.take(served, said):
                    evening.take(replace(self._named(served, said), addressed=True))
                if evening.table:
                    evening.table.end_of_turn()
        finally:
            served.watchers.discard(watch)
        return lines

    def _named(self, served: ServedTable, said: Said) -> Said:
        """With the name that came alone in the turn before, unless it has its own."""
        table = served.evening.table
        if not (table and self._name) or said.speaker or table.book.command(said.text):
            return said
        name, since = self._name
        first, *rest = [player for player, _ in table.book.names.scan(said.text)] or [None]
        if time.monotonic() - since > _NAME_KEPT or (first and rest and not any(rest)):
            return said
        return replace(utterances.joined(Said(name, spoken=True), said), seen=said.seen)

    def _puzzled(self, served: ServedTable, said: Said | None, *, has_news: bool) -> list[Line]:
        """The table lets talk pass in silence. Here someone has called us, and is waiting."""
        book, table = self._book, served.evening.table
        heard = said is not None and said.sure
        if has_news and said and book.phrases("ready", "yes", "go_on").match(said.text):
            return []
        if table is None:
            prompt = self._play(served, Said(book.wording_of("repeat")))
            idle = prompt[-1].fields.get("about") == "game"
            key = "not_heard" if not heard else "no_game" if idle else "puzzled"
            return [book.say(key), *prompt]
        if table.paused:
            return [book.say("paused")]
        if said and heard and (name := table.book.names.match(said.text)):
            self._name = (name, time.monotonic())
            return [book.say("listening", player=name)]
        if question := table.game.question:
            again = Line("question", question.text, {"about": question.about})
            return [book.say("answer_first" if heard else "not_heard"), again]
        game = table.game
        awaited = [e for e in game.timeline.rules.awaited(game.state)[-1:] if e.name != "board"]
        prompt = [line for event in awaited for line in game.host.announce(event, game.state)]
        return [book.say("not_understood" if heard else "not_heard"), *prompt]

    def _wait_for_the_wake_word(self, served: ServedTable, before: Question | None) -> None:
        """A phone's open microphone would make the wait count as silence."""
        table = served.evening.table
        if table and (question := table.game.question) and question is not before:
            table.game.question = replace(question, seconds=math.inf)
        self._told = served.log[-1].id if served.log else self._told
        self._known = (table, table and table.game.state)


def _question(served: ServedTable) -> Question | None:
    return served.evening.table.game.question if served.evening.table else None


def _without_old_prompts(news: list[Line], lines: list[Line]) -> list[Line]:
    """Only the last can still be waiting. A turn that a bot took at once is kept, for the sense."""
    prompts = [line for line in (*news, *lines) if line.event in script.PROMPTS]
    news = [line for line in news if line.event not in script.PROMPTS or line is prompts[-1]]
    return [*news, *(line for line in lines if line.event != "question" or line is prompts[-1])]
