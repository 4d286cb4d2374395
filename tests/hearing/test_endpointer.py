import numpy as np
import pytest

from voicegm.hearing.endpointer import SECONDS, Endpointer


def utterances(pattern):
    """The frames of each utterance, by number. In the pattern, # is a frame of speech."""
    endpointer, found = Endpointer(pause=10 * SECONDS), []
    for number, mark in enumerate(pattern):
        speech = endpointer.push(np.array([number]), float(mark == "#"))
        found += [[]] * speech.began
        for frame in speech.frames:
            found[-1].append(int(frame[0]))
    return found


def test_an_utterance_keeps_what_came_just_before_and_just_after():
    assert utterances("." * 20 + "#" * 5 + "." * 20) == [list(range(12, 28))]


def test_a_word_at_the_very_start_is_whole():
    assert utterances("#" * 5 + "." * 20)[0][0] == 0


def test_a_click_is_not_speech():
    assert utterances("....#....#...") == []


@pytest.mark.parametrize(("gap", "count"), [(9, 1), (10, 2)])
def test_only_a_long_enough_pause_ends_it(gap, count):
    found = utterances("###" + "." * gap + "###" + "." * 12)
    frames = [frame for utterance in found for frame in utterance]
    assert (len(found), frames) == (count, list(range(gap + 9)))


def spans(levels):
    """Each utterance that ends while the detector never closes, in frames."""
    endpointer, found = Endpointer(pause=10 * SECONDS), []
    for level in levels:
        if endpointer.push(np.zeros(1), 1.0, level).ended:
            found.append((round(endpointer.start / SECONDS), round(endpointer.end / SECONDS)))
    return found


def test_a_nearer_voice_is_cut_out_of_talk_that_never_stops():
    talk = [-42, -38, -40, -44] * 75
    assert spans(talk + [-28] * 20 + talk) == [(300, 320)]


def test_a_loud_second_word_does_not_cut_off_the_first():
    assert spans([-40] * 25 + [-28] * 20 + [-40] * 20) == []
