"""This computer's own microphones and loudspeaker, lent to one served table at a time."""

import asyncio
import time
from collections.abc import Callable, Collection, Sequence
from contextlib import ExitStack
from functools import partial

from voicegm.config import Config
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel
from voicegm.hearing.heard import Samples
from voicegm.server.served_table import ServedTable, Told
from voicegm.server.table_sound import TableSound
from voicegm.server.workers import Workers
from voicegm.session import microphones
from voicegm.voice.clips import Clip
from voicegm.voice.outputs import Loudspeaker
from voicegm.voice.speech import RATE

_NAME = "computer:"
_POLL = 1.0  # seconds
_ABANDONED = 120.0  # seconds with no page open, after which the devices are closed

_OnTheLoop = Callable[..., object]


class _TablesLoudspeaker(Loudspeaker):
    """It tells its table what it plays, since phones may hear it too."""

    def __init__(
        self, config: Config, warn: Callable[[str], None], sound: TableSound, call: _OnTheLoop
    ) -> None:
        self._sound, self._call = sound, call
        super().__init__(config.voice.loudspeaker, config.voice.echo, warn)

    def play(self, clip: Clip) -> None:
        super().play(clip)
        if self.sounding():
            self._call(self._sound.playing, _NAME, clip.text, len(clip.sound) / RATE)

    def hush(self) -> None:
        super().hush()
        self._call(self._sound.hushed, _NAME)

    def withdraw(self, subjects: Collection[str]) -> None:
        super().withdraw(subjects)
        self._call(self._sound.hushed, _NAME)
        for text, seconds in self.queued():
            self._call(self._sound.playing, _NAME, text, seconds)


class LocalDevices:
    def __init__(self, workers: Workers, *, mute: bool) -> None:
        self._workers, self._config, self._warn = workers, workers.config, workers.warn
        self._mute = mute
        self._changing = asyncio.Lock()
        self._devices = ExitStack()  # closing them may wait, so it is done on a thread
        self._ties = ExitStack()  # to the table; they are cut on the loop

    async def lend(self, served: ServedTable, *, microphone: bool, loudspeaker: bool) -> None:
        """Lend these devices to a table, and take all back from whichever table had them."""
        if loudspeaker and self._mute:
            raise VoicegmError("this server was started with --mute")
        call = asyncio.get_running_loop().call_soon_threadsafe
        async with self._changing:
            self._ties.close()
            await asyncio.to_thread(self._devices.close)
            output = await asyncio.to_thread(self._open, served, call, microphone, loudspeaker)
            if output:
                self._speak_for(served, output)
            if microphone or loudspeaker:
                watch = asyncio.create_task(self._watch(served, own_watchers=int(loudspeaker)))
                self._ties.callback(watch.cancel)

    def close(self) -> None:
        self._ties.close()
        self._devices.close()

    def _open(
        self, served: ServedTable, call: _OnTheLoop, microphone: bool, loudspeaker: bool
    ) -> Loudspeaker | None:
        """Open the devices, or none of them. This runs on a thread."""
        output = None
        with ExitStack() as devices, ExitStack() as unless_lent:
            if loudspeaker:
                output = _TablesLoudspeaker(self._config, self._warn, served.sound, call)
                unless_lent.callback(output.close)  # once it is lent, its voice closes it
            if microphone:
                self._listen(served, call, output, devices)
            unless_lent.pop_all()
            self._devices = devices.pop_all()
        return output

    def _speak_for(self, served: ServedTable, output: Loudspeaker) -> None:
        voice = self._workers.voice(output, served.evening.manner)

        def tell(fresh: Sequence[Told]) -> None:
            voice.tell(told.line for told in fresh)

        served.watchers.add(tell)
        self._ties.callback(served.watchers.discard, tell)
        self._devices.callback(voice.close)

    def _listen(
        self, served: ServedTable, call: _OnTheLoop, output: Loudspeaker | None, devices: ExitStack
    ) -> None:
        room = Phrasebook(self._config.lang, "room")

        def deliver(wanted: microphones.Wanted, channel: Channel, samples: Samples) -> None:
            source = f"{_NAME}{wanted.name}#{channel}"
            call(served.sound.listen, source, [samples], wanted.owners[channel])

        def changed(working: bool) -> None:
            call(served.announce, room.say("microphone_back" if working else "microphone_lost"))

        errors: list[VoicegmError] = []
        opened = microphones.open_all(self._config.hearing, devices, errors.append)
        if not opened:
            raise errors[0]
        for microphone, wanted in opened:
            guard = microphones.guard(self._config, microphone, output, self._warn)
            microphone.start(partial(deliver, wanted), changed, guard)

    async def _watch(self, served: ServedTable, own_watchers: int) -> None:
        watched = time.monotonic()
        while time.monotonic() - watched < _ABANDONED:
            await asyncio.sleep(_POLL)
            if len(served.watchers) > own_watchers:
                watched = time.monotonic()
        await asyncio.shield(self.lend(served, microphone=False, loudspeaker=False))
