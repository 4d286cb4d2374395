"""Sentences rendered on one thread, kept for the next time, and made ahead when it is idle."""

import queue
import threading
from collections import deque
from collections.abc import Callable, Iterable
from concurrent.futures import Future
from typing import NamedTuple

from voicegm.errors import VoicegmError
from voicegm.voice.clips import sentences
from voicegm.voice.fallback import Fallback
from voicegm.voice.speech import RATE, Sound, Speech

_KEPT = 15 * 60 * RATE  # samples: about 80 MB


class _Order(NamedTuple):
    text: str
    rate: int
    private: bool
    result: Future[Sound]


class Renderer:
    """Any thread may ask it for a sentence, and all the tables of a server share one."""

    def __init__(self, load: Callable[[], Speech], ahead: Iterable[str] = ()) -> None:
        """Take `load`, which may download a voice and so is called on the renderer's thread.

        The lines in `ahead` are rendered in idle moments, at each rate that is asked for.
        """
        self._load = load
        self._speech: Speech | None = None
        self._fixed = tuple(dict.fromkeys(part for line in ahead for part in sentences(line)))
        self._ahead: deque[tuple[str, int]] = deque()
        self._rates: set[int] = set()
        self._kept: dict[tuple[str, int], Sound] = {}  # the least recently used comes first
        self._kept_samples = 0
        self._orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        self._closed = False
        threading.Thread(target=self._work, name="rendering", daemon=True).start()

    def render(self, text: str, rate: int, *, private: bool = False) -> Future[Sound]:
        """Order a sentence. A private one is never kept, so its delay tells nothing either."""
        order = _Order(text, rate, private, Future())
        self._orders.put(order)
        return order.result

    def close(self) -> None:
        """Stop rendering, and cut short the sentence that is being made."""
        self._closed = True
        self._orders.put(None)
        if self._speech:
            self._speech.close()

    def _work(self) -> None:
        while not self._closed:
            if self._ahead and self._orders.empty():
                self._render_ahead()
            elif (order := self._orders.get()) and order.result.set_running_or_notify_cancel():
                try:
                    order.result.set_result(self._fulfil(order))
                except Exception as error:  # it is raised again in whoever waits for the sound
                    order.result.set_exception(error)
        if self._speech:
            self._speech.close()

    def _fulfil(self, order: _Order) -> Sound:
        if order.private:
            return self._speak(order.text, order.rate)
        sound = self._public(order.text, order.rate)
        if order.rate not in self._rates and not self._standing_in:
            self._rates.add(order.rate)
            self._ahead = deque((text, order.rate) for text in self._fixed)
        return sound

    def _render_ahead(self) -> None:
        text, rate = self._ahead.popleft()
        try:
            self._public(text, rate)
        except VoicegmError:  # the next sentence that someone waits for will report it
            self._ahead.clear()

    def _public(self, text: str, rate: int) -> Sound:
        sound = self._kept.pop((text, rate), None)
        if sound is None:
            sound = self._speak(text, rate)
            if self._standing_in:
                return sound  # if it were kept, two voices would alternate once the first is back
            self._kept_samples += len(sound)
        self._kept[text, rate] = sound
        while self._kept_samples > _KEPT:
            self._kept_samples -= len(self._kept.pop(next(iter(self._kept))))
        return sound

    def _speak(self, text: str, rate: int) -> Sound:
        speech = self._speech = self._speech or self._load()
        speech.rate = rate
        return speech.render(text)

    @property
    def _standing_in(self) -> bool:
        return isinstance(self._speech, Fallback) and self._speech.standing_in
