"""The one recogniser and the one renderer that all tables share, each on a thread of its own."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial

from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Recogniser
from voicegm.session import equipment
from voicegm.session.audio_input import AudioInput, Moment
from voicegm.voice.clips import sentences
from voicegm.voice.outputs import Output
from voicegm.voice.renderer import Foresight, Renderer
from voicegm.voice.speech import Sound
from voicegm.voice.voice import Voice

_PATIENCE = 30.0  # seconds before a recogniser that could not be loaded is tried again
_SLICE = 0.05  # seconds of work after which a table gives way. A decoding is never cut short
_HALF_LIFE = 10.0  # seconds, of the memory of who has used the recogniser


class Share:
    """A share counts how much of the recogniser's time one table has had lately."""

    def __init__(self) -> None:
        self._seconds = self._at = 0.0

    def used(self) -> float:
        return float(self._seconds * 0.5 ** ((time.monotonic() - self._at) / _HALF_LIFE))

    def spend(self, seconds: float) -> None:
        self._seconds, self._at = self.used() + seconds, time.monotonic()


class Workers:
    """Its methods are called on the event loop. Models are fetched and loaded on its threads."""

    def __init__(self, config: Config, warn: Callable[[str], None]) -> None:
        self.config, self.warn = config, warn
        self._hearing = ThreadPoolExecutor(1, "hearing")
        self._recogniser: Recogniser | None = None
        self._failure: tuple[float, VoicegmError] | None = None
        self._waiting: dict[asyncio.Future[None], Share] = {}
        self._taken = False
        self._renderers: list[Renderer] = []

    def audio_input(self, tell: Callable[[str], None], *, live: bool = True) -> AudioInput:
        return AudioInput(self._loaded, self.config.hearing.pause, self.warn, tell, live=live)

    async def advance(self, audio: AudioInput, share: Share) -> list[Moment]:
        """Decode a little of this input. Of the tables that wait, the least served goes first."""
        loop = asyncio.get_running_loop()
        turn: asyncio.Future[None] = loop.create_future()
        self._waiting[turn] = share
        self._give_the_turn()
        try:
            await asyncio.shield(turn)
            return await loop.run_in_executor(self._hearing, _advance, audio, share)
        except Exception as error:  # whatever a model's runtime raises, the table goes on
            self.warn(f"hearing has failed: {error}")
            raise VoicegmError(f"hearing has failed: {error}") from error
        finally:
            if self._waiting.pop(turn, None) is None:
                # Not at once, so that this table can ask again before the next is chosen.
                loop.call_soon(self._end_the_turn)

    def voice(self, output: Output, manner: Manner) -> Voice:
        """Make a queue of lines for this output. Its owner must `finish` it."""
        voice = Voice(self._public, output, self.warn)
        voice.adjust(manner.rate, manner.volume)
        return voice

    def foresee(self, table: str, lines: Foresight, rate: int) -> None:
        """Have a table's next lines rendered ahead, once anything at all has been spoken."""
        self._public.foresee(table, lines, rate)

    def pieces(self, texts: Iterable[str], rate: int) -> dict[str, tuple[str, ...]]:
        """Give the first sentences that a page should ask for in two, each with its pieces."""
        firsts = (first for text in texts for first in sentences(text)[:1])
        each = {first: self._public.pieces(first, rate) for first in firsts}
        return {first: pieces for first, pieces in each.items() if len(pieces) > 1}

    async def render(self, text: str, rate: int, *, private: bool = False) -> Sound:
        """Render a sentence for a page. A private one is made on this machine, and never kept."""
        renderer = self._local if private and self.config.voice.server else self._public
        try:
            return await asyncio.wrap_future(renderer.render(text, rate, private=private))
        except VoicegmError as error:
            self.warn(f"no voice: {error}. Lines are still shown.")
            raise

    def close(self) -> None:
        self._hearing.shutdown(wait=False, cancel_futures=True)
        for renderer in self._renderers:
            renderer.close()

    @cached_property
    def _public(self) -> Renderer:
        load = partial(equipment.speech, self.config, self.warn)
        self._renderers.append(Renderer(load, _fixed_lines(self.config.lang)))
        return self._renderers[-1]

    @cached_property
    def _local(self) -> Renderer:
        load = partial(equipment.speech, self.config, self.warn, private=True)
        self._renderers.append(Renderer(load))
        return self._renderers[-1]

    def _give_the_turn(self) -> None:
        if self._waiting and not self._taken:
            turn = min(self._waiting, key=lambda turn: self._waiting[turn].used())
            del self._waiting[turn]
            self._taken = True
            turn.set_result(None)

    def _end_the_turn(self) -> None:
        self._taken = False
        self._give_the_turn()

    def _loaded(self) -> Recogniser:
        """Load the recogniser at its first use, so that a table that only types needs no model."""
        if self._failure and time.monotonic() - self._failure[0] < _PATIENCE:
            raise VoicegmError(str(self._failure[1]))
        try:
            self._recogniser = self._recogniser or equipment.recogniser(self.config, self.warn)
        except VoicegmError as error:
            self._failure = (time.monotonic(), error)
            raise
        return self._recogniser


def _advance(audio: AudioInput, share: Share) -> list[Moment]:
    began = time.monotonic()
    try:
        return audio.advance(_SLICE)
    finally:
        share.spend(time.monotonic() - began)


def _fixed_lines(lang: str) -> Iterator[str]:
    for topic in (*hosts.HOSTS, "set-up"):
        yield from Phrasebook(lang, topic).fixed_lines()
