"""Windows and macOS, as far as pyttsx3's real drivers over stand-ins for them can show."""

import json
from pathlib import Path

import pytest

from voicegm.errors import VoicegmError
from voicegm.voice import process
from voicegm.voice.synthesiser import RATE, Synthesiser


@pytest.fixture
def voice_on(monkeypatch, tmp_path):
    """Make a system's voice. Its `spoken` lists what that system was asked to say."""
    log, voices, start = tmp_path / "log", [], process._start
    monkeypatch.setattr(process, "_WORKER", Path(__file__).with_name("systems.py"))
    monkeypatch.setattr(process, "_TIMEOUT", 120)
    monkeypatch.setenv("STAND_IN_LOG", str(log))

    def make(system, *settings):
        monkeypatch.setenv("STAND_IN", system)
        voices.append(voice := Synthesiser(*settings))
        voice.starts = []
        monkeypatch.setattr(process, "_start", lambda: voice.starts.append(1) or start())
        voice.spoken = lambda: [json.loads(line) for line in log.read_text().splitlines()]
        return voice

    yield make
    for voice in voices:
        voice.close()


@pytest.mark.parametrize(("system", "name"), [("win32", "HORTENSE"), ("darwin", "Thomas")])
def test_one_process_says_every_sentence_whole_with_no_wait(voice_on, system, name):
    voice, texts = voice_on(system, "fr"), ["À toi, Lola.", "Manche 2.", "Espions démasqués !"]
    for voice.rate, text in zip((165, 165, 250), texts, strict=True):
        assert len(voice.render(text)) / RATE == pytest.approx(len(text) / 20, abs=0.01)
    spoken = voice.spoken()
    assert [each["text"] for each in spoken] == texts and len(voice.starts) == 1
    assert all(name in each["voice"] for each in spoken)
    assert spoken[0]["rate"] == spoken[1]["rate"] < spoken[2]["rate"]


@pytest.mark.parametrize(
    ("system", "settings", "name"),
    [
        ("darwin", ["en"], "Samantha"),  # neither a British robot nor a novelty
        ("darwin", ["fr", "amelie"], "Amelie"),
        ("win32", ["en"], "DAVID"),
    ],
)
def test_a_natural_voice_is_chosen_unless_one_is_named(voice_on, system, settings, name):
    (voice := voice_on(system, *settings)).render("Lola.")
    assert name in voice.spoken()[0]["voice"]


def test_a_fault_of_the_system_is_named(voice_on):
    with pytest.raises(VoicegmError, match="SPERR_DEVICE_BUSY"):
        voice_on("win32", "fr").render("En panne.")
