"""Several microphones in one room: each utterance counts once, for whoever was nearest."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Expected, Heard, Recogniser, Samples
from voicegm.hearing.listener import PAUSE, Listener
from voicegm.hearing.microphones.likeness import Likeness, compare, spectra

# All in frames, of 32 ms.
_KEPT = 320  # of each source: the longest move, and the waits that may follow it
_LAG = 10  # by which one source may trail another
_REACH = 18  # how far from its own time an utterance is sought in another source
_STALLED = 32  # behind the others: its utterance is ended, and nobody waits for it
_CATCH_UP = 160  # that a stalled source may still deliver, all at once
_DRIFT = 160  # between two corrections of a source's clock
_COURTESY = 25  # that an utterance waits for one that began before it
_CHATTER = 90  # of speech: it is no longer waited for

_TOO_CLOSE = 3.0  # decibels between two players' microphones

# Told once when the recogniser starts to fail, and with None when it works again.
Trouble = Callable[[Exception | None], None]


class _Source:
    """A source is one stream, with its place on the clock that all share."""

    def __init__(self, listener: Listener, now: int) -> None:
        self.listener = listener
        self.owner: str | None = None
        self.frames: deque[Samples] = deque(maxlen=_KEPT)
        self.count, self.offset = 0, now
        self.skipped = 0  # frames that it missed in a stall, and has not made up
        self.resumed = -_CATCH_UP  # its count when that stall ended
        self.least_lag = _STALLED
        self.copy = False  # its utterance is left to another source

    @property
    def time(self) -> int:
        return self.offset + self.count

    @property
    def speaking(self) -> bool:
        return self.listener.endpointer.speaking

    @property
    def maybe_late(self) -> bool:
        return self.count - self.resumed < _CATCH_UP

    def at(self, seconds: float) -> int:
        return self.offset + round(seconds / SECONDS)

    def between(self, start: int, end: int) -> "_Span":
        first = self.time - len(self.frames)
        start = max(start, first)
        frames = list(self.frames)[start - first : max(0, end - first)]
        return _Span(self, start, spectra(frames))

    def sound(self, start: int) -> Samples:
        return np.concatenate(list(self.frames)[-max(1, self.time - start) :])

    def utterance(self) -> "_Span":
        endpointer = self.listener.endpointer
        return self.between(self.at(endpointer.start) - 2, self.at(endpointer.end))


@dataclass(frozen=True, eq=False)
class _Span:
    source: _Source
    start: int
    power: Samples

    @property
    def end(self) -> int:
        return self.start + len(self.power)

    @property
    def onset(self) -> int:
        """Tell when the nearest voice began. A farther one may have woken the microphone."""
        power = self.power.sum(axis=1)
        return self.start + (int((power >= power.max() / 6).argmax()) if len(power) else 0)

    def found_in(self, other: "_Span", reach: int = _REACH) -> Likeness:
        if not len(self.power) or max(self.start - other.end, other.start - self.end) >= reach:
            return Likeness(False, 0.0)
        return compare(self.power, other.power, self.start - other.start, reach)

    def heard_by(self, source: _Source) -> Likeness:
        return self.found_in(source.between(self.start - _REACH, self.end + _REACH))


class MicrophoneMerge:
    """It runs on its caller's one thread. Time is counted in frames, by the foremost source."""

    def __init__(
        self,
        recogniser: Recogniser,
        expected: Callable[[], Expected],
        pause: float = PAUSE,
        trouble: Trouble | None = None,
        pondering: Callable[[], None] = lambda: None,
    ) -> None:
        """With `trouble`, a recogniser that raises costs only the utterance that it was on."""
        self._trouble, self._failing, self._pondering = trouble, False, pondering
        self._recogniser, self._expected, self._pause = recogniser, expected, pause
        self._sources: dict[str, _Source] = {}
        self._now = 0
        self._decoded: deque[tuple[_Span, bool]] = deque(maxlen=16)  # and whether it was ignored
        self._held: list[tuple[_Span, Heard, int]] = []  # with the time at which each came

    @property
    def speaking(self) -> bool:
        """Tell whether someone is speaking, or what they said has not been handed over yet."""
        return bool(self._held) or any(source.speaking for source in self._sources.values())

    @property
    def now(self) -> float:
        """Give the seconds on the clock of `Heard.start`, which runs no faster for more sources."""
        return self._now * SECONDS

    def prepare(self) -> None:
        """Get ready for the next utterance while nobody speaks."""
        if self.speaking:
            return
        expected = self._expected()
        try:
            self._recogniser.prepare(expected)
        except Exception as error:  # each engine has its own
            self._fail(error)

    def push(self, source: str, frame: Samples, owner: str | None = None) -> list[Heard]:
        """Take a frame of a source, new or not, and give the utterances now ready from any."""
        stream = self._sources.get(source) or self._open(source)
        stream.owner = owner
        self._keep_time(stream)
        stream.frames.append(frame)
        self._listen(stream, frame)
        for other in self._sources.values():
            if other.speaking and not self._is_live(other):
                self._listen(other, None)
        return self._release()

    def close(self, source: str) -> list[Heard]:
        """Remove a source, and end here whatever it was hearing."""
        if not (stream := self._sources.get(source)):
            return []
        try:
            self._listen(stream, None)
        finally:
            self._sources.pop(source, None)
        return self._release()

    def forget(self) -> None:
        """Drop every utterance that has not ended."""
        self._sources.clear()

    def _open(self, name: str) -> _Source:
        listener = Listener(
            self._recogniser,
            self._expected,
            self._pause,
            lambda: self._wanted(source),
            self._pondering,
        )
        source = self._sources[name] = _Source(listener, self._now)
        return source

    def _listen(self, source: _Source, frame: Samples | None) -> None:
        try:
            heard = source.listener.close() if frame is None else source.listener.push(frame)
        except Exception as error:  # each engine has its own
            # Its listener is in no known state: the source starts afresh with its next frame.
            self._sources = {name: s for name, s in self._sources.items() if s is not source}
            self._fail(error)
            return
        if heard and heard.readings and self._failing and self._trouble:
            self._failing = False
            self._trouble(None)
        self._take(source, heard)

    def _fail(self, error: Exception) -> None:
        if self._trouble is None:
            raise error
        if not self._failing:
            self._failing = True
            self._trouble(error)

    def _keep_time(self, source: _Source) -> None:
        if not self._is_live(source):
            source.skipped = min(self._now - source.time, _CATCH_UP)
            source.offset = self._now - source.count
            source.resumed = source.count
            source.frames.clear()
        source.count += 1
        if source.skipped and source.maybe_late and self._is_ahead(source):
            source.skipped -= 1  # these frames were late, not lost: they belong in the past
            source.offset -= 1
        self._now = max(self._now, source.time)
        source.least_lag = min(source.least_lag, self._now - source.time)
        if source.count % _DRIFT == 0:  # a lag that never shrinks is a slow clock, or lost frames
            source.offset += source.least_lag
            source.least_lag = _STALLED

    def _is_live(self, source: _Source) -> bool:
        return self._now - source.time <= _STALLED

    def _is_ahead(self, source: _Source) -> bool:
        return source.time > max((s.time for s in self._others(source)), default=source.time) + _LAG

    def _others(self, source: _Source) -> list[_Source]:
        return [s for s in self._sources.values() if s is not source and self._is_live(s)]

    def _wanted(self, source: _Source) -> bool:
        """Tell whether to decode: not if that is done, or left to a source that hears better."""
        # What was ignored, or is not decided yet, gives way to a source that hears it better.
        others = [(span, beatable) for span, beatable in self._decoded if span.source is not source]
        others += [(rival.utterance(), True) for rival in self._others(source) if rival.speaking]
        source.copy = False
        if others:
            ours, reach = source.utterance(), _CATCH_UP if source.maybe_late else _REACH
            found = ((ours.found_in(span, reach), beatable) for span, beatable in others)
            source.copy = any(
                likeness.same and (likeness.decibels > 0 or not beatable)
                for likeness, beatable in found
            )
        return not source.copy

    def _take(self, source: _Source, heard: Heard | None) -> None:
        if heard is None:
            return
        copy, source.copy = source.copy, False
        if copy and not heard.readings:
            return
        span = source.between(source.at(heard.start) - 2, source.at(heard.end))
        self._decoded.append((span, heard.status == "ignored"))
        if heard.status == "ignored":  # the listener keeps only the last breath of a stream of talk
            heard = replace(
                heard, samples=source.sound(source.at(source.listener.endpointer.start))
            )
        shift = source.offset * SECONDS
        heard = replace(heard, start=heard.start + shift, end=heard.end + shift)
        self._held.append((span, heard, self._now))
        self._held.sort(key=lambda held: held[0].onset)

    def _release(self) -> list[Heard]:
        ready = []
        while self._held and not self._must_wait(self._held[0][0], self._held[0][2]):
            span, heard, _ = self._held.pop(0)
            ready.append(replace(heard, speaker=self._speaker(span)))
        return ready

    def _must_wait(self, span: _Span, since: int) -> bool:
        """Tell whether to wait for an earlier utterance, or a late source that may hear better."""
        if self._now - since >= _COURTESY:
            return False
        for other in self._others(span.source):
            if other.time < span.end + _LAG:
                return True
            began = other.at(other.listener.endpointer.start)
            if other.speaking and self._now - _CHATTER < began < span.onset:
                theirs = other.utterance()
                if theirs.onset < span.onset and not theirs.heard_by(span.source).same:
                    return True
        return False

    def _speaker(self, span: _Span) -> str | None:
        levels = [(0.0, span.source.owner)]
        for other in self._others(span.source):
            if (likeness := span.heard_by(other)).same:
                levels.append((likeness.decibels, other.owner))
        best, owner = max(levels, key=lambda level: (round(level[0], 1), level[1] is not None))
        close = {name for level, name in levels if name and level > best - _TOO_CLOSE}
        return owner if close == {owner} else None
