"""The one queue from lines to sound. Each front gives it an output."""

import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Protocol

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.voice import clips
from voicegm.voice.clips import Clip
from voicegm.voice.fallback import Backoff
from voicegm.voice.outputs import Output
from voicegm.voice.renderer import Foresight, Renderer
from voicegm.voice.shaping import at_volume
from voicegm.voice.speech import RATE, USUAL_PACE, Sound

BREATH = np.zeros(int(RATE * 0.18), np.float32)  # after each sentence


class Line(Protocol):
    """The voice reads this much of a table's line."""

    @property
    def event(self) -> str: ...
    @property
    def spoken(self) -> Sequence[tuple[str, str]]: ...
    @property
    def outdates(self) -> Collection[str]: ...
    @property
    def fields(self) -> Mapping[str, Any]: ...
    @property
    def to(self) -> str | None: ...
    @property
    def sound(self) -> str | None: ...
    @property
    def fleeting(self) -> bool: ...


class Voice:
    """It speaks lines in order on a thread of its own, so that no caller ever waits for sound."""

    def __init__(self, renderer: Renderer, output: Output, warn: Callable[[str], None]) -> None:
        self._renderer, self.output, self._warn = renderer, output, warn
        self._changed = threading.Condition()
        self._waiting: deque[Clip] = deque(maxlen=output.most_waiting)
        self._current: Clip | None = None  # a hush takes it away from the thread
        self._subjects = {"": False}  # each that has been queued, and whether it is fleeting
        self._rate, self._volume = USUAL_PACE, 100
        self._backoff = Backoff(tolerated=1)
        self._output_failed = self._finishing = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)
        self._thread.start()

    def tell(self, lines: Iterable[Line]) -> None:
        """Say a table's public lines, and obey those that silence or adjust the voice."""
        with self._changed:
            for line in lines:
                if line.event == "manner":
                    self.adjust(line.fields["rate"], line.fields["volume"])
                if line.event == "hush":
                    self.hush()
                elif line.to is None:
                    self._withdraw(line.outdates)
                    self._subjects.update(dict.fromkeys(line.outdates, False))
                    for _, subject in line.spoken:
                        self._subjects[subject] = line.fleeting or self._subjects.get(
                            subject, False
                        )
                    self._add(clips.of_line(line.spoken, line.sound, fleeting=line.fleeting))

    def say(self, text: str, chime: str | None = None) -> None:
        self._add(clips.of_line([(text, "")], chime))

    def play(self, sound: Sound) -> None:
        self._add([Clip(sound)])

    def adjust(self, rate: int, volume: int) -> None:
        """Set the words a minute and the percent of volume, from the next sentence on."""
        self._rate, self._volume = rate, volume

    def foresee(self, lines: Foresight) -> None:
        """Have these lines rendered ahead, in place of those that were foreseen before."""
        if self.output.keeps_time:
            self._renderer.foresee(self, lines, self._rate)

    def hush(self) -> None:
        with self._changed:
            self._waiting.clear()
            self._current = None
            self.output.hush()
            self._changed.notify_all()

    def make_way(self) -> None:
        """Fall silent for a player, but for an opaque card's only telling."""
        with self._changed:
            if any(self._subjects.values()):
                self._withdraw([subject for subject, kept in self._subjects.items() if not kept])
                self._changed.notify_all()
            else:
                self.hush()

    def busy(self) -> bool:
        with self._changed:
            pending = bool(self._waiting) or self._current is not None
        return self._thread.is_alive() and (pending or self.output.sounding())

    def wait(self) -> None:
        while self.busy():
            time.sleep(0.01)

    def finish(self) -> None:
        """Have the output closed once it has been given all that is queued. This does not wait."""
        with self._changed:
            self._finishing = True
            self._changed.notify_all()

    def close(self) -> None:
        """Drop what is queued, and wait until the output is closed."""
        self.hush()
        self.finish()
        self._thread.join()

    def _withdraw(self, subjects: Collection[str]) -> None:
        """Drop what is queued or being said on these subjects, and leave the rest in its order."""
        if not (subjects and self.output.keeps_time):
            return
        kept = (clip for clip in self._waiting if clip.subject not in subjects)
        self._waiting = deque(kept, self._waiting.maxlen)
        if self._current and self._current.subject in subjects:
            self._current = None
        self.output.withdraw(subjects)

    def _add(self, more: Iterable[Clip]) -> None:
        with self._changed:
            self._waiting.extend(self._opened(list(more)))
            self._changed.notify_all()

    def _opened(self, line: list[Clip]) -> list[Clip]:
        """Cut the opening off a line's first sentence, if the whole would keep someone waiting."""
        first = next((n for n, clip in enumerate(line) if clip.text), None)
        if first is not None and self.output.keeps_time:
            pieces = self._renderer.pieces(line[first].text, self._rate)
            line[first : first + 1] = [line[first]._replace(text=piece) for piece in pieces]
        return line

    def _work(self) -> None:
        try:
            while clip := self._take():
                if (sound := self._sound_of(clip)) is not None:
                    self._play(clip, at_volume(sound, self._volume))
        finally:
            self.output.close()

    def _take(self) -> Clip | None:
        with self._changed:
            self._current = None
            if not self._waiting:
                self.output.rest()
            self._changed.wait_for(lambda: self._waiting or self._finishing)
            self._current = self._waiting.popleft() if self._waiting else None
            return self._current

    def _sound_of(self, clip: Clip) -> Sound | None:
        if not clip.text:
            return clip.sound
        if self._backoff.resting:
            return None
        rendering = self._renderer.render(clip.text, self._rate)
        if not self._wait_for(rendering, clip):
            return None
        try:
            sound = rendering.result()
        except VoicegmError as error:
            if not self._backoff.failures:
                self._complain(error)
            self._backoff.failed()
            return None
        self._backoff.worked()
        return np.concatenate([sound, BREATH])

    def _play(self, clip: Clip, sound: Sound) -> None:
        try:
            with self._changed:  # so that nothing slips out after a hush
                if self._current is not clip:
                    return
                sending = self.output.play(clip._replace(sound=sound))
                following = self._waiting[0].text if self._waiting else ""
            if sending and following and not self._backoff.failures:
                self._renderer.render(following, self._rate)  # it is kept until its turn
            if sending and self._wait_for(sending, clip) and not sending.cancelled():
                sending.result()
            self._output_failed = False
        except VoicegmError as error:
            if not self._output_failed:
                self._complain(error)
            self._output_failed = True

    def _wait_for(self, work: Future[Any], clip: Clip) -> bool:
        """Wait for work on a clip, and tell whether it was done. A hush cancels it."""
        work.add_done_callback(lambda _: self._add(()))
        with self._changed:
            self._changed.wait_for(lambda: work.done() or self._current is not clip)
            hushed = self._current is not clip
        if hushed:
            work.cancel()
        return not hushed

    def _complain(self, error: VoicegmError) -> None:
        self._warn(f"no voice: {error}. Lines are still shown.")
