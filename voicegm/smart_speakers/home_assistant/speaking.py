"""Home Assistant's request for speech, as an output of the voice."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import Future

from wyoming.audio import AudioStop

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.server.workers import Workers
from voicegm.smart_speakers import chunks
from voicegm.smart_speakers.wire import Link
from voicegm.voice.clips import Clip, sentences
from voicegm.voice.outputs import Output
from voicegm.voice.voice import BREATH


async def speak(link: Link, workers: Workers, lines: Sequence[Line], manner: Manner) -> None:
    """Answer a request with one stream of sound, which is sent as it is rendered."""
    await link.send(chunks.START)
    stream = _Stream(link)
    voice = workers.voice(stream, manner)
    try:
        voice.tell(line for line in lines if line.event != "hush")  # it would cut the news short
        voice.finish()
        await stream.ended
    finally:
        voice.close()
    if not stream.spoke:
        if any(sentences(line.aloud) for line in lines):
            raise VoicegmError("there is no voice")
        await link.send(chunks.chunk(BREATH))  # Home Assistant makes no file of no sound
    await link.send(AudioStop())


class _Stream(Output):
    def __init__(self, link: Link) -> None:
        self._link, self._loop = link, asyncio.get_running_loop()
        self.ended: asyncio.Future[None] = self._loop.create_future()
        self.spoke = False

    def play(self, clip: Clip) -> Future[None]:
        return asyncio.run_coroutine_threadsafe(self._send(clip), self._loop)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._end, None)

    async def _send(self, clip: Clip) -> None:
        self.spoke |= bool(clip.text)
        try:
            for part in chunks.slices(clip.sound):
                await self._link.send(chunks.chunk(part))
        except OSError as error:
            self._end(error)

    def _end(self, error: OSError | None) -> None:
        if self.ended.done():
            return
        if error:
            self.ended.set_exception(error)
        else:
            self.ended.set_result(None)
