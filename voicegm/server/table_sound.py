"""The sound of one served table: its microphones, its time, and what its loudspeakers play.

A microphone or a loudspeaker that is a phone's goes by its player's name. The name of any other
holds a colon, as no player's can.
"""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.frames import Framer
from voicegm.hearing.heard import Expected, Heard, Samples
from voicegm.language.dictionary import Dictionary
from voicegm.server.dictation import Dictation
from voicegm.server.own_lines import OwnLines
from voicegm.server.seats import Refusal
from voicegm.server.table_voices import TableVoices
from voicegm.server.workers import Share, Workers
from voicegm.session.audio_input import Moment, room_line
from voicegm.voice.clips import sentences

if TYPE_CHECKING:
    from voicegm.server.served_table import ServedTable

_SCREEN = "screen:"
_DEAF = 1.5  # seconds without sound, after which a microphone is taken to be gone
_FAR_BEHIND = 4.0  # seconds of waiting sound, past which a page is made to wait too


@dataclass
class _Microphone:
    last: float = 0.0  # when it last sent sound
    ended: bool = False  # it stays listed until the last of its sound has been heard
    framer: tuple[int, Framer] | None = None  # a page's, with its rate


class TableSound:
    """Its methods are called on the event loop. While a microphone is open, frames keep time."""

    def __init__(self, served: "ServedTable", workers: Workers, dictionary: Dictionary) -> None:
        self._served, self._workers = served, workers
        self._loop: asyncio.AbstractEventLoop | None = None
        self._audio = workers.audio_input(self._tell_of_the_room)
        self._share = Share()
        self._expected: Expected | None = None
        self._microphones: dict[str, _Microphone] = {}
        self._loudspeakers: dict[str, OwnLines] = defaultdict(lambda: OwnLines(dictionary))
        self._hearing: asyncio.Task[None] | None = None
        self._failure: VoicegmError | None = None
        self._uncounted = 0.0  # seconds by which frames trail the clock
        self._unread = 0.0  # seconds that players still need for lines that no loudspeaker plays
        self.voices = TableVoices(served, workers.config, workers.warn)

    @property
    def listening(self) -> bool:
        return bool(self._microphones)

    @property
    def speaking(self) -> bool:
        """Tell whether someone in the room is speaking."""
        return self._audio.speaking

    # Sound that comes in.

    async def prepare(self) -> None:
        """Load the recogniser now, so that a fault is known before anybody speaks."""
        await self._workers.advance(self._audio, self._share)

    def listen(self, source: str, frames: Sequence[Samples], owner: str | None = None) -> None:
        """Take frames from a microphone that is always open. They are heard in the background."""
        new = source not in self._microphones
        microphone = self._microphones.setdefault(source, _Microphone())
        microphone.last = self._served.active = time.monotonic()
        microphone.ended = False
        self._audio.put(source, frames, owner)
        self._keep_hearing()
        if new:
            self._served.settle()

    async def listen_to_page(self, player: str | None, block: Samples, rate: int) -> None:
        """Take sound from a player's phone, or from the shared screen. An empty block ends it."""
        source = player or _SCREEN
        if not len(block):
            self._end(source)
            await self.caught_up()
            return
        if player:
            self._check_that_phones_listen()
        known = self._microphones[source].framer if source in self._microphones else None
        framer = known[1] if known and known[0] == rate else Framer(rate)
        self.listen(source, framer.push(block), player)
        microphone = self._microphones[source]
        microphone.framer = (rate, framer)
        if self._audio.behind > _FAR_BEHIND:
            await self.caught_up()
            microphone.last = time.monotonic()
        if self._failure:
            raise VoicegmError(str(self._failure))

    async def dictate(self, frames: Sequence[Samples], expected: Expected) -> list[Heard]:
        """Hear a recording in private, without playing it at the table."""
        dictation = Dictation(self._workers, self._share, expected)
        await dictation.push(frames, last=True)
        return dictation.heard

    async def caught_up(self) -> None:
        """Wait until all the sound that has come has been heard."""
        if self._hearing:
            await asyncio.wait([self._hearing])

    # Sound that goes out.

    def tell(self, line: Line) -> None:
        """Take note of a public line that the table has just said."""
        self.voices.overhear(line)
        if line.event == "hush":
            self._unread = 0.0
        else:
            self._unread += self._served.evening.manner.seconds_for(line.aloud)

    def playing(self, loudspeaker: str, text: str, seconds: float) -> None:
        """Note that a loudspeaker plays this, once it has played what it was given before."""
        self._loudspeakers[loudspeaker].playing(text, seconds, time.monotonic())
        if ":" in loudspeaker:
            self._unread = 0.0
            if self._served.evening.attendance.screen:
                self._served.cues.playing(text, seconds)

    def handed_over(self, loudspeaker: str, text: str) -> None:
        """Note a text that is now played by a loudspeaker that never reports, at a guessed pace."""
        self.hushed(loudspeaker)
        for sentence in sentences(text):
            self.playing(loudspeaker, sentence, self._served.evening.manner.seconds_for(sentence))

    def hushed(self, loudspeaker: str) -> None:
        self._loudspeakers[loudspeaker].hush(time.monotonic())
        if ":" in loudspeaker:
            self._unread = 0.0
            self._served.cues.hush()

    def page_plays(self, player: str | None, text: str, seconds: float) -> None:
        """Note that a page has begun this sentence or, with no seconds, has been silenced."""
        self.hushed(player or _SCREEN)
        if seconds:
            self.playing(player or _SCREEN, text, seconds)

    # Time.

    def keep_time(self, seconds: float) -> None:
        """Let the time pass that no frame has counted. It is never taken for silence."""
        self._uncounted += seconds
        if not self._hearing:
            for source, microphone in self._microphones.items():
                if time.monotonic() - microphone.last > _DEAF:
                    self._end(source)
        # Sound that was skipped, or that a phone never sent, must not hold the game's clock back.
        lost = not self._hearing and self._uncounted > _DEAF
        if lost or not (self.listening and self._audio.loaded):
            seconds, self._uncounted = self._uncounted, 0.0
            if self._served.attended:
                self._tick(seconds, quiet=False)

    def close(self) -> None:
        if self._hearing:
            self._hearing.cancel()

    def _check_that_phones_listen(self) -> None:
        if not (table := self._served.evening.table):
            raise Refusal("no_game")
        if not table.racing:
            raise Refusal("not_now")

    def _end(self, source: str) -> None:
        if (microphone := self._microphones.get(source)) and not microphone.ended:
            microphone.ended = True
            self._audio.end(source)
            self._keep_hearing()

    def _keep_hearing(self) -> None:
        self._hearing = self._hearing or asyncio.create_task(self._hear_what_waits())

    async def _hear_what_waits(self) -> None:
        try:
            while self._audio.waiting:
                try:
                    await self._hear_some()
                except Exception:  # one move's fault must not leave the table deaf
                    logging.exception("table %s", self._served.code)
                    self._audio.discard()
        finally:
            self._hearing = None
        if ended := [source for source, one in self._microphones.items() if one.ended]:
            for source in ended:
                del self._microphones[source]
            if not self._microphones:
                self._failure = None
            self._served.settle()

    def _tell_of_the_room(self, key: str) -> None:
        """Pass a line to the loop at once. This runs on the hearing thread, which may stay busy."""
        assert self._loop
        line = room_line(self._workers.config.lang, key)
        self._loop.call_soon_threadsafe(self._served.announce, line)

    async def _hear_some(self) -> None:
        shared = any(":" in source for source in self._microphones)
        await self.voices.prepare(may_ask=shared)
        self._audio.identify = self.voices.identify if shared else None
        expected = self.voices.lesson.expected() if self.voices.lesson else self._served.expected
        if expected is not self._expected:
            self._expected = expected
            self._audio.expect(lambda: expected)
        self._loop = asyncio.get_running_loop()
        try:
            moments = await self._workers.advance(self._audio, self._share)
        except VoicegmError as error:
            self._audio.discard()
            if not self._failure:
                self._served.announce(self._served.evening.book.say("cannot_hear"))
            self._failure = error
            return
        self._failure = None
        for moment in moments:
            self._live(moment, among_phones=not shared)

    def _live(self, moment: Moment, *, among_phones: bool) -> None:
        if moment.seconds:
            self._uncounted = max(0.0, self._uncounted - moment.seconds)
            talking = self._talking(moment.arrived) or self._talking(time.monotonic())
            self._tick(moment.seconds, quiet=moment.quiet and not (talking or self._unread))
        for heard in moment.heard:
            end = moment.arrived - (moment.clock - heard.end)
            if lesson := self.voices.lesson:
                # What is said over our voice is no answer to it, and may be our voice itself.
                if not (self._talking(end) or self._talking(end - (heard.end - heard.start))):
                    self._unread = 0.0
                    lesson.hear(heard)
            elif heard.status != "ignored" and not self._is_echo(heard, end):
                self._unread = 0.0
                self._served.hear(replace(heard, samples=None), among_phones=among_phones)

    def _tick(self, seconds: float, *, quiet: bool) -> None:
        self._unread = max(0.0, self._unread - seconds)
        if self.voices.lesson and self.listening:
            self.voices.lesson.tick(seconds, quiet=quiet)
        else:
            self._served.tick(seconds, quiet=quiet)

    def _talking(self, now: float) -> bool:
        return any(one.talking(now) for name, one in self._loudspeakers.items() if ":" in name)

    def _is_echo(self, heard: Heard, end: float) -> bool:
        """A phone's voice is held only against its owner, so that it cannot silence a rival."""
        near = (o for name, o in self._loudspeakers.items() if ":" in name or name == heard.speaker)
        return any(loudspeaker.is_echo(heard, end) for loudspeaker in near)
