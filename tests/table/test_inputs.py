"""The live loop under faults. tests/cli/test_live.py runs it on real devices."""

import queue
import threading

import numpy as np
import pytest
import soundfile

from benchmarks.acoustics import frames, level, place, trim
from benchmarks.room import Tally
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import FRAME, Expected
from voicegm.session.audio_input import AudioInput
from voicegm.session.input_loops import Live, Recording


class Log:
    """A stage that ends on the line "fin", or at a given time."""

    winding_down = done = False
    expected = Expected

    def __init__(self, until=1e9):
        self.got, self.clock, self._until = [], 0.0, until

    def read(self, line):
        self.got.append(line)
        self.done = line == "fin"

    def hear(self, heard):
        self.got.append(heard.speaker or heard.status)

    def tick(self, seconds, *, quiet):
        self.clock += seconds
        self.done |= self.clock >= self._until

    def end_of_input(self):
        pass


class Taped:
    """A microphone whose whole sound arrives before any is decoded."""

    name = "taped"

    def __init__(self, tracks):
        self._tracks, self.channels = tracks, tuple(tracks)

    def start(self, deliver, changed, guard):
        for together in zip(*map(frames, self._tracks.values()), strict=True):
            for channel, frame in zip(self.channels, together, strict=True):
                deliver(channel, frame)


@pytest.fixture
def word(clips):
    return level(trim(soundfile.read(clips["gorille"])[0]))


def test_a_recogniser_that_raises_is_reported_once_and_used_again(word):
    class Failing(Tally):
        def begin(self, expected):
            if 2 < stage.clock < 8:
                raise RuntimeError("out of memory")
            return super().begin(expected)

    stage, warnings, told = Log(), [], []
    track = place(12, *((start, word) for start in (0.3, 3, 6, 9)))
    Recording(frames(track), AudioInput(Failing, 0.32, warnings.append, told.append)).run(stage)
    assert stage.got == ["accepted", "accepted"]
    assert told == ["hearing_lost", "hearing_back"]
    assert ["out of memory" in warning for warning in warnings] == [True]
    assert stage.clock == pytest.approx(12, abs=0.1)


def test_a_typed_line_does_not_wait_behind_frames(word):
    lines, queued = queue.Queue(), threading.Event()

    def keyboard():
        yield lines.get()
        queued.set()

    live, stage = Live(keyboard(), None, print, person=True), Log(until=3.9)
    live.listen(Taped({None: place(4, (0.3, word))}), AudioInput(Tally, 0.32, print))
    lines.put("score")
    assert queued.wait(20)
    live.run(stage)
    assert stage.got == ["score", "accepted"]


def test_two_channels_name_their_owners_and_do_not_double_the_clock(word):
    lola, pedro = place(5.5, (0.3, word)), place(5.5, (3, word))
    live, stage = Live([], None, print, person=True), Log(until=5.4)
    microphone = Taped({1: lola + pedro / 4, 2: pedro + lola / 4})
    live.listen(microphone, AudioInput(Tally, 0.32, print), {1: "Lola", 2: "Pedro"})
    live.run(stage)
    assert stage.got == ["Lola", "Pedro"]


def test_old_sound_is_skipped_with_a_warning_when_decoding_falls_behind(word):
    warnings = []
    live, stage = Live([], None, warnings.append, person=True), Log(until=1.9)
    live.listen(Taped({None: place(30, (0.3, word))}), AudioInput(Tally, 0.32, warnings.append))
    live.run(stage)
    assert stage.got == []
    assert ["fell behind" in warning for warning in warnings] == [True]


def test_the_backlog_is_bounded_and_cut_where_it_is_quiet():
    audio = AudioInput(Tally, 0.32, print)
    for index in range(10_000):
        audio.put("a", [np.full(FRAME, index % 50 >= 10, np.float32)])
        assert audio.behind <= 6.1
    kept = round(audio.behind / SECONDS)
    assert (10_000 - kept) % 50 < 10
