"""The terminal's two inputs: a recording, or the keyboard and the microphones."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel, Microphone
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import Samples
from voicegm.session.audio_input import AudioInput, Stage
from voicegm.system import textfile
from voicegm.voice.voice import Voice

_POLL = 0.2  # seconds
_PIPE_PATIENCE = 1.0  # seconds that a finished game waits for a program, rather than a person


class Input(Protocol):
    def run(self, stage: Stage) -> None:
        """Feed a stage until it is done or the input has ended. The next stage gets the rest."""


class Recording:
    """Its time is counted in frames, so it gives the same game at any speed."""

    def __init__(self, frames: Iterable[Samples], audio: AudioInput) -> None:
        self._frames, self._audio = iter(frames), audio

    def run(self, stage: Stage) -> None:
        self._audio.play(self._frames, stage)
        if not stage.done:
            stage.end_of_input()


class _Change(NamedTuple):
    """A microphone has gone, or come back."""

    name: str
    sources: frozenset[str]
    working: bool


_Urgent = str | _Change | VoicegmError | None  # None: the keyboard has ended


class Live:
    """Other threads only queue lines and frames; all the rest happens on the caller's."""

    def __init__(
        self,
        lines: Iterable[str],
        voice: Voice | None,
        warn: Callable[[str], None],
        *,
        person: bool,
        tell: Callable[[str], None] = lambda _: None,
    ) -> None:
        """Set `person` if the lines are typed at a terminal, and not sent by a program.

        `tell` gets the key of a line in `phrases/room.yaml`, when a microphone goes or returns.
        """
        self._voice, self._warn, self._person, self._tell = voice, warn, person, tell
        self._urgent: queue.SimpleQueue[_Urgent] = queue.SimpleQueue()
        self._woken = threading.Event()
        self._audio: AudioInput | None = None
        self._sources: set[str] = set()  # that work
        self._typing = True
        self.stage: Stage | None = None  # the one that is being run
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def listen(
        self,
        microphone: Microphone,
        audio: AudioInput,
        owners: Mapping[Channel, str | None] | None = None,
        guard: Callable[[], EchoGuard] | None = None,
    ) -> None:
        """Start a microphone. All of them must be given the same `audio`."""
        names = {channel: f"{id(microphone)}#{channel}" for channel in microphone.channels}

        def deliver(channel: Channel, samples: Samples) -> None:
            audio.put(names[channel], [samples], (owners or {}).get(channel))
            self._woken.set()

        def changed(working: bool) -> None:
            self._put(_Change(microphone.name, frozenset(names.values()), working))

        microphone.start(deliver, changed, guard)
        self._audio = audio
        self._sources.update(names.values())

    def run(self, stage: Stage) -> None:
        outer, self.stage = self.stage, stage  # voices are learnt in the middle of an evening
        try:
            self._run(stage)
        finally:
            self.stage = outer

    def _run(self, stage: Stage) -> None:
        if self._audio:
            self._audio.expect(stage.expected)
        last = last_line = time.monotonic()
        while not stage.done and (self._typing or self._audio):
            self._woken.clear()
            sound = self._audio is not None and self._audio.waiting
            idle = self._urgent.empty() and not sound and not self._woken.wait(_POLL)
            now = time.monotonic()
            if idle and stage.winding_down and not self._person:
                stage.done = last - last_line > _PIPE_PATIENCE
            if not self._sources:  # a typed question waits for the next line, however long it takes
                stage.tick(now - last, quiet=stage.winding_down and not self._talking())
            last = now
            if self._urgent.empty():
                if self._audio:
                    self._audio.feed(stage, talking=self._talking())
            elif isinstance(item := self._urgent.get(), str):
                if self._voice and self._person:
                    self._voice.make_way()
                stage.read(item)
                last_line = now
            elif isinstance(item, VoicegmError):
                raise item
            elif item:
                self._report(item)
            else:
                self._typing = False
        if not stage.done:
            stage.end_of_input()

    def _report(self, change: _Change) -> None:
        if change.working:
            self._sources |= change.sources
            self._warn(f"the microphone '{change.name}' is back")
            self._tell("microphone_back")
            return
        self._sources -= change.sources
        self._warn(f"the microphone '{change.name}' has stopped. Type what you would say.")
        self._tell("microphone_lost")
        for source in change.sources:
            if self._audio:
                self._audio.end(source)

    def _talking(self) -> bool:
        return self._voice is not None and self._voice.busy()

    def _put(self, item: _Urgent) -> None:
        """Queue an item. This runs on the keyboard's thread, or on the watchdog's."""
        self._urgent.put(item)
        self._woken.set()

    def _read(self, lines: Iterable[str]) -> None:
        try:
            for line in lines:
                self._put(line)
        except VoicegmError as error:
            self._put(error)
        self._put(None)


def standard_input() -> Iterator[str]:
    """Yield lines as they come. Nothing is buffered, so a thread may be left waiting at exit."""
    try:
        with open(0, "rb", buffering=0, closefd=False) as raw:
            yield from textfile.lines(raw, "standard input")
    except OSError:  # there is no standard input
        return
