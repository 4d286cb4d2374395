"""The one way from frames to a game, for microphones, files, pages and smart speakers alike.

Time is counted in frames. However long decoding takes, a pause lasts as long as it did in the room.
"""

import math
import threading
import time
from collections import Counter, deque
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, Protocol

import numpy as np

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Expected, Heard, Recogniser, Samples
from voicegm.hearing.microphones.merge import MicrophoneMerge
from voicegm.hearing.speaker_id.matching import Identify, named

_LONGEST = round(6 / SECONDS)  # frames of one source. An answer any later would be to a past game
_KEPT = round(2 / SECONDS)
_APOLOGY = 60.0  # seconds of sound before the players are told again that some was skipped
_WEIGHED, _TOO_MANY_DOUBTS = 10, 6  # utterances
_PONDERING = "pondering"


def room_line(lang: str, key: str) -> Line:
    """Word what an input has to `tell`. The wait for a second opinion is only a soft sound."""
    return Line(key, sound=key) if key == _PONDERING else Phrasebook(lang, "room").say(key)


class Stage(Protocol):
    """A stage is a game, or a talk that comes before one."""

    done: bool

    @property
    def winding_down(self) -> bool: ...
    def expected(self) -> Expected: ...
    def read(self, line: str) -> None: ...
    def hear(self, heard: Heard) -> None: ...
    def tick(self, seconds: float, *, quiet: bool) -> None: ...
    def end_of_input(self) -> None: ...


class Moment(NamedTuple):
    """A moment is what one frame brought."""

    seconds: float  # none if another source has already counted this time
    quiet: bool
    heard: Sequence[Heard]
    arrived: float  # when the frame came, on the monotonic clock
    clock: float  # the same instant, on the clock of `Heard.start`


class _Frame(NamedTuple):
    source: str
    owner: str | None
    samples: Samples | None  # None marks the end of the source
    arrived: float


