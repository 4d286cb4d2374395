"""A table that speaks only when it is spoken to: one utterance in, one answer out."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegm.dialogue import utterances
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Said
from voicegm.hearing.heard import Expected
from voicegm.server.served_table import ServedTable, Told
from voicegm.server.tables import Tables
from voicegm.smart_speakers import script
from voicegm.smart_speakers.home_assistant import transcripts

_NEWS = 1_500  # characters of what has happened since the last turn


class Answer(NamedTuple):
    lines: list[Line]
    manner: Manner
    awaits_reply: bool = False

    @property
    def text(self) -> str:
        return " ".join(line.text for line in self.lines if line.text)


class Conversation:
    """A conversation never watches its table between turns, so that a quiet room is let go."""

    def __init__(self, hall: Tables, device: str, book: Phrasebook) -> None:
        self._hall, self._device, self._book = hall, device, book
        self.active = time.monotonic()
        self._told = 0  # the last line that this speaker has given
        self._target: str | None = None  # the game as it stood at that line

    @property
    def served(self) -> ServedTable:
        """Find the table anew each time, since the server closes those that are left."""
        return self._hall.of_device(self._device)

    def expected(self) -> Expected:
        return self.served.expected

    def read(self, text: str) -> Answer:
        evening = self.served.evening
        if len(text) > utterances.LONGEST_LINE:
            return Answer([self._book.say("too_long")], evening.manner)
        book = (evening.table or evening).book
        said = transcripts.said(
            text, book, self._hall.judges, spelling=self.served.expected.spelling
        )
        return self.take(said)

    def take(self, said: Said | None) -> Answer:
        served, self.active = self.served, time.monotonic()
        news = self._news(served)
        lines = self._play(served, said) if said else []
        understood = bool(lines)
        if news:  # they are what "repeat" asks for
            lines = [line for line in lines if line.fields.get("about") != "repeat"]
        if not understood:
            lines = self._puzzled(served, said, has_news=bool(news))
        lines = script.worth_saying(_without_old_prompts(news, lines))
        if not any(line.text for line in lines):
            hushed = any(line.event == "hush" for line in lines)
            lines.append(self._book.say("never_mind" if hushed else "noted"))
        self._told = served.log[-1].id if served.log else self._told
        self._target = served.evening.table.target if served.evening.table else None
        last = [line for line in lines if line.text][-1]
        asks = last.event == "question" or last.fields.get("about") == "listening"
        asks |= not served.evening.table and served.expected.any_word  # more names may follow
        # Never after a failure, or the room's talk could keep the microphone open for ever.
        return Answer(lines, served.evening.manner, asks and understood)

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
                evening.take(replace(said, addressed=True, target=self._target))
        finally:
            served.watchers.discard(watch)
        return lines

    def _puzzled(self, served: ServedTable, said: Said | None, *, has_news: bool) -> list[Line]:
        """The table lets talk pass in silence. Here someone has called us, and is waiting."""
        book, table, prompt = self._book, served.evening.table, served.evening.prompt()
        if has_news and said and book.phrases("ready", "yes", "go_on").match(said.text):
            return []
        if table and table.paused:
            return [book.say("paused")]
        if said is None or not said.sure:
            key = "not_heard"
        elif table is None:
            key = "no_game" if prompt[-1].fields.get("about") == "game" else "puzzled"
        else:
            key = "answer_first" if prompt and prompt[-1].event == "question" else "not_understood"
        return [book.say(key), *prompt]


def _without_old_prompts(news: list[Line], lines: list[Line]) -> list[Line]:
    """Drop prompts that no longer wait. A turn that a bot took at once stays, for the sense."""
    prompts = [line for line in (*news, *lines) if line.event in script.PROMPTS]
    news = [line for line in news if line.event not in script.PROMPTS or line is prompts[-1]]
    return [*news, *(line for line in lines if line.event != "question" or line is prompts[-1])]
