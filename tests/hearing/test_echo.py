"""WebRTC's canceller and the guard around it, on real speech in a simulated room."""

import sys

import numpy as np
import pytest
import soundfile

from benchmarks.acoustics import echo, frames, level, near, pick_up, place, through, trim
from voicegm.errors import VoicegmError
from voicegm.hearing.echo.canceller import Canceller
from voicegm.hearing.echo.guard import EchoGuard
from voicegm.hearing.heard import FRAME, RATE

SECONDS = 12


@pytest.fixture(scope="module")
def words(clips):
    return [level(trim(soundfile.read(path)[0])) for path in list(clips.values())[30:50]]


@pytest.fixture(scope="module")
def played(words):
    """It talks for eight seconds."""
    return place(SECONDS, (0.5, 3 * np.concatenate(words[1:])[: 8 * RATE]))


@pytest.fixture
def chance():
    return np.random.default_rng(2)


def kept(clean, wanted, start, end):
    """Decibels of what came out, against what should have."""
    span = slice(int(start * RATE), int(end * RATE))
    return 10 * np.log10(np.sum(clean[span] ** 2) / np.sum(wanted[span] ** 2) + 1e-12)


def loudest(clean):
    return 10 * np.log10(np.mean(np.square(frames(clean)), axis=1).max() + 1e-12)


@pytest.mark.parametrize(
    "room", [{}, {"decibels": 6, "clip": 0.4}, {"direct": -5, "delay": 0.25}, {"delay": 0.7}]
)
@pytest.mark.parametrize("cancel", [True, False])
def test_nothing_of_its_own_voice_comes_through(played, chance, room, cancel):
    heard = pick_up(chance, echo(chance, played, **room))
    guard = EchoGuard(Canceller() if cancel else None)
    clean = through(guard, played, heard)
    assert (len(clean), guard.trusted) == (len(heard), cancel)
    assert loudest(clean) < -50 < -25 < loudest(heard)


@pytest.mark.parametrize("decibels", [-6, -90])
def test_a_player_is_heard_over_the_voice_but_not_before_the_canceller_is_proved(
    played, words, chance, decibels
):
    player = place(SECONDS, (0.8, words[0][: RATE // 2]), (6, words[0]))
    heard = pick_up(chance, near(chance, player), echo(chance, played, decibels))
    clean = through(EchoGuard(Canceller()), played, heard)
    assert kept(clean, player, 0.8, 1.4) < -60
    assert kept(clean, player, 6, 7.5) == pytest.approx(0, abs=4)


def test_a_word_straight_after_a_line_keeps_its_beginning(played, words, chance):
    player = place(SECONDS, (8.65, words[0]))
    heard = pick_up(chance, near(chance, player), echo(chance, played, -6))
    assert kept(through(EchoGuard(Canceller()), played, heard), player, 8.65, 8.9) > -4
    assert kept(through(EchoGuard(None), played, heard), player, 8.65, 8.8) < -60


@pytest.mark.parametrize("before", [{"decibels": -90}, {"delay": 0.3}])
def test_it_goes_deaf_again_when_the_echo_changes(played, chance, before):
    first, then = (pick_up(chance, echo(chance, played, **room)) for room in (before, {}))
    heard, guard = np.concatenate([first, then]), EchoGuard(Canceller())
    trusted, clean = [], []
    for out, frame in zip(frames(np.tile(played, 2)), frames(heard), strict=True):
        guard.play(out)
        clean += guard.push(frame)
        trusted.append(guard.trusted)
    half = len(trusted) // 2
    assert (trusted[half], all(trusted[half:]), trusted[-1]) == (True, False, True)
    assert loudest(np.concatenate(clean)) < -50


def test_a_whole_line_can_be_given_ahead_as_to_a_network_loudspeaker(played, words, chance):
    player = place(SECONDS, (6, words[0]))
    heard = pick_up(chance, near(chance, player), echo(chance, played, -6, delay=0.5))
    guard = EchoGuard(Canceller(), linger=1)
    guard.play(played)
    clean = np.concatenate([out for frame in frames(heard) for out in guard.push(frame)])
    assert loudest(clean[: int(5.8 * RATE)]) < -50
    assert kept(clean, player, 6, 7.5) > -4


def test_while_the_loudspeaker_is_silent_frames_pass_at_once_and_untouched(chance):
    guard, frame = EchoGuard(Canceller()), chance.normal(0, 0.1, FRAME).astype(np.float32)
    for _ in range(100):
        guard.play(np.zeros(FRAME, np.float32))
        assert np.array_equal(guard.push(frame), [frame])


def test_a_missing_library_is_a_clear_error(monkeypatch):
    monkeypatch.setitem(sys.modules, "pywebrtc_audio", None)
    with pytest.raises(VoicegmError, match="echo canceller"):
        Canceller()
