"""The real voice detector, with the endpointer that follows it."""

import numpy as np
import pytest
import soundfile
import soxr

from benchmarks.acoustics import far, frames, level, near, pick_up, place, trim
from voicegm.hearing.endpointer import Endpointer
from voicegm.hearing.heard import RATE
from voicegm.hearing.listener import PAUSE
from voicegm.hearing.vad import Detector, decibels
from voicegm.voice import synthesiser as voice

TIME = np.arange(5 * RATE) / RATE
HISS = np.random.default_rng(0).normal(size=len(TIME))
NOISES = {
    "hiss": HISS,
    "rumble": np.convolve(HISS, np.hanning(80), "same"),
    "hum": np.sign(np.sin(2 * np.pi * 50 * TIME)),
}


def spans(track):
    """The second at which each utterance starts and ends."""
    detector, endpointer = Detector(), Endpointer(PAUSE)
    found = [
        (endpointer.start, endpointer.end)
        for frame in frames(track.astype(np.float32))
        if endpointer.push(frame, detector.voice(frame), decibels(frame)).ended
    ]
    return found + [(endpointer.start, endpointer.end)] * endpointer.close().ended


@pytest.mark.parametrize("word", ["oui", "non", "chat"])
def test_a_short_word_is_found_where_it_is(synthesiser, word):
    sound = level(trim(soxr.resample(synthesiser.render(f"{word}."), voice.RATE, RATE)))
    chance = np.random.default_rng(0)
    ((start, end),) = spans(pick_up(chance, near(chance, place(3, (1, sound)))))
    assert start == pytest.approx(1, abs=0.1)
    assert -0.1 < end - (1 + len(sound) / RATE) < 0.3  # the room rings a little


def test_the_shortest_real_words_are_found_across_a_table(clips):
    chance = np.random.default_rng(0)
    sounds = sorted((trim(soundfile.read(path)[0]) for path in clips.values()), key=len)
    for sound in sounds[:8]:
        ((start, _),) = spans(pick_up(chance, far(chance, place(3, (1, level(sound)))), noise=-55))
        assert start == pytest.approx(1, abs=0.25)


def test_silence_is_no_voice():
    assert spans(np.zeros(len(TIME))) == []


@pytest.mark.parametrize("loudness", [-60, -40, -20])
@pytest.mark.parametrize("noise", NOISES)
def test_steady_noise_is_no_voice(noise, loudness):
    found = spans(NOISES[noise] / NOISES[noise].std() * 10 ** (loudness / 20))
    assert [end for _, end in found if end > 0.4] == []  # a buzz that begins is like a vowel
