"""Sentences rendered on one thread and kept for the next time, and made ahead on another."""

import queue
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future
from contextlib import suppress
from itertools import chain
from typing import NamedTuple

from voicegm.errors import VoicegmError
from voicegm.voice import clips
from voicegm.voice.fallback import Fallback
from voicegm.voice.speech import RATE, SlowSpeech, Sound, Speech, as_text

_KEPT = 20 * 60 * RATE  # samples: about 100 MB
_FORESEEN = _KEPT // 2  # the rest is left for what has been said
_TABLES = 4  # only those that were heard from last are rendered for

Foresight = Callable[[], Iterable[str]]  # lines that may come, the most pressing first


class _Order(NamedTuple):
    text: str
    rate: int
    private: bool
    result: Future[Sound]


class Renderer:
    """Any thread may ask it for a sentence, and all the tables of a server share one."""

    def __init__(self, load: Callable[[], Speech], ahead: Iterable[str] = ()) -> None:
        """Take `load`, which may download a voice and so is called on the renderer's thread.

        The lines in `ahead` may come at any table. Nothing is rendered ahead until a first public
        sentence has been asked for.
        """
        self._load, self._fixed = load, tuple(ahead)
        self._speech: Speech | None = None
        self._twin: Speech | None = None
        self._engine = threading.Lock()  # held while `_speech` renders
        self._changed = threading.Condition()  # it guards all that follows
        self._kept: dict[tuple[str, int], Sound] = {}  # the least recently used comes first
        self._kept_samples = 0
        self._foreseen: dict[object, tuple[Foresight, int]] = {}
        self._rate: int | None = None  # of the last public sentence that was rendered
        self._news = self._closed = False
        self._idle = True
        self._orders: queue.SimpleQueue[_Order | None] = queue.SimpleQueue()
        threading.Thread(target=self._work, name="rendering", daemon=True).start()
        threading.Thread(target=self._work_ahead, name="rendering ahead", daemon=True).start()

    def render(self, text: str, rate: int, *, private: bool = False) -> Future[Sound]:
        """Order a sentence. A private one is never kept, so its delay tells nothing either."""
        order = _Order(text, rate, private, Future())
        if not private and (sound := self._recall(text, rate)) is not None:
            order.result.set_result(sound)
        else:
            self._orders.put(order)
        return order.result

    def pieces(self, sentence: str, rate: int) -> tuple[str, ...]:
        """Give a sentence whole if it can start at once, or else as an opening and the rest.

        The opening is the longest that is ready, or else the shortest.
        """
        slow = isinstance(self._speech, SlowSpeech) and not self._standing_in
        if not (slow and (cuts := clips.cuts(sentence))) or _key(sentence, rate) in self._kept:
            return (sentence,)
        return next((cut for cut in cuts[::-1] if _key(cut[0], rate) in self._kept), cuts[0])

    def foresee(self, table: object, lines: Foresight, rate: int) -> None:
        """Replace what this table may say next. `lines` is called later, on another thread.

        A line may hold a `{gap}` for what is not known yet. It must never hold a secret.
        """
        with self._changed:
            self._foreseen.pop(table, None)
            self._foreseen = dict([(table, (lines, rate)), *self._foreseen.items()][:_TABLES])
            self._look_again()

    def wait_until_idle(self) -> None:
        """Wait until nothing is left to render ahead."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or (self._idle and not self._news))

    def close(self) -> None:
        """Stop rendering, and cut short the sentences that are being made."""
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        self._orders.put(None)
        for speech in filter(None, (self._twin, self._speech)):
            speech.close()

    # What someone is waiting for.

    def _work(self) -> None:
        while not self._closed and (order := self._orders.get()):
            if order.result.set_running_or_notify_cancel():
                try:
                    order.result.set_result(self._fulfil(order))
                except Exception as error:  # it is raised again in whoever waits for the sound
                    order.result.set_exception(error)
        with self._engine:
            if self._speech:
                self._speech.close()

    def _fulfil(self, order: _Order) -> Sound:
        text, rate = order.text, order.rate
        if not order.private and (sound := self._recall(text, rate)) is not None:
            return sound
        speech = self._speech = self._speech or self._load()
        with self._engine:
            sound = _speak(speech, text, rate)
        # If a stand-in's were kept, two voices would alternate once the first is back.
        if not (order.private or self._standing_in):
            with self._changed:
                self._keep(text, rate, sound)
                if rate != self._rate:
                    self._rate = rate
                    self._look_again()
        return sound

    @property
    def _standing_in(self) -> bool:
        return isinstance(self._speech, Fallback) and self._speech.standing_in

    # What is kept.

    def _recall(self, text: str, rate: int) -> Sound | None:
        with self._changed:
            if (sound := self._kept.pop(key := _key(text, rate), None)) is not None:
                self._kept[key] = sound
            return sound

    def _keep(self, text: str, rate: int, sound: Sound) -> None:
        with self._changed:
            if (key := _key(text, rate)) not in self._kept:
                self._kept[key] = sound
                self._kept_samples += len(sound)
            while self._kept_samples > _KEPT:
                self._kept_samples -= len(self._kept.pop(next(iter(self._kept))))

    # What may come.

    def _look_again(self) -> None:
        self._news = self._rate is not None
        self._changed.notify_all()

    def _work_ahead(self) -> None:
        while wanted := self._next_look():
            with suppress(VoicegmError):  # the next sentence that someone waits for will report it
                self._render_ahead(wanted)
        if self._twin:
            self._twin.close()

    def _next_look(self) -> Iterator[tuple[str, int]] | None:
        with self._changed:
            self._idle = True
            self._changed.notify_all()
            self._changed.wait_for(lambda: self._news or self._closed)
            if self._closed or self._rate is None:
                return None
            self._news = self._idle = False
            tables = [*self._foreseen.values(), (lambda: self._fixed, self._rate)]
        return chain.from_iterable(_foreseeable(*table) for table in tables)

    def _render_ahead(self, wanted: Iterable[tuple[str, int]]) -> None:
        held: dict[tuple[str, int], int] = {}
        room = _FORESEEN
        for text, rate in wanted:
            if self._news or self._closed or self._standing_in or room < 0:
                return
            if (key := _key(text, rate)) not in held:
                if (sound := self._kept.get(key)) is None:
                    self._keep(text, rate, sound := self._speak_aside(text, rate))
                held[key] = len(sound)
                room -= len(sound)

    def _speak_aside(self, text: str, rate: int) -> Sound:
        """A slow voice has a twin for this, so that a ruling never waits behind a long sentence."""
        assert self._speech
        if isinstance(self._speech, SlowSpeech):
            self._twin = self._twin or self._speech.twin()
            return _speak(self._twin, text, rate)
        with self._engine:
            if self._closed:
                raise VoicegmError("the voice is closed")
            return _speak(self._speech, text, rate)


def _speak(speech: Speech, text: str, rate: int) -> Sound:
    speech.rate = rate
    return speech.render(text)


def _key(text: str, rate: int) -> tuple[str, int]:
    """A word sounds the same with quotation marks as without."""
    return as_text(text).replace(" ,", ","), rate


def _foreseeable(lines: Foresight, rate: int) -> Iterator[tuple[str, int]]:
    return ((piece, rate) for line in lines() for piece in clips.foreseeable(line))