class AudioInput:
    """Any thread may `put` and `end`. One at a time decodes, with `advance`, `feed` or `play`."""

    def __init__(
        self,
        load: Callable[[], Recogniser],
        pause: float,
        warn: Callable[[str], None],
        tell: Callable[[str], None] = lambda _: None,
        *,
        live: bool = True,
    ) -> None:
        """Take `load`, which is called when sound is first decoded.

        `tell` gets the key of a line in `phrases/room.yaml`, on the thread that decodes. A `live`
        input skips old sound when decoding falls behind.
        """
        self._load, self._pause, self._warn, self._tell = load, pause, warn, tell
        self._backlog = _Backlog(_LONGEST if live else math.inf)
        self._merge: MicrophoneMerge | None = None
        self._expected: Callable[[], Expected] = Expected
        self._prepared = False
        self._apologised = -math.inf
        self._doubts: deque[bool] | None = deque(maxlen=_WEIGHED)
        self.identify: Identify | None = None
        self.speaking = False

    @property
    def waiting(self) -> bool:
        return bool(self._backlog)

    @property
    def behind(self) -> float:
        """Tell how many seconds of sound wait to be decoded."""
        return self._backlog.longest * SECONDS

    @property
    def loaded(self) -> bool:
        return self._merge is not None

    def expect(self, expected: Callable[[], Expected]) -> None:
        """Say where to ask what can be said. It is asked on the thread that decodes."""
        self._expected, self._prepared = expected, False

    def put(self, source: str, frames: Sequence[Samples], owner: str | None = None) -> None:
        """Queue frames of a source, which exists from its first frame until its `end`."""
        first = time.monotonic() - (len(frames) - 1) * SECONDS
        for index, samples in enumerate(frames):
            self._backlog.put(_Frame(source, owner, samples, first + index * SECONDS))

    def end(self, source: str) -> None:
        """Queue the end of a source, which also ends whatever was being said into it."""
        self._backlog.put(_Frame(source, None, None, time.monotonic()))

    def discard(self) -> None:
        """Drop the sound that waits, as when there is no recogniser to give it to."""
        self._backlog.clear()

    def advance(self, seconds: float = 0.0) -> list[Moment]:
        """Decode waiting frames until an utterance ends, or until `seconds` of work are spent.

        The caller must hand the utterance over before going on, since it changes what is expected.
        """
        merge = self._merge = self._merge or MicrophoneMerge(
            self._load(),
            lambda: self._expected(),
            self._pause,
            self._trouble,
            lambda: self._tell(_PONDERING),
        )
        if not self._prepared:
            self._prepared = True
            merge.prepare()
        moments: list[Moment] = []
        deadline = time.monotonic() + seconds
        while moment := self._step(merge):
            moments.append(moment)
            if moment.heard or time.monotonic() >= deadline:
                break
        return moments

    def feed(self, stage: Stage, *, talking: bool = False) -> None:
        """Give a stage the next frame. While the game master is `talking`, nothing is quiet."""
        for moment in self.advance():
            if moment.seconds:
                stage.tick(moment.seconds, quiet=moment.quiet and not talking)
            for heard in moment.heard:
                if not stage.done:
                    stage.hear(heard)

    def play(self, frames: Iterable[Samples], stage: Stage) -> None:
        """Give a stage a whole recording. If the stage is done first, the rest is left unread."""
        self.expect(stage.expected)
        self.advance()  # so that a recogniser that cannot be loaded leaves no frame waiting
        for frame in frames:
            self.put("", [frame])
            self.feed(stage)
            if stage.done:
                return
        self.end("")
        self.feed(stage)

    def _step(self, merge: MicrophoneMerge) -> Moment | None:
        frame, skipped = self._backlog.take()
        if frame is None:
            return None
        if skipped:
            self._skip(merge)
        before = merge.now
        if frame.samples is None:
            heard = merge.close(frame.source)
        else:
            heard = merge.push(frame.source, frame.samples, frame.owner)
        self.speaking = merge.speaking
        if heard:
            self._prepared = False
            self._weigh_the_room(heard)
        seconds = round((merge.now - before) / SECONDS) * SECONDS
        heard = [named(utterance, self.identify) for utterance in heard]
        return Moment(seconds, not (heard or merge.speaking), heard, frame.arrived, merge.now)

    def _weigh_the_room(self, heard: Sequence[Heard]) -> None:
        """Say once what would help, if most of what was lately meant for us has been in doubt."""
        if self._doubts is not None:
            self._doubts.extend(not each.sure for each in heard if each.status != "ignored")
            if sum(self._doubts) >= _TOO_MANY_DOUBTS:
                self._doubts = None
                self._tell("hard_room")

    def _skip(self, merge: MicrophoneMerge) -> None:
        merge.forget()  # what was being said has lost its end, and must not be acted on
        if merge.now - self._apologised >= _APOLOGY:
            self._apologised = merge.now
            self._warn("hearing fell behind and skipped some sound: try voicegm doctor")
            self._tell("fell_behind")

    def _trouble(self, error: Exception | None) -> None:
        if error:
            self._warn(f"the recogniser failed ({error!r}). The game goes on.")
        self._tell("hearing_lost" if error else "hearing_back")


class _Backlog:
    """Frames wait here for the recogniser. The oldest go when one source has too many."""

    def __init__(self, most: float) -> None:
        self._most = most
        self._lock = threading.Lock()
        self._frames: deque[_Frame] = deque()
        self._counts: Counter[str] = Counter()
        self._skipped = False

    def __len__(self) -> int:
        return len(self._frames)

    @property
    def longest(self) -> int:
        with self._lock:
            return max(self._counts.values(), default=0)

    def put(self, frame: _Frame) -> None:
        with self._lock:
            self._frames.append(frame)
            self._counts[frame.source] += 1
            if self._counts[frame.source] > self._most:
                self._drop_the_oldest(frame.source)

    def take(self) -> tuple[_Frame | None, bool]:
        """Give the oldest frame, and whether some were dropped before it."""
        with self._lock:
            if not self._frames:
                return None, False
            frame, skipped, self._skipped = self._frames.popleft(), self._skipped, False
            self._counts[frame.source] -= 1
            return frame, skipped

    def clear(self) -> None:
        with self._lock:
            self._frames.clear()
            self._counts.clear()
            self._skipped = False

    def _drop_the_oldest(self, source: str) -> None:
        """Cut at the quietest moment near the limit: the end of a sentence can pass for a move."""
        frames = list(self._frames)
        places = [i for i, frame in enumerate(frames) if frame.source == source]
        places = places[-2 * _KEPT : -_KEPT]
        sounds = (frames[place].samples for place in places)
        power = [0.0 if sound is None else float(sound @ sound) for sound in sounds]
        quietest = int(np.convolve(power, np.ones(_KEPT // 8), "valid").argmin())
        self._frames, self._skipped = deque(frames[places[quietest] :]), True
        self._counts = Counter(frame.source for frame in self._frames)
