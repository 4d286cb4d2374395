"""The sound of one turn, heard as it comes, and kept until its text comes back to be handled."""

import asyncio
import weakref
from collections import deque
from collections.abc import Sequence
from functools import reduce

from wyoming.event import Event

from voicegm.dialogue import utterances
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.heard import Expected, Heard, Reading
from voicegm.server.dictation import Dictation
from voicegm.server.table_sound import TableSound
from voicegm.server.workers import Share, Workers
from voicegm.smart_speakers import chunks, limits
from voicegm.smart_speakers.wire import Fault

# Home Assistant ends a turn in silence if its transcript is empty.
NOTHING = "…"

# All in seconds.
_FRESH = 30.0
_PAUSE = 2.0  # of quiet that end a turn, which may have stopped in the middle of a move
_SHORT_PAUSE = 0.7  # after a whole move, a command, a yes or a no
_COUGH = 1.0  # a shorter sound that means nothing is not yet the turn
_LONGEST, _LONGEST_SPELLING = 15.0, 25.0


class Turn:
    def __init__(self, dictation: Dictation, book: Phrasebook, *, room_known: bool) -> None:
        """A turn whose room is only guessed is not ended by what would be a whole move there."""
        self._dictation, self._book, self._room_known = dictation, book, room_known
        self._decoder = chunks.Decoder()
        self.finished = self._is_whole = False

    @property
    def text(self) -> str:
        said = _joined(self._dictation.heard)
        return said.text if said else NOTHING

    @property
    def is_over(self) -> bool:
        """Tell whether the player has finished, by the sound's own time."""
        now, expected = self._dictation.latest, self._dictation.expected
        if self.finished or now is None:
            return False
        if now.clock > (_LONGEST_SPELLING if expected.spelling else _LONGEST):
            return True
        heard = self._dictation.heard
        meant = [one for one in heard if one.status != "ignored"]
        spoken = meant or [one for one in heard if one.end - one.start > _COUGH]
        pause = now.clock - spoken[-1].end if spoken and now.quiet else 0.0
        return pause > _PAUSE or (pause > _SHORT_PAUSE and self._is_whole)

    async def push(self, chunk: Event) -> None:
        """Take sound. Some still comes after we have ended the turn, and is only counted."""
        frames = self._decoder.push(chunk.payload or b"", chunks.format_of(chunk))
        if self._decoder.seconds > limits.AUDIO:
            raise Fault("too-large", f"a turn may have {limits.AUDIO:.0f} seconds of sound")
        if not self.finished:
            before = len(self._dictation.heard)
            await self._dictation.push(frames)
            if len(self._dictation.heard) > before:
                self._weigh()

    async def finish(self) -> None:
        self.finished = True
        await self._dictation.push(self._decoder.finish(), last=True)

    def _weigh(self) -> None:
        """Decide whether what has been said so far needs no more."""
        said, complete = _joined(self._dictation.heard), self._dictation.expected.complete
        if said:
            book = self._book
            brief = book.command(said.text) or book.phrases("yes", "no").match(said.text)
            move = self._room_known and complete and complete(Reading((), 0, 1.0, said.text))
            self._is_whole = said.sure and bool(brief or move)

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

    def __init__(self, workers: Workers, book: Phrasebook) -> None:
        self._workers, self._book, self._share = workers, book, Share()
        self._waiting: deque[Turn] = deque(maxlen=limits.DEVICES)

    def begin(self, expected: Expected, *, room_known: bool) -> Turn:
        dictation = Dictation(self._workers, self._share, expected)
        return Turn(dictation, self._book, room_known=room_known)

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
