"""A voice that speaks lines in order without holding up the game."""

import queue
import re
import threading
import time
from collections.abc import Callable, Iterable

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.voice.chimes import chime
from voicegm.voice.outputs import Output
from voicegm.voice.synthesiser import RATE, Sound, Synthesiser

_SENTENCE_END = re.compile(r"(?<=[.!?…])\s+(?![»”])")
_BREATH = np.zeros(int(RATE * 0.18), np.float32)
_KEPT = 300  # rendered sentences
_FAILURES = 2  # in a row, before the voice is given up


def sentences(text: str) -> list[str]:
    return [part for part in _SENTENCE_END.split(text) if any(c.isalnum() for c in part)]


class Voice:
    """One thread renders sentence by sentence, so the first is heard while the rest are made."""

    def __init__(
        self,
        synthesiser: Synthesiser,
        output: Output,
        warn: Callable[[str], None],
        ahead: Iterable[str] = (),
    ) -> None:
        """`ahead` are fixed lines, rendered whenever there is nothing to say."""
        self._synthesiser, self.output, self._warn = synthesiser, output, warn
        self._ahead = list(dict.fromkeys(part for line in ahead for part in sentences(line)))
        self._rendered: dict[str, Sound] = {}
        self._jobs: queue.Queue[tuple[int, str | Sound] | None] = queue.Queue()
        self._era = 0  # jobs from before the last hush are dropped
        self._failures = 0
        self._thread = threading.Thread(target=self._work, daemon=True)
        self._thread.start()

    def say(self, text: str, sound: str | None = None) -> None:
        if sound and self._jobs.unfinished_tasks == 0:
            self._attempt(chime(sound))  # at once: the thread may be busy rendering ahead
        elif sound:
            self.play(chime(sound))
        for part in sentences(text):
            self._jobs.put((self._era, part))

    def play(self, sound: Sound) -> None:
        self._jobs.put((self._era, sound))

    def hush(self) -> None:
        self._era += 1
        self.output.hush()

    def busy(self) -> bool:
        return self._jobs.unfinished_tasks > 0 or self.output.sounding()

    def wait(self) -> None:
        while self.busy():
            time.sleep(0.01)

    def close(self) -> None:
        """Ends once what is queued has been rendered; `wait` first to let it be heard."""
        self._jobs.put(None)
        self._thread.join()
        self._synthesiser.close()
        self.output.close()

    def _work(self) -> None:
        """The only thread that uses the synthesiser."""
        while True:
            if self._ahead and self._jobs.empty():
                self._attempt(self._ahead.pop(), era=-1)
                continue
            job = self._jobs.get()
            if job:
                self._attempt(job[1], job[0])
            self._jobs.task_done()
            if not job:
                return

    def _attempt(self, what: str | Sound, era: int | None = None) -> None:
        try:
            if isinstance(what, str):
                if self._failures >= _FAILURES or era not in (-1, self._era):
                    return
                what = self._render(what)
            if era in (None, self._era):
                self.output.play(what)
        except VoicegmError as error:
            self._failures += 1
            if self._failures == 1:
                self._warn(f"no voice: {error}. Lines are still shown.")

    def _render(self, sentence: str) -> Sound:
        sound = self._rendered.pop(sentence, None)
        if sound is None:
            sound = np.concatenate([self._synthesiser.render(sentence), _BREATH])
            self._failures = 0
        self._rendered[sentence] = sound
        if len(self._rendered) > _KEPT:
            del self._rendered[next(iter(self._rendered))]
        return sound
