"""The one recogniser and the one voice that all tables share, each on a thread of its own."""

import asyncio
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import lru_cache
from typing import TypeVar

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard, Recogniser, Samples
from voicegm.hearing.microphones.merge import MicrophoneMerge
from voicegm.session import equipment
from voicegm.voice.speech import Speech
from voicegm.voice.synthesiser import Sound

T = TypeVar("T")

_PATIENCE = 30.0  # seconds before a recogniser that could not be loaded is tried again
_KEPT = 200  # rendered lines


class Workers:
    def __init__(self, config: Config, warn: Callable[[str], None]) -> None:
        self._config, self._warn = config, warn
        self._hearing = ThreadPoolExecutor(1, "hearing")
        self._speaking = ThreadPoolExecutor(1, "speaking")
        self._recogniser: Recogniser | None = None
        self._failure: tuple[float, VoicegmError] | None = None
        self.busy = 0  # pieces of sound that wait for the hearing thread
        self._voices: dict[bool, Speech] = {}
        self._public = lru_cache(_KEPT)(self._render)

    def ears(self, expected: Callable[[], Expected]) -> "Ears":
        """`expected` is called on the hearing thread."""
        pause = self._config.hearing.pause
        return Ears(self, lambda: MicrophoneMerge(self._loaded(), expected, pause))

    async def hearing(self, work: Callable[[], T]) -> T:
        self.busy += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._hearing, work)
        except Exception as error:  # whatever a model's runtime raises, the table goes on
            self._warn(f"hearing has failed: {error}")
            raise VoicegmError(f"hearing has failed: {error}") from error
        finally:
            self.busy -= 1

    async def speak(self, text: str, rate: int, *, private: bool = False) -> Sound:
        """A private line is made on this machine, and never kept."""
        render = self._render if private else self._public
        loop = asyncio.get_running_loop()
        try:
            return await loop.run_in_executor(self._speaking, render, text, rate, private)
        except VoicegmError as error:
            self._warn(f"no voice: {error}. Lines are still shown.")
            raise

    def close(self) -> None:
        self._hearing.shutdown(wait=False, cancel_futures=True)
        self._speaking.shutdown(wait=False, cancel_futures=True)
        for voice in self._voices.values():
            voice.close()

    def _loaded(self) -> Recogniser:
        """On first use, so that a table that only types needs no model."""
        if self._failure and time.monotonic() - self._failure[0] < _PATIENCE:
            raise VoicegmError(str(self._failure[1]))
        try:
            self._recogniser = self._recogniser or equipment.recogniser(self._config, self._warn)
        except VoicegmError as error:
            self._failure = (time.monotonic(), error)
            raise
        return self._recogniser

    def _render(self, text: str, rate: int, private: bool) -> Sound:
        apart = private and bool(self._config.voice.server)
        if apart not in self._voices:
            self._voices[apart] = equipment.speech(self._config, self._warn, private=apart)
        self._voices[apart].rate = rate
        return self._voices[apart].render(text)


class Ears:
    """The microphones of one room. `Heard.start` and `end` come back on the monotonic clock."""

    def __init__(self, workers: Workers, make: Callable[[], MicrophoneMerge]) -> None:
        self._workers, self._make = workers, make
        self._crowd: MicrophoneMerge | None = None
        self.speaking = False

    async def prepare(self) -> None:
        await self.push("", [])

    async def push(
        self, source: str, frames: Sequence[Samples], owner: str | None = None
    ) -> list[Heard]:
        return await self._run(lambda c: [h for f in frames for h in c.push(source, f, owner)])

    async def close(self, source: str) -> list[Heard]:
        return await self._run(lambda crowd: crowd.close(source)) if self._crowd else []

    async def _run(self, step: Callable[[MicrophoneMerge], list[Heard]]) -> list[Heard]:
        arrived = time.monotonic()

        def work() -> list[Heard]:
            crowd, self._crowd = self._crowd or self._make(), None  # a failure starts afresh
            self.speaking = False
            heard = step(crowd)
            crowd.prepare()
            self._crowd, self.speaking, shift = crowd, crowd.speaking, arrived - crowd.now
            return [replace(h, start=h.start + shift, end=h.end + shift) for h in heard]

        return await self._workers.hearing(work)
