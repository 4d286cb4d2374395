from pathlib import Path

import numpy as np
import pytest
import soundfile

from voicegm import config
from voicegm.cli.commands import config_file, sound_check
from voicegm.errors import VoicegmError
from voicegm.hearing import speed_estimate
from voicegm.hearing.capture.frames import Framer
from voicegm.models import catalogue, manifest

PARTS = [
    "microphone",
    "loudspeaker",
    "voice",
    "speech model",
    "second opinion",
    "word vectors",
    "games and config",
]


def test_with_nobody_there_it_neither_listens_nor_downloads(voicegm, monkeypatch, tmp_path, home):
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    run = voicegm("doctor", "--json", "--save")
    parts = {event["part"]: event for event in run.events}
    assert (run.code, list(parts)[: len(PARTS)]) == (0, PARTS)
    assert "hearing" not in parts and not parts["speech model"]["ok"]
    assert not list(tmp_path.glob("models/*whisper*"))
    assert f"{config.load().hearing.model} fits" in parts["machine"]["detail"]


@pytest.mark.parametrize(
    ("gigabytes", "fetched", "settings", "advice"),
    [
        (8, False, "lang: fr", "voicegm models fetch whisper-turbo"),
        (8, True, "lang: fr", "whisper-turbo is asked when in doubt"),
        (2, False, "lang: fr", "too little memory"),
        (8, True, "hearing: {second_opinion: false}", "not used with these settings"),
    ],
)
def test_turbo_is_offered_where_it_would_be_used(
    voicegm, monkeypatch, tmp_path, write, gigabytes, fetched, settings, advice
):
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(speed_estimate, "memory", lambda: gigabytes)
    monkeypatch.setattr(speed_estimate, "_session", lambda _: None)
    monkeypatch.setattr(speed_estimate, "_milliseconds", lambda *_: 1.0)
    if fetched:
        (folder := catalogue.named("whisper-turbo").folder).mkdir(parents=True)
        manifest.write(folder)
    run = voicegm("doctor", "--json", "--config", write("c.yaml", settings))
    (part,) = [event for event in run.events if event["part"] == "second opinion"]
    assert part["ok"] and advice in part["detail"]


def test_it_shows_what_it_hears_in_a_clipped_recording(voicegm, whisper, clips, tmp_path):
    sound, rate = soundfile.read(clips["gorille"])
    soundfile.write(path := tmp_path / "loud.wav", np.clip(sound * 5, -1, 1), rate)
    parts = {e["part"]: e for e in voicegm("doctor", "--json", "--audio", path).events}
    assert parts["hearing"]["ok"] and "gorille" in parts["hearing"]["detail"]
    assert not parts["level"]["ok"] and "clipping" in parts["level"]["detail"]
    voicegm("doctor", "--audio", tmp_path / "none.wav").assert_refused("none.wav")


def test_a_level_is_dead_too_quiet_or_good():
    def level(gain, spoken=True):
        tone = gain * np.sin(np.arange(8000, dtype=np.float32) / 5)
        return sound_check.level(Framer(16000).push(tone[:, None]), spoken=spoken)

    assert level(0.5) == "peak -6 dB"
    assert level(0.005, spoken=False).startswith("peak -46 dB")
    for gain, fault in ((0.005, "too quiet"), (0, "no sound")):
        with pytest.raises(VoicegmError, match=fault):
            level(gain)


@pytest.mark.parametrize(
    ("slowness", "gigabytes", "size"),
    [(1, 8, "small"), (1, None, "small"), (1, 1, "base"), (4, 8, "base"), (100, 8, "tiny")],
)
def test_the_most_accurate_model_that_is_quick_enough_fits(slowness, gigabytes, size):
    times = {"whisper-small": 200, "whisper-base": 60, "whisper-tiny": 30}
    slowed = {name: time * slowness for name, time in times.items()}
    assert speed_estimate.fitting(slowed, gigabytes) == f"whisper-{size}"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"lang: en # caf\xe9", b"lang: en # caf\xe9\nhearing:\n  model: M\n"),
        (b"hearing:\r\n    pause: 1\r\n", b"hearing:\r\n    model: M\r\n    pause: 1\r\n"),
        (b"Hearing: # a\n\n  model: tiny  # b\n", b"Hearing: # a\n\n  model: M  # b\n"),
        (
            b"hearing:\n  microphones:\n    model: USB\nvoice:\n",
            b"hearing:\n  model: M\n  microphones:\n    model: USB\nvoice:\n",
        ),
    ],
)
def test_saving_keeps_the_users_text(write, before, after):
    config_file.save_model(path := write("config.yaml", before), "M")
    assert path.read_bytes() == after


def test_saving_changes_one_line_of_the_shipped_settings(write):
    shipped = (Path(__file__).parents[2] / "config.yaml").read_bytes()
    config_file.save_model(path := write("config.yaml", shipped), "whisper-base")
    assert path.read_bytes() == shipped.replace(b"  model:  #", b"  model: whisper-base  #", 1)


@pytest.mark.parametrize("text", [b"hearing: {pause: 1}\n", "lang: en\n".encode("utf-16")])
def test_a_file_that_cannot_be_edited_safely_is_left_alone(write, text):
    with pytest.raises(VoicegmError, match="set hearing"):
        config_file.save_model(path := write("config.yaml", text), "whisper-base")
    assert path.read_bytes() == text
