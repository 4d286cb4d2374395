"""One turn's sound, heard as it comes."""

import asyncio
import weakref
from collections import deque
from collections.abc import Sequence
from functools import reduce

from voicegm.dialogue import utterances
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected, Heard, Samples
from voicegm.server.workers import Workers
from voicegm.smart_speakers import limits

# Home Assistant ends a turn in silence if its transcript is empty.
NOTHING = "…"
_SOURCE = "wyoming:"
_FRESH = 30.0  # seconds


class Dictation:
    def __init__(self, workers: Workers, expected: Expected) -> None:
        self._workers, self._expected = workers, expected
        self._ears = workers.ears(lambda: expected)
        self._frames: list[Samples] = []
        self._heard: list[Heard] = []

    @property
    def said(self) -> Said | None:
        """All of it, whatever its pauses."""
        parts = [said for heard in self._heard if (said := utterances.spoken(heard))]
        return reduce(utterances.joined, parts) if parts else None

    @property
    def text(self) -> str:
        return self.said.text if self.said else NOTHING

    async def push(self, frames: Sequence[Samples]) -> None:
        if frames:
            self._frames += frames
            self._heard += await self._ears.push(_SOURCE, frames)

    async def finish(self) -> None:
        self._heard += await self._ears.close(_SOURCE)

    async def heard_with(self, expected: Expected) -> Said | None:
        """The sound came with no device's name, so it may have been heard for another's game."""
        if expected == self._expected:
            return self.said
        again = Dictation(self._workers, expected)
        await again.push(self._frames)
        await again.finish()
        return again.said


class Dictations:
    """Those whose text is about to come back as a turn: text alone has lost their doubts."""

    def __init__(self) -> None:
        self._waiting: deque[Dictation] = deque(maxlen=limits.DEVICES)

    def keep(self, dictation: Dictation) -> None:
        self._waiting.append(dictation)
        asyncio.get_running_loop().call_later(_FRESH, self._drop, weakref.ref(dictation))

    def take(self, text: str) -> Dictation | None:
        found = next((one for one in reversed(self._waiting) if one.text == text.strip()), None)
        if found:
            self._waiting.remove(found)
        return found

    def _drop(self, stale: weakref.ref[Dictation]) -> None:
        if (dictation := stale()) and dictation in self._waiting:
            self._waiting.remove(dictation)
