"""Hearing through a Wyoming server, over a real socket."""

import numpy as np
import pytest
from wyoming.asr import Transcript, TranscriptStart

from tests.voice.wyoming_server import Served
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.engines import remote
from voicegm.hearing.heard import Expected, Terms
from voicegm.hearing.listener import status
from voicegm.session import equipment

CARDS = Expected((Terms(("Lola", "pattes", "pomme", "seau"), 0.8),))
SOUND = np.linspace(-0.5, 0.5, 5000, dtype=np.float32)


def writes(text):
    return lambda got: [TranscriptStart(), Transcript(text)] * (got[-1].type == "audio-stop")


def hear(recogniser, expected=CARDS):
    utterance = recogniser.begin(expected)
    utterance.feed(SOUND)
    readings = utterance.readings()
    return status(readings, expected), readings[0].terms


@pytest.fixture
def server(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    with Served(writes("Pomme.")) as served:
        config = Config(hearing={"server": served.address})
        served.recogniser = equipment.recogniser(config, pytest.fail)
        yield served
    assert not list(tmp_path.glob("models/whisper*"))


def test_the_server_gets_the_language_and_every_sample(server):
    hear(server.recogniser)
    asked, start, *chunks, _ = server.requests[0]
    assert (asked.type, asked.data["language"], start.data["rate"]) == ("transcribe", "fr", 16000)
    sent = np.frombuffer(b"".join(chunk.payload for chunk in chunks), "<i2") / 32767
    assert sent == pytest.approx(SOUND, abs=1e-4)


@pytest.mark.parametrize(
    ("text", "expected", "heard"),
    [
        (" Lola, pattes, pomme.", CARDS, ("accepted", ("Lola", "pattes", "pomme"))),
        ("Le sot !", CARDS, ("accepted", ("seau",))),
        ("Pomme, poire.", CARDS, ("unsure", ("pomme", "poire"))),
        ("Un volcan.", Expected(any_word=True), ("accepted", ("volcan",))),
        ("M, E, R, L, E.", Expected(spelling=True), ("accepted", ("merle",))),
        ("Tu peux me passer les chips quand tu auras fini ?", CARDS, ("ignored", ())),
        ("[Musique]", Expected(any_word=True), ("ignored", ())),
        ("pomme " * 500, CARDS, ("ignored", ())),
        ("", CARDS, ("ignored", ())),
    ],
    ids=range(9),
)
def test_its_transcript_is_matched_against_what_is_expected(server, text, expected, heard):
    server.answer = writes(text)
    assert hear(server.recogniser, expected) == heard


def test_a_server_that_is_down_or_silent_costs_one_utterance(server, monkeypatch):
    server.stop()
    with pytest.raises(VoicegmError, match=server.address):
        hear(server.recogniser)
    server.start()
    with monkeypatch.context() as patch:
        patch.setattr(remote, "_TIMEOUT", 0.1)
        patch.setattr(server, "answer", lambda _: [])
        with pytest.raises(VoicegmError, match="in time"):
            hear(server.recogniser)
    assert hear(server.recogniser) == ("accepted", ("pomme",))


def test_a_transcript_that_is_no_text_is_one_message(server):
    server.answer = writes(["pomme"])
    with pytest.raises(VoicegmError, match="not Wyoming's"):
        hear(server.recogniser)
