"""Voice profiles at a served table: the missing ones are asked for, then speakers are named."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING

from voicegm.config import Config
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Heard, Samples
from voicegm.hearing.speaker_id.matching import Identify, named
from voicegm.session.enrolment import Enrolment
from voicegm.session.voice_profiles import Profiles

if TYPE_CHECKING:
    from voicegm.server.served_table import ServedTable


class TableVoices:
    """While there is a `lesson`, it takes the table's sound and the table's time."""

    def __init__(self, served: "ServedTable", config: Config, warn: Callable[[str], None]) -> None:
        self._served, self._config, self._warn = served, config, warn
        self.lesson: Enrolment | None = None
        self.identify: Identify | None = None
        self._known: object = None  # the game and the people that `identify` was made for
        self._asked: object = None  # the game in which voices were last asked for
        self._asking = self._interrupted = False

    def overhear(self, line: Line) -> None:
        """End a lesson if the game goes on meanwhile, from a phone or a keyboard."""
        if self.lesson and line.text and not self._asking:
            self._interrupted |= line.fields.get("about") != "fell_behind"

    async def name(self, utterances: Sequence[Heard]) -> Sequence[Heard]:
        """Name the speakers of sound that was heard apart. No voice is asked for here."""
        if not self.lesson:
            await self.prepare(may_ask=False)
        if not (identify := self.identify):
            return utterances
        return await asyncio.to_thread(lambda: [named(heard, identify) for heard in utterances])

    async def prepare(self, *, may_ask: bool) -> None:
        """Follow the game and its players. Once in a game, it `may_ask` for the missing voices."""
        if not self._config.hearing.voices:
            return
        game, people = self._served.evening.table, self._served.evening.roster.people
        recorded: Mapping[str, Sequence[Samples]] = {}
        if self.lesson:
            if not self.lesson.done and not self._interrupted and may_ask:
                return
            recorded = self._end_the_lesson(self.lesson)
        ask = may_ask and game is not None and game is not self._asked
        if not (ask or recorded or (game, people) != self._known):
            return
        self._known, self.identify = (game, people), None
        if ask:
            self._asked = game
        if game is None:
            return
        try:
            missing = await asyncio.to_thread(self._load, people, recorded)
        except VoicegmError as error:
            self._warn(f"{error}. Voices are not told apart: say your name first.")
            return
        if ask and missing:
            self._interrupted = False
            self.lesson = Enrolment(self._config.lang, missing, self._say)

    def _end_the_lesson(self, lesson: Enrolment) -> Mapping[str, Sequence[Samples]]:
        self.lesson = None
        if not lesson.done:
            lesson.read("")
        elif not self._interrupted:  # the game's opening is long past
            self._served.read(self._served.evening.book.wording_of("repeat"))
        return lesson.recorded

    def _load(self, people: Sequence[str], recorded: Mapping[str, Sequence[Samples]]) -> list[str]:
        """Store what was recorded, and list who is still unknown. This runs on a thread."""
        profiles = Profiles()
        profiles.learn(recorded)
        self.identify = profiles.identifier(people)
        return profiles.to_learn(people)

    def _say(self, line: Line) -> None:
        self._asking = True
        try:
            self._served.announce(line)
        finally:
            self._asking = False
