"""A voice that speaks lines in order without holding up the game."""

import queue
import re
import threading
import time
from collections.abc import Callable, Iterable

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.voice.chimes import chime
from voicegm.voice.fallback import Backoff, Fallback
from voicegm.voice.outputs import Output
from voicegm.voice.shaping import at_volume
from voicegm.voice.speech import RATE, Sound, Speech

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")
_BREATH = np.zeros(int(RATE * 0.18), np.float32)
_KEPT = 300  # rendered sentences
_PATIENCE = 3.0  # seconds that closing waits for any one sentence


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text) if any(c.isalnum() for c in part)]


class Voice:
    """One thread renders sentence by sentence, so the first is heard while the rest are made."""

    def __init__(
        self,
        speech: Speech,
        output: Output,
        warn: Callable[[str], None],
        ahead: Iterable[str] = (),
    ) -> None:
        """`ahead` are fixed lines, rendered whenever there is nothing to say."""
        self._speech, self.output, self._warn = speech, output, warn
        self._fixed = tuple(dict.fromkeys(part for line in ahead for part in sentences(line)))
        self._ahead = list(self._fixed)
        self._rendered: dict[str, Sound] = {}
        self._jobs: queue.Queue[tuple[int, str | Sound] | None] = queue.Queue()
        self._era = 0  # jobs from before the last hush are dropped
        self._rate: int | None = None  # the speech's own, until it is adjusted
        self._volume = 100
        self._backoff = Backoff(tolerated=1)
        self._output_failed = self._closed = False
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def say(self, text: str, sound: str | None = None) -> None:
        if sound and self._jobs.unfinished_tasks == 0:
            self._sound(chime(sound))  # at once: the thread may be busy rendering ahead
        elif sound:
            self.play(chime(sound))
        for part in sentences(text):
            self._jobs.put((self._era, part))

    def play(self, sound: Sound) -> None:
        self._jobs.put((self._era, sound))

    def adjust(self, rate: int, volume: int) -> None:
        """In words a minute and in percent, from the next sentence on."""
        self._rate, self._volume = rate, volume

    def hush(self) -> None:
        self._era += 1
        self.output.hush()

    def busy(self) -> bool:
        return not self._closed and (self._jobs.unfinished_tasks > 0 or self.output.sounding())

    def wait(self) -> None:
        while self.busy():
            time.sleep(0.01)

    def close(self) -> None:
        """Ends once what is queued is rendered, or has stalled; `wait` first to let it be heard."""
        self._jobs.put(None)
        left = None
        while self._thread.is_alive() and left != self._jobs.unfinished_tasks:
            left = self._jobs.unfinished_tasks
            self._thread.join(_PATIENCE)
        self._closed = True
        self._era += 1
        self._speech.close()
        self.output.close()

    def _work(self) -> None:
        """The only thread that uses the speech."""
        while True:
            if self._ahead and self._jobs.empty() and not self._backoff.failures:
                self._attempt(self._ahead.pop())
                continue
            job = self._jobs.get()
            if job and job[0] == self._era:
                era, what = job
                sound = self._attempt(what) if isinstance(what, str) else what
                if sound is not None and era == self._era:
                    self._sound(sound)
            self._jobs.task_done()
            if not job:
                return

    def _sound(self, sound: Sound) -> None:
        try:
            self.output.play(at_volume(sound, self._volume))
            self._output_failed = False
        except VoicegmError as error:
            if not self._output_failed:
                self._complain(error)
            self._output_failed = True

    def _attempt(self, sentence: str) -> Sound | None:
        if self._backoff.resting:
            return None
        try:
            return self._render(sentence)
        except VoicegmError as error:
            if not self._backoff.failures:
                self._complain(error)
            self._backoff.failed()
            return None

    def _complain(self, error: VoicegmError) -> None:
        if not self._closed:
            self._warn(f"no voice: {error}. Lines are still shown.")

    def _render(self, sentence: str) -> Sound:
        if self._rate is not None and self._rate != self._speech.rate:
            self._speech.rate = self._rate
            self._rendered.clear()
            self._ahead = list(self._fixed)
        sound = self._rendered.pop(sentence, None)
        if sound is None:
            sound = np.concatenate([self._speech.render(sentence), _BREATH])
            self._backoff.worked()
            if isinstance(self._speech, Fallback) and self._speech.standing_in:
                return sound  # not kept, or two voices would alternate once the first is back
        self._rendered[sentence] = sound
        if len(self._rendered) > _KEPT:
            del self._rendered[next(iter(self._rendered))]
        return sound
