"""The recordings that phones, browsers and pipes make."""

import io
from types import SimpleNamespace

import av
import numpy as np
import pytest
import soundfile

from voicegm.errors import VoicegmError
from voicegm.hearing.capture.frames import file_frames
from voicegm.hearing.heard import RATE


def encoded(container, codec, rate, layout="mono", *, streamed=False):
    tone = (16000 * np.sin(2 * np.pi * 440 * np.arange(rate) / rate)).astype(np.int16)
    out = io.BytesIO()
    pipe = SimpleNamespace(write=out.write)  # the encoder cannot go back to write the length
    with av.open(pipe if streamed else out, "w", format=container) as file:
        stream = file.add_stream(codec, rate=rate, layout=layout)
        samples = np.repeat(tone, 2 if layout == "stereo" else 1)[None]
        frame = av.AudioFrame.from_ndarray(samples, format="s16", layout=layout)
        frame.sample_rate = rate
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return out.getvalue()


def sound(path):
    return np.concatenate(list(file_frames(path)))


@pytest.mark.parametrize(
    ("name", "made"),
    [
        ("Mémo 12.m4a", ("ipod", "aac", 44100, "stereo")),
        ("lossless.m4a", ("ipod", "alac", 48000)),
        ("voice.aac", ("adts", "aac", 16000)),
        ("browser.webm", ("webm", "libopus", 48000, "stereo")),
        ("misnamed.wav", ("ipod", "aac", 16000)),
    ],
)
def test_a_phones_recording_gives_its_tone_at_its_level(name, made, write):
    heard = sound(write(name, encoded(*made, streamed=name.endswith("webm"))))
    assert len(heard) == pytest.approx(RATE, abs=0.15 * RATE)
    assert np.abs(np.fft.rfft(heard, RATE)).argmax() == 440
    assert heard[4000:12000].std() == pytest.approx(16000 / 32768 / 2**0.5, rel=0.05)


def test_a_streamed_flac_is_the_same_sound_as_a_wav(write):
    whole = encoded("flac", "flac", 44100, "stereo")
    flac = write("a.flac", whole[:22] + bytes(20) + whole[42:])  # with no length and no checksum
    assert soundfile.info(flac).frames != 44100
    wav = write("a.wav", encoded("wav", "pcm_s16le", 44100, "stereo"))
    assert sound(flac) == pytest.approx(sound(wav), abs=1e-6)


def test_a_recording_that_was_cut_short_is_refused(write):
    with pytest.raises(VoicegmError, match=r"cut\.m4a: it is damaged"):
        sound(write("cut.m4a", encoded("ipod", "aac", 16000)[:2000]))


def test_a_playlist_opens_no_other_file(write, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    write("other.wav", encoded("wav", "pcm_s16le", 16000))
    with pytest.raises(VoicegmError, match="not a WAV"):
        sound(write("list.m4a", "ffconcat version 1.0\nfile other.wav\n"))
