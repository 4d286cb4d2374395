"""A table that speaks only when it is spoken to: one utterance in, one answer out."""

import time
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from voicegm.dialogue import utterances
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Said
from voicegm.hearing.heard import Expected
from voicegm.language.spelling import split
from voicegm.server.served_table import ServedTable, Told
from voicegm.server.tables import Tables
from voicegm.smart_speakers import script
from voicegm.smart_speakers.home_assistant import transcripts
from voicegm.smart_speakers.home_assistant.answer import Answer

_NEWS = 1_500  # characters of what has happened since the last turn
_MISSES = 2  # turns in a row that were not understood, after which the microphone still stays open


class _Exchange(NamedTuple):
    said: str
    answer: Answer
    happened: list[Line]  # the part of the answer that is still news if it is lost
    target: str | None  # the game as the room knew it before


class Conversation:
    """A conversation never watches its table between turns, so that a quiet room is let go."""

    def __init__(self, hall: Tables, device: str, book: Phrasebook) -> None:
        self._hall, self._device, self._book = hall, device, book
        self.active = time.monotonic()
        self._told = 0  # the last line that this speaker has given
        self._target: str | None = None  # the game as it stood at that line
        self._last: _Exchange | None = None
        self._lost: _Exchange | None = None
        self._misses = 0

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
        lost, self._lost = self._lost, None
        news, words = self._news(served, lost.happened if lost else []), _words(said)
        # A player who was given no answer says the same thing again. It has been played already.
        again = bool(lost and words and words == lost.said)
        lines = self._play(served, said) if said and not again else []
        understood = again or any(line.event != "aside" for line in lines)  # that is for a phone
        if news:  # they are what "repeat" asks for
            lines = [line for line in lines if line.fields.get("about") != "repeat"]
        happened = [*news, *lines]
        if not understood:
            lines = self._puzzled(served, said, has_news=bool(news))
        elif lines and lines[-1].fields.get("about") == "answer_first":
            lines += served.evening.prompt()
        lines = script.worth_saying(_without_old_prompts(news, lines))
        if not any(line.text for line in lines):
            hushed = any(line.event == "hush" for line in lines)
            lines.append(self._book.say("never_mind" if hushed else "noted"))
        self._misses = 0 if understood else self._misses + 1
        # Not for ever, or the room's talk would keep the microphone open.
        awaits_reply = self._asks(served, lines) and self._misses <= _MISSES
        answer = Answer(lines, replace(served.evening.manner), awaits_reply)
        self._last = _Exchange(words if understood else "", answer, happened, self._target)
        self._told = served.log[-1].id if served.log else self._told
        self._target = served.evening.table.target if served.evening.table else None
        return answer

    def lose(self, answer: Answer, *, begun: bool) -> None:
        """Learn that an answer was lost, whole or once `begun`. The next one tells its news."""
        if (last := self._last) and last.answer is answer:
            happened = [line for line in last.happened if not (begun and line.fleeting)]
            self._lost, self._target = last._replace(happened=happened), last.target

    def _asks(self, served: ServedTable, lines: Sequence[Line]) -> bool:
        """Tell whether these lines end by asking something, if only again."""
        last = [line for line in lines if line.text][-1]
        questions = [line.text for line in served.evening.prompt() if line.event == "question"]
        if last.event == "question" or last.text.endswith(tuple(questions)):
            return True
        more_names = not served.evening.table and served.expected.any_word
        return more_names or last.fields.get("about") == "listening"

    def _news(self, served: ServedTable, lost: list[Line]) -> list[Line]:
        lines = [told.line for told in served.log if told.id > self._told and told.line.text]
        if not self._told or any(line.fields.get("about") == "resumed" for line in lines):
            # We have come back to this game, which is no reason for a second look at a card.
            lines = [line for line in lines if not line.fleeting]
        lines = [*lost, *lines]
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


def _words(said: Said | None) -> str:
    return " ".join(split(f"{said.speaker or ''} {said.text}".lower())) if said else ""


def _without_old_prompts(news: list[Line], lines: list[Line]) -> list[Line]:
    """Drop prompts that no longer wait. A turn that a bot took at once stays, for the sense."""
    prompts = [line for line in (*news, *lines) if line.event in script.PROMPTS]
    news = [line for line in news if line.event not in script.PROMPTS or line is prompts[-1]]
    return [*news, *(line for line in lines if line.event != "question" or line is prompts[-1])]
