"""The loops that feed a table: from a recording, or from the keyboard and the microphone."""

import queue
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import Protocol

from voicegm import textfile
from voicegm.errors import VoicegmError
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Expected, Heard, Recogniser, Samples
from voicegm.hearing.listener import Listener
from voicegm.hearing.microphone import Microphone

_POLL = 0.2  # seconds
_PIPE_PATIENCE = 1.0  # seconds that a finished game waits for a program, rather than a person


class Stage(Protocol):
    """A game, or the talk that sets one up."""

    done: bool

    @property
    def winding_down(self) -> bool: ...
    def expected(self) -> Expected: ...
    def read(self, line: str) -> None: ...
    def hear(self, heard: Heard) -> None: ...
    def tick(self, seconds: float, *, quiet: bool) -> None: ...
    def end_of_input(self) -> None: ...


class Input(Protocol):
    def run(self, stage: Stage) -> None:
        """Returns when the stage is done or the input has ended. The next stage gets the rest."""


class Ears:
    """Takes frames to whichever stage is running."""

    def __init__(self, recogniser: Recogniser, pause: float) -> None:
        self._expected: Callable[[], Expected] = Expected
        self._listener = Listener(recogniser, lambda: self._expected(), pause)

    def attend(self, stage: Stage) -> None:
        self._expected = stage.expected
        self._listener.prepare()

    def push(self, stage: Stage, frame: Samples, *, talking: bool = False) -> None:
        """`talking`: the game master is, so the players' time to answer has not begun."""
        heard = self._listener.push(frame)
        stage.tick(SECONDS, quiet=not (talking or heard or self._listener.endpointer.speaking))
        if heard:
            stage.hear(heard)
            self._listener.prepare()

    def flush(self, stage: Stage) -> None:
        if heard := self._listener.close():
            stage.hear(heard)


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


class Live:
    """Other threads only queue lines and frames; all the rest happens on the caller's."""

    def __init__(
        self,
        lines: Iterable[str],
        voice: Speaker | None,
        warn: Callable[[str], None],
        *,
        person: bool,
    ) -> None:
        """`person`: the lines are typed at a terminal, not sent by a program."""
        self._voice, self._warn, self._person = voice, warn, person
        self._queue: queue.SimpleQueue[str | Samples | VoicegmError | None] = queue.SimpleQueue()
        self._ears: Ears | None = None
        self._typing = True
        threading.Thread(target=self._read, args=(lines,), daemon=True).start()

    def listen(self, microphone: Microphone, ears: Ears, *, while_speaking: bool) -> None:
        self._ears = ears
        microphone.start(self._queue.put, (lambda: False) if while_speaking else self._talking)

    def run(self, stage: Stage) -> None:
        if self._ears:
            self._ears.attend(stage)
        last = last_line = time.monotonic()
        while not stage.done and (self._typing or self._ears):
            try:
                item = self._queue.get(timeout=_POLL)
            except queue.Empty:
                item = None
                if stage.winding_down and not self._person and last - last_line > _PIPE_PATIENCE:
                    stage.done = True
            else:
                self._typing &= item is not None
            now = time.monotonic()
            if not self._ears:  # a typed question waits for the next line, however long it takes
                stage.tick(now - last, quiet=stage.winding_down and not self._talking())
            last = now
            if isinstance(item, str):
                if self._voice and self._person:
                    self._voice.hush()
                stage.read(item)
                last_line = now
            elif isinstance(item, VoicegmError):
                self._warn(f"{item}. Type what you would say.")
                self._ears = None
            elif item is not None and self._ears:
                self._ears.push(stage, item, talking=self._talking())
        if not stage.done:
            stage.end_of_input()

    def _talking(self) -> bool:
        return self._voice is not None and self._voice.busy()

    def _read(self, lines: Iterable[str]) -> None:
        for line in lines:
            self._queue.put(line)
        self._queue.put(None)


def standard_input() -> Iterator[str]:
    """Lines as they come, in any usual encoding. Unbuffered, so a thread may be left waiting."""
    try:
        with open(0, "rb", buffering=0, closefd=False) as raw:
            rest = b""
            while chunk := raw.read(65536):
                rest += chunk
                if b"\0" in rest:  # UTF-16, from a file: its lines cannot be cut byte by byte
                    rest += raw.readall()
                    break
                whole, newline, rest = rest.rpartition(b"\n")
                yield from textfile.decode(whole + newline).split("\n")[:-1]
            yield from textfile.decode(rest).splitlines()
    except OSError:  # there is no standard input
        return
