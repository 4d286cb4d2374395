"""Real speech in a simulated room. The recogniser only counts, as no rule here depends on words."""

import numpy as np
import pytest
import soundfile

from benchmarks.acoustics import far, frames, in_bursts, level, near, pick_up, place, trim
from benchmarks.room import Tally
from voicegm.hearing.heard import Expected
from voicegm.hearing.listener import Listener
from voicegm.hearing.microphones.merge import MicrophoneMerge

OWNERS = {"a": "Lola", "b": "Pedro", "table": None}


@pytest.fixture
def chance():
    return np.random.default_rng(0)


@pytest.fixture
def said(clips):
    sounds = [level(trim(soundfile.read(path)[0])) for path in list(clips.values())[:8]]
    return lambda index, start, seconds=5: place(seconds, (start, sounds[index]))


def hear(deliveries):
    crowd = MicrophoneMerge(recogniser := Tally(), Expected)
    heard = [h for name, frame in deliveries for h in crowd.push(name, frame, OWNERS[name])]
    assert not crowd.speaking
    return [h.speaker for h in heard], len(recogniser.decoded)


def test_a_single_source_is_heard_on_the_same_frame_as_without_a_crowd(said):
    crowd, alone = MicrophoneMerge(Tally(), Expected), Listener(Tally(), Expected)
    pairs = [(crowd.push("a", frame, "Lola"), alone.push(frame)) for frame in frames(said(0, 1))]
    ((ours, theirs),) = [pair for pair in pairs if any(pair)]
    assert [(h.start, h.end, h.speaker) for h in ours] == [(theirs.start, theirs.end, "Lola")]


@pytest.mark.parametrize("lags", [{}, {"a": 0.3}, {"b": 0.3, "table": 0.1}])
@pytest.mark.parametrize("word", range(3))
def test_one_utterance_in_three_microphones_is_decoded_once_for_the_nearest(
    said, chance, lags, word
):
    track = said(word, 1)
    paths = {"a": near(chance, track), "b": far(chance, track), "table": far(chance, track, -6)}
    tracks = {name: pick_up(chance, path) for name, path in paths.items()}
    assert hear(in_bursts(tracks, lags)) == (["Lola"], 1)


@pytest.mark.parametrize(("other", "decibels"), [("b", -1), ("table", 8)])
def test_nobody_is_named_halfway_between_two_players_or_nearer_the_table(
    said, chance, other, decibels
):
    track = said(0, 1)
    tracks = {"a": pick_up(chance, near(chance, track))}
    tracks[other] = pick_up(chance, near(chance, track, decibels))
    assert hear(in_bursts(tracks, {"a": 0.2})) == ([None], 1)


@pytest.mark.parametrize(("starts", "order"), [((1, 1.3), "Lola Pedro"), ((1.3, 1), "Pedro Lola")])
def test_two_players_at_once_are_both_heard_in_order(said, chance, starts, order):
    lola, pedro = said(1, starts[0]), said(4, starts[1])
    tracks = {
        "a": pick_up(chance, near(chance, lola), far(chance, pedro, -15)),
        "b": pick_up(chance, near(chance, pedro), far(chance, lola, -15)),
    }
    assert hear(in_bursts(tracks, {}))[0] == order.split()


def test_an_utterance_is_not_lost_when_its_source_stalls_or_closes(said):
    track = frames(said(0, 1))
    last = int(np.flatnonzero(np.abs(track).max(axis=1) > 0.02)[-1])
    quiet = [("b", np.zeros_like(track[0]))]
    both = [item for frame in track[:last] for item in (("a", frame), *quiet)]
    assert hear(both + quiet * 60) == (["Lola"], 1)
    crowd = MicrophoneMerge(Tally(), Expected)
    assert not [heard for frame in track[:last] for heard in crowd.push("a", frame, "Lola")]
    assert [heard.speaker for heard in crowd.close("a")] == ["Lola"]
    assert crowd.close("a") == []


def test_what_a_stalled_source_delivers_late_does_not_count_again(said, chance):
    track = said(0, 1, seconds=6)
    a, b = (frames(pick_up(chance, path(chance, track))) for path in (near, far))
    together = [[("a", one), ("b", other)] for one, other in zip(a, b, strict=True)]
    stall = [("a", frame) for frame in a[10:110]] + [("b", frame) for frame in b[10:110]]
    before, after = ([x for pair in part for x in pair] for part in (together[:10], together[110:]))
    assert hear(before + stall + after) == (["Lola"], 1)
