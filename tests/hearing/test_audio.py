import numpy as np
import pytest
import soundfile

from voicegm.hearing.capture.frames import file_frames
from voicegm.hearing.heard import FRAME, RATE


@pytest.mark.parametrize(
    ("suffix", "rate", "channels"),
    [("wav", 8000, 1), ("wav", 96000, 2), ("flac", 16000, 1), ("ogg", 44100, 2), ("mp3", 48000, 2)],
)
def test_any_file_gives_the_same_tone_in_the_same_frames(tmp_path, suffix, rate, channels):
    path = tmp_path / f"un café.{suffix}"
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)
    soundfile.write(path, np.tile(tone[:, None], channels), rate)
    frames = list(file_frames(path))
    assert {frame.shape for frame in frames} == {(FRAME,)}
    assert len(frames) * FRAME == pytest.approx(RATE, abs=3 * FRAME)
    assert np.abs(np.fft.rfft(np.concatenate(frames), RATE)).argmax() == 440


@pytest.mark.parametrize(
    "faults",
    [
        lambda tone: [tone, 0 * tone],
        lambda tone: [0 * tone + 0.2, tone],
        lambda tone: [tone, -tone],
        lambda tone: [tone + 0.3],
    ],
    ids=["dead right", "stuck left", "inverted", "offset"],
)
def test_a_faulty_channel_costs_nothing(tmp_path, faults):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(48000) / 48000)
    soundfile.write(path := tmp_path / "faulty.wav", np.transpose(faults(tone)), 48000)
    sound = np.concatenate(list(file_frames(path)))[FRAME : RATE - FRAME]
    assert (sound.mean(), sound.std()) == pytest.approx((0, tone.std()), abs=0.01)


def test_a_channel_that_was_silent_is_heard_when_someone_speaks_in_it(tmp_path):
    tone = 0.5 * np.sin(2 * np.pi * 440 * np.arange(RATE) / RATE)
    channels = [np.pad(tone, (0, RATE)), np.pad(tone, (RATE, 0))]
    soundfile.write(path := tmp_path / "two.wav", np.transpose(channels), RATE)
    assert np.concatenate(list(file_frames(path)))[RATE : 2 * RATE].std() > 0.4 * tone.std()
