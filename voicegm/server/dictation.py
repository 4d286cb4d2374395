"""Sound whose start and end are known, heard apart from the room: one turn, or a whispered word."""

from collections.abc import Sequence

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Expected, Heard, Samples
from voicegm.server.workers import Share, Workers
from voicegm.session.audio_input import Moment


class Dictation:
    """It gathers what is `heard`, and acts on none of it. No sound is ever skipped."""

    def __init__(self, workers: Workers, share: Share, expected: Expected) -> None:
        self._workers, self._share, self.expected = workers, share, expected
        self._told: list[str] = []
        self._audio = workers.audio_input(self._told.append, live=False)
        self._audio.expect(lambda: expected)
        self.frames: list[Samples] = []
        self.heard: list[Heard] = []
        self.latest: Moment | None = None

    async def push(self, frames: Sequence[Samples], *, last: bool = False) -> None:
        self.frames += frames
        self._audio.put("", frames)
        if last and self.frames:
            self._audio.end("")
        while self._audio.waiting:
            for moment in await self._workers.advance(self._audio, self._share):
                self.heard += moment.heard
                self.latest = moment
            if "hearing_lost" in self._told:
                raise VoicegmError("hearing has failed")
