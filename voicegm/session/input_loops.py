"""The loops that feed a table: from a recording, or from the keyboard and the microphone."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, Protocol

from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel, Microphone
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import Samples
from voicegm.session.audio_input import Ears, Stage
from voicegm.session.backlog import Backlog, Frame
from voicegm.system import textfile

__all__ = ["Ears", "Input", "Live", "Recording", "Speaker", "Stage", "standard_input"]

_POLL = 0.2  # seconds
_PIPE_PATIENCE = 1.0  # seconds that a finished game waits for a program, rather than a person


class Input(Protocol):
    def run(self, stage: Stage) -> None:
        """Returns when the stage is done or the input has ended. The next stage gets the rest."""


class Recording:
    """Its time is counted in frames, so it gives the same game at any speed."""

    def __init__(self, frames: Iterable[Samples], ears: Ears) -> None:
        self._frames, self._ears = iter(frames), ears

    def run(self, stage: Stage) -> None:
        self._ears.attend(stage)
        for frame in self._frames:
            self._ears.push(stage, frame)
            if stage.done:
                return
        self._ears.flush(stage)
        stage.end_of_input()


class Speaker(Protocol):
    def busy(self) -> bool: ...
    def hush(self) -> None: ...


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
        voice: Speaker | None,
        warn: Callable[[str], None],
        *,
        person: bool,
        tell: Callable[[str], None] = lambda _: None,
    ) -> None:
        """`person`: the lines are typed at a terminal, not sent by a program.

        `tell` gets the key of a line in `phrases/room.yaml`, when a microphone goes or returns.
        """
        self._voice, self._warn, self._person, self._tell = voice, warn, person, tell
        self._urgent: queue.SimpleQueue[_Urgent] = queue.SimpleQueue()
        self._backlog = Backlog()
        self._woken = threading.Event()
        self._ears: Ears | None = None
        self._sources: set[str] = set()  # that work
        self._typing = True
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def listen(
        self,
        microphone: Microphone,
        ears: Ears,
        owners: Mapping[Channel, str | None] | None = None,
        guard: Callable[[], EchoGuard] | None = None,
    ) -> None:
        """Once for each microphone, with the same `ears`."""
        names = {channel: f"{id(microphone)}#{channel}" for channel in microphone.channels}

        def deliver(channel: Channel, samples: Samples) -> None:
            self._backlog.put(Frame(names[channel], (owners or {}).get(channel), samples))
            self._woken.set()

        def changed(working: bool) -> None:
            self._put(_Change(microphone.name, frozenset(names.values()), working))

        microphone.start(deliver, changed, guard)
        self._ears = ears
        self._sources.update(names.values())

    def run(self, stage: Stage) -> None:
        if self._ears:
            self._ears.attend(stage)
        last = last_line = time.monotonic()
        while not stage.done and (self._typing or self._ears):
            self._woken.clear()
            idle = self._urgent.empty() and not self._backlog and not self._woken.wait(_POLL)
            now = time.monotonic()
            if idle and stage.winding_down and not self._person:
                stage.done = last - last_line > _PIPE_PATIENCE
            if not self._sources:  # a typed question waits for the next line, however long it takes
                stage.tick(now - last, quiet=stage.winding_down and not self._talking())
            last = now
            if self._urgent.empty():
                self._hear(stage)
            elif isinstance(item := self._urgent.get(), str):
                if self._voice and self._person:
                    self._voice.hush()
                stage.read(item)
                last_line = now
            elif isinstance(item, VoicegmError):
                raise item
            elif item:
                self._report(stage, item)
            else:
                self._typing = False
        if not stage.done:
            stage.end_of_input()

    def _hear(self, stage: Stage) -> None:
        frame, cut = self._backlog.take()
        if not (frame and self._ears):
            return
        if cut:
            self._ears.forget()
            self._warn("hearing fell behind and skipped some sound: try voicegm doctor")
        self._ears.push(
            stage, frame.samples, talking=self._talking(), source=frame.source, owner=frame.owner
        )

    def _report(self, stage: Stage, change: _Change) -> None:
        if change.working:
            self._sources |= change.sources
            self._warn(f"the microphone '{change.name}' is back")
            self._tell("microphone_back")
            return
        self._sources -= change.sources
        self._warn(f"the microphone '{change.name}' has stopped. Type what you would say.")
        self._tell("microphone_lost")
        for source in change.sources:
            if self._ears:
                self._ears.flush(stage, source)

    def _talking(self) -> bool:
        return self._voice is not None and self._voice.busy()

    def _put(self, item: _Urgent) -> None:
        """Runs on the keyboard's thread, or the watchdog's."""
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
    """Lines as they come, in any usual encoding. Unbuffered, so a thread may be left waiting."""
    try:
        with open(0, "rb", buffering=0, closefd=False) as raw:
            yield from textfile.lines(raw, "standard input")
    except OSError:  # there is no standard input
        return
