"""This computer's own microphones and loudspeaker, lent to one served table at a time."""

import asyncio
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from itertools import groupby

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel
from voicegm.hearing.heard import Samples
from voicegm.server.served_table import ServedTable, Told
from voicegm.session import equipment, microphones
from voicegm.session.backlog import Backlog, Frame
from voicegm.voice.outputs import Loudspeaker
from voicegm.voice.voice import Voice

_POLL = 0.03  # seconds
_ABANDONED = 120.0  # seconds with no page open, after which the microphone is closed


class LocalDevices:
    def __init__(self, config: Config, warn: Callable[[str], None], *, mute: bool) -> None:
        self._config, self._warn, self._mute = config, warn, mute
        self._lent = ExitStack()
        self._voice: Voice | None = None

    def lend(self, served: ServedTable, *, microphone: bool, loudspeaker: bool) -> None:
        """Takes them back from whichever table had them."""
        self.close()
        backlog = Backlog()
        with ExitStack() as lent:
            if loudspeaker:
                self._speak_for(served, lent)
            if microphone:
                self._listen(backlog, lent)
            if microphone or loudspeaker:
                lent.callback(asyncio.create_task(self._feed(served, backlog)).cancel)
            self._lent = lent.pop_all()

    def close(self) -> None:
        self._lent.close()
        self._voice = None

    def _speak_for(self, served: ServedTable, lent: ExitStack) -> None:
        if self._mute:
            raise VoicegmError("this server was started with --mute")
        wanted, manner = self._config.voice, served.evening.manner
        output = Loudspeaker(wanted.loudspeaker, wanted.echo, self._warn)
        voice = self._voice = Voice(equipment.speech(self._config, self._warn), output, self._warn)

        def tell(lines: Sequence[Told]) -> None:
            voice.adjust(manner.rate, manner.volume)
            for _, line in lines:
                voice.hush() if line.event == "hush" else voice.say(line.text, line.sound)

        served.watchers.add(tell)
        lent.callback(voice.close)
        lent.callback(voice.hush)
        lent.callback(served.watchers.discard, tell)

    def _listen(self, backlog: Backlog, lent: ExitStack) -> None:
        def deliver(wanted: microphones.Wanted, channel: Channel, samples: Samples) -> None:
            backlog.put(Frame(f"computer:{wanted.name}#{channel}", wanted.owners[channel], samples))

        errors: list[VoicegmError] = []
        opened = microphones.open_all(self._config.hearing, lent, errors.append)
        if not opened:
            raise errors[0]
        for microphone, wanted in opened:
            output = self._voice.output if self._voice else None
            guard = microphones.guard(self._config, microphone, output, self._warn)
            microphone.start(partial(deliver, wanted), lambda _: None, guard)

    async def _feed(self, served: ServedTable, backlog: Backlog) -> None:
        watched = time.monotonic()
        while time.monotonic() - watched < _ABANDONED:
            await asyncio.sleep(_POLL)
            if len(served.watchers) > bool(self._voice):
                watched = time.monotonic()
            if self._voice and not self._voice.busy():
                served.sound.playing("", 0)
            frames = filter(None, [backlog.take()[0] for _ in range(len(backlog))])
            for (source, owner), run in groupby(frames, lambda frame: (frame.source, frame.owner)):
                with suppress(VoicegmError):  # the table has been told
                    await served.sound.listen(source, [frame.samples for frame in run], owner)
        self.close()
