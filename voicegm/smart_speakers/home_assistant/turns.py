"""The sound of one turn, heard as it comes, and kept until its text comes back to be handled."""

import asyncio
import weakref
from collections import deque
from collections.abc import Sequence
from functools import reduce

from wyoming.event import Event

from voicegm.dialogue import utterances
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected, Heard
from voicegm.server.dictation import Dictation
from voicegm.server.table_sound import TableSound
from voicegm.server.workers import Share, Workers
from voicegm.smart_speakers import chunks, limits
from voicegm.smart_speakers.wire import Fault

# Home Assistant ends a turn in silence if its transcript is empty.
NOTHING = "…"
_FRESH = 30.0  # seconds


class Turn:
    def __init__(self, dictation: Dictation) -> None:
        self._dictation = dictation
        self._decoder = chunks.Decoder()

    @property
    def text(self) -> str:
        said = _joined(self._dictation.heard)
        return said.text if said else NOTHING

    async def push(self, chunk: Event) -> None:
        frames = self._decoder.push(chunk.payload or b"", chunks.format_of(chunk))
        if self._decoder.seconds > limits.AUDIO:
            raise Fault("too-large", f"a turn may have {limits.AUDIO:.0f} seconds of sound")
        await self._dictation.push(frames)

    async def finish(self) -> None:
        await self._dictation.push(self._decoder.finish(), last=True)

    async def said_at(self, table: TableSound, expected: Expected) -> Said | None:
        """Give what was said at this table.

        The sound came with no device's name, so it is heard again if it was heard for another game.
        """
        heard = self._dictation.heard
        if expected != self._dictation.expected:
            heard = await table.dictate(self._dictation.frames, expected)
        return _joined(await table.voices.name(heard))


class Turns:
    """It keeps the turns whose text is about to come back, since text alone has lost the doubts."""

    def __init__(self, workers: Workers) -> None:
        self._workers, self._share = workers, Share()
        self._waiting: deque[Turn] = deque(maxlen=limits.DEVICES)

    def begin(self, expected: Expected) -> Turn:
        return Turn(Dictation(self._workers, self._share, expected))

    async def transcribe(self, turn: Turn | None) -> str:
        if turn is None:
            return NOTHING
        await turn.finish()
        self._waiting.append(turn)
        asyncio.get_running_loop().call_later(_FRESH, self._drop, weakref.ref(turn))
        return turn.text

    def take(self, text: str) -> Turn | None:
        found = next((one for one in reversed(self._waiting) if one.text == text.strip()), None)
        if found:
            self._waiting.remove(found)
        return found

    def _drop(self, stale: weakref.ref[Turn]) -> None:
        if (turn := stale()) and turn in self._waiting:
            self._waiting.remove(turn)


def _joined(heard: Sequence[Heard]) -> Said | None:
    """Make one sentence of a turn, whatever its pauses."""
    parts = [said for utterance in heard if (said := utterances.spoken(utterance))]
    return reduce(utterances.joined, parts) if parts else None
