"""Piper, with its real English voice."""

import os
import shutil
import sys

import pytest

from tests import parts
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.models import catalogue
from voicegm.session import demo_players, equipment
from voicegm.voice import piper
from voicegm.voice.speech import RATE
from voicegm.voice.synthesiser import Synthesiser


@pytest.fixture(scope="module")
def folder():
    with parts.fetching():
        piper.check_installed()
        return equipment.install(catalogue.default("piper", "en"))


def speech(name, warn=pytest.fail, lang="en"):
    return equipment.speech(Config(lang=lang, voice={"engine": "piper", "name": name}), warn)


def test_it_speaks_at_the_rate_asked_and_reads_phonemes_as_text(folder):
    voice = speech(None)
    try:
        usual = len(voice.render("Lola, it is your turn to give a word.")) / RATE
        spelt = len(voice.render("[[777]]")) / RATE  # as phonemes, these would be next to nothing
        voice.rate = 330
        fast = len(voice.render("Lola, it is your turn to give a word.")) / RATE
    finally:
        voice.close()
    assert 1.5 < usual < 4 and 0.35 < fast / usual < 0.7 and spelt > 1.2


def test_a_voice_is_found_by_file_or_folder_and_only_for_its_language(folder):
    (file,) = folder.glob("*.onnx")
    assert piper.find(folder, "en") == piper.find(file, "en") == file
    with pytest.raises(VoicegmError, match="no Piper voice for 'fr'"):
        piper.find(folder, "fr")


def test_a_voice_that_cannot_load_gives_way_to_the_systems(folder, synthesiser, tmp_path):
    (place := tmp_path / "mes voix à moi").mkdir()
    shutil.copy(next(folder.glob("*.onnx.json")), place / "a.onnx.json")
    (place / "a.onnx").write_bytes(b"not a network")
    warnings = []
    voice = speech(os.fspath(place), warnings.append)
    assert all(len(voice.render("Hello.")) > RATE / 5 for _ in range(2))
    voice.close()
    assert len(warnings) == 1 and "a.onnx cannot be loaded" in warnings[0]


@pytest.mark.parametrize(("name", "cause"), [("Castafiore", "siwis"), ("/", "no Piper voice")])
def test_an_unknown_voice_gives_the_systems(name, cause):
    with parts.fetching():
        piper.check_installed()
    warnings = []
    assert isinstance(speech(name, warnings.append, "fr"), Synthesiser)
    assert cause in warnings[0]


def test_without_the_extra_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    warnings = []
    assert isinstance(speech(None, warnings.append), Synthesiser)
    assert "pip install piper-tts" in warnings[0]


def test_the_demos_players_take_an_installed_voice_before_the_systems(
    voicegm, folder, whisper, monkeypatch
):
    monkeypatch.setattr(Synthesiser, "render", lambda *_: pytest.fail("the system's voice spoke"))
    monkeypatch.setattr(demo_players, "play_inicio", lambda *_: iter(()))
    run = voicegm("demo", "--lang", "en", "--json", "--mute")
    assert run.all("game_over") and "accepted" in run.of("heard", "status")


def test_the_demo_downloads_no_voice(synthesiser, monkeypatch, tmp_path):
    monkeypatch.setattr("voicegm.system.paths.models", lambda: tmp_path)
    monkeypatch.setattr(
        "voicegm.models.installed.download", lambda *_, **__: pytest.fail("a download")
    )
    config = Config(lang="en", voice={"engine": "piper", "name": "en_GB-cori-high"})
    voices = demo_players.Voices(config, ["Ann"], pytest.fail)
    try:
        assert len(voices.render("Ann", "An apple.")) > RATE / 4
    finally:
        voices.close()
