import numpy as np
import pytest
import soundfile

from voicegm.hearing.audio import file_frames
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
