import numpy as np
import pytest

from voicegm.hearing.endpointer import SECONDS, Endpointer


def utterances(pattern):
    """The frames of each utterance, by number. In the pattern, # is speech and ? may be."""
    endpointer, found = Endpointer(pause=10 * SECONDS), []
    for number, mark in enumerate(pattern):
        speech = endpointer.push(np.array([number]), {"#": 1.0, "?": 0.2, ".": 0.0}[mark])
        found += [[]] * speech.began
        for frame in speech.frames:
            found[-1].append(int(frame[0]))
    return found


def test_an_utterance_keeps_what_came_just_before_and_just_after():
    assert utterances("." * 20 + "#" * 5 + "." * 20) == [list(range(15, 28))]


@pytest.mark.parametrize(("faint", "first"), [(4, 11), (8, 7), (20, 7)])
def test_it_reaches_further_back_for_a_faint_first_syllable(faint, first):
    pattern = ("?" * faint).rjust(20, ".") + "#" * 5 + "." * 20
    assert utterances(pattern) == [list(range(first, 28))]


def test_a_word_at_the_very_start_is_whole():
    assert utterances("#" * 5 + "." * 20)[0][0] == 0


def test_a_click_is_not_speech():
    assert utterances("....#....#...") == []


@pytest.mark.parametrize(("gap", "kept"), [(9, [range(18)]), (10, [range(6), range(8, 19)])])
def test_only_a_long_enough_pause_ends_it(gap, kept):
    assert utterances("###" + "." * gap + "###" + "." * 12) == [*map(list, kept)]


TALK = [-42, -38, -40, -44, -38] * 80


def spans(levels):
    """The frames at which each utterance starts and ends. Only silence closes the detector."""
    endpointer, found = Endpointer(pause=10 * SECONDS), []
    for level in levels:
        if endpointer.push(np.zeros(1), float(level > -70), level).ended:
            found += [round(endpointer.start / SECONDS), round(endpointer.end / SECONDS)]
    return found


@pytest.mark.parametrize("quiet", [0, 100])
def test_a_nearer_voice_is_cut_out_of_talk_that_never_stops(quiet):
    found = spans([-80] * quiet + TALK + [-28] * 20 + TALK)
    assert found == pytest.approx([quiet + 400, quiet + 420], abs=6)


def test_its_second_word_is_too_after_a_pause():
    found = spans(TALK + [-28] * 20 + TALK[:20] + [-28] * 20 + TALK)
    assert found[1::2] == [420, 460]


def test_a_loud_last_word_does_not_cut_off_the_first_ones():
    assert spans([-80] * 100 + [-40] * 90 + [-28] * 20 + [-80] * 20) == [100, 210]
