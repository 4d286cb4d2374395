"""Which voice speaks when the settings name none, and when it is fetched. The hub is our own."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import numpy as np
import pytest
import soundfile

from tests import parts
from tests.smart_speakers.command import until
from voicegm import config
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.models import catalogue, installed, unasked
from voicegm.session import equipment, voice_choice
from voicegm.voice import piper
from voicegm.voice.process import Process
from voicegm.voice.speech import RATE, pronounced

ENGLISH = Config(lang="en")


@pytest.fixture(autouse=True)
def _as_for_users(monkeypatch):
    monkeypatch.delenv("VOICEGM_VOICE")


@pytest.fixture
def linux(monkeypatch):
    monkeypatch.setattr(voice_choice, "sys", type("Linux", (), {"platform": "linux"}))


@pytest.fixture
def hub(linux, synthesiser, monkeypatch, tmp_path):
    """It serves the real English voice, to an empty folder of models."""
    with parts.fetching():
        piper.check_installed()
        folder = equipment.install(catalogue.default("piper", "en"))
    dictionary = list(folder.parent.glob(".*.json"))

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            site.asked.append(self.path)
            site.open.wait(60)
            if site.down or not (file := folder / self.path.rpartition("/")[2]).exists():
                return self.send_error(404)
            self.send_response(200)
            self.end_headers()
            return self.wfile.write(file.read_bytes())

        def log_message(self, *_):
            pass

    site = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    site.asked, site.down, site.open = [], False, threading.Event()
    site.open.set()
    monkeypatch.setenv("HF_ENDPOINT", f"http://127.0.0.1:{site.server_port}")
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setenv("VOICEGM_MODELS", str(models := tmp_path / "models"))
    models.mkdir()
    for file in dictionary:
        (models / file.name).write_bytes(file.read_bytes())
    threading.Thread(target=site.serve_forever, args=(0.01,), daemon=True).start()
    yield site
    site.open.set()
    until(lambda: all(thread.name != "fetching a voice" for thread in threading.enumerate()))
    site.shutdown()
    site.server_close()


@pytest.fixture
def engines(monkeypatch):
    """List the real engine that rendered each sentence."""
    used, render = [], Process.render

    def noting(self, text, settings):
        sound = render(self, text, settings)
        used.append(settings["engine"])
        return sound

    monkeypatch.setattr(Process, "render", noting)
    return used


@pytest.fixture
def game(voicegm, engines, tmp_path, monkeypatch):
    monkeypatch.setattr(unasked, "_STALL", 60)

    def play():
        engines.clear()
        options = ("--lang", "en", "--players", "Ann,Bob,Cy", "--typed", "--json")
        run = voicegm("play", "linq", *options, "--voice-out", tmp_path / "out.wav")
        assert run.code == 0 and soundfile.info(tmp_path / "out.wav").duration > 2
        return {*engines}, run.err

    return play


@pytest.mark.parametrize(
    ("platform", "written", "engine"),
    [
        ("linux", {}, "piper"),
        ("win32", {}, "system"),
        ("darwin", {}, "system"),
        ("linux", {"engine": "system"}, "system"),  # as in a copy of the released config.yaml
        ("linux", {"name": "fr+f3"}, "system"),
        ("darwin", {"engine": "piper"}, "piper"),
        ("darwin", {"name": "en_US-john-medium"}, "piper"),
    ],
)
def test_piper_is_the_default_on_linux_alone(platform, written, engine, monkeypatch, write):
    settings = config.load(write("c.yaml", json.dumps({"voice": written})))
    monkeypatch.setattr(voice_choice, "sys", type("System", (), {"platform": platform}))
    assert voice_choice.engine(settings) == engine


def test_a_wrong_default_is_named(monkeypatch):
    monkeypatch.setenv("VOICEGM_VOICE", "robot")
    with pytest.raises(VoicegmError, match="VOICEGM_VOICE must be piper or system, not 'robot'"):
        voice_choice.engine(Config())


def test_the_first_run_fetches_the_voice_and_speaks_with_it(hub, game):
    assert game()[0] == {"piper"} and len(hub.asked) == 2
    equipment.speech(ENGLISH, pytest.fail).close()
    assert len(hub.asked) == 2


def test_a_voice_that_cannot_be_had_is_tried_once_and_then_only_on_request(hub, game, voicegm):
    hub.down = True
    used, told = game()
    assert used == {"system"} and "voicegm models fetch en_US-ljspeech-medium" in told
    used, told = game()
    assert used == {"system"} and "voicegm:" not in told and len(hub.asked) == 1
    hub.down = False
    assert voicegm("models", "fetch", "en_US-ljspeech-medium").code == 0
    assert isinstance(equipment.speech(ENGLISH, pytest.fail).twin(), piper.Piper)


@pytest.mark.parametrize("patient", [False, True])
def test_the_systems_voice_speaks_while_the_hub_is_silent(hub, engines, patient, monkeypatch):
    monkeypatch.setattr(unasked, "_STALL", 0.01)
    hub.open.clear()
    voice = equipment.speech(ENGLISH, pytest.fail, patient=patient)
    assert len(voice.render("Hello.")) > RATE / 5 and engines == ["system"]
    hub.open.set()
    until(lambda: not voice.standing_in)
    if not patient:
        assert len(voice.render("Hello.")) > RATE / 5 and engines == ["system", "piper"]
    voice.close()


@pytest.mark.parametrize("down", [False, True])
def test_it_comes_with_the_speech_model_and_is_not_needed(hub, down, monkeypatch, voicegm):
    hub.down, voice = down, catalogue.default("piper", "en")
    unasked.give_up(voice)  # on a first run that had no network
    monkeypatch.setattr(equipment, "install", lambda *_: None)
    monkeypatch.setattr(equipment, "_load", lambda *_: None)
    warnings = []
    equipment.recogniser(ENGLISH, warnings.append)
    assert installed.is_ready(voice.folder) != down and len(warnings) == down
    run = voicegm("models", "fetch", "--lang", "en", "--json")
    assert (run.code, run.events[-1]["name"], run.events[-1]["ready"]) == (0, voice.name, not down)


def test_each_language_respells_its_own_words(synthesiser):
    assert pronounced("Partie de LINQ ! Linquette, INICIO.", "fr") == (
        "Partie de Linnk ! Linquette, INICIO."
    )
    assert pronounced("LINQ or INICIO?", "en") == "LINQ or Inissio?"
    assert np.array_equal(synthesiser.render("LINQ."), synthesiser.render("Linnk."))
