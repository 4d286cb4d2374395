"""Speaking through a Wyoming server, over a real socket."""

import numpy as np
import pytest
from wyoming.audio import AudioChunk, AudioStart, AudioStop
from wyoming.error import Error

from tests.voice.test_voice import Tape, pitch
from tests.voice.wyoming_server import Served
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.session import equipment
from voicegm.system import wyoming_client
from voicegm.voice import fallback, remote
from voicegm.voice.remote import RemoteSpeech
from voicegm.voice.renderer import Renderer
from voicegm.voice.speech import RATE
from voicegm.voice.voice import Voice


def tone(rate=16_000, width=2, channels=1):
    """Five seconds of 440 Hz: longer than the system's voice takes over a word."""
    wave = np.sin(2 * np.pi * 440 * np.arange(5 * rate) / rate) * 2 ** (8 * width - 2)
    pcm = np.repeat(wave, channels).astype(f"<i{width}").tobytes()
    chunks = [
        AudioChunk(rate, width, channels, pcm[i : i + 8192]) for i in range(0, len(pcm), 8192)
    ]
    return lambda _: [AudioStart(rate, width, channels), *chunks, AudioStop()]


@pytest.mark.parametrize("form", [(16_000, 2, 1), (48_000, 4, 2)])
def test_the_servers_sound_comes_back_at_our_rate_and_pace(form):
    with Served(tone(*form)) as server:
        speech = RemoteSpeech(f"tcp://{server.address}/fr_FR-tom-medium")
        sound = speech.render("-v <b>Lola</b> [[a]]")
        speech.rate = 330
        fast = speech.render("Lola.")
    assert [len(sound) / RATE, len(fast) / RATE] == pytest.approx([5, 2.5], abs=0.05)
    assert [pitch(sound), pitch(fast)] == pytest.approx([440, 440], abs=3)
    assert sound.max() == pytest.approx(0.5, abs=0.05)
    asked = server.requests[0][0].data
    assert asked["text"].split() == ["v", "b", "Lola", "/b", "a"]
    assert asked["voice"] == {"name": "fr_FR-tom-medium"}


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ([], "did not answer in time"),
        ([Error("no such voice\x1b[2J")], r"failed: no such voice \[2J"),
        ([AudioStop()], "not Wyoming's"),
        ([AudioChunk(0, 2, 1, b"ab"), AudioStop()], "not Wyoming's"),
        (b"HTTP/1.1 400 Bad Request\r\n", "not Wyoming's"),
        (b"[1]\n", "not Wyoming's"),
        (b'{"type": "audio-chunk", "payload_length": 99999999999999}\nab', "hung up"),
        (b"x" * 2000, "too long"),
    ],
    ids=range(8),
)
def test_a_bad_answer_is_one_message(answer, cause, monkeypatch):
    monkeypatch.setattr(remote, "_TIMEOUT", 5 if answer else 0.1)
    monkeypatch.setattr(wyoming_client, "_LONGEST_ANSWER", 1000)
    with Served(lambda _: answer) as server, pytest.raises(VoicegmError, match=cause):
        RemoteSpeech(server.address).render("Bonjour.")


@pytest.mark.parametrize("address", ["salon", "salon:port", ":10200", "http://salon:80", "[::1"])
def test_a_wrong_address_is_refused_at_once(address):
    with pytest.raises(VoicegmError, match="must be HOST:PORT"):
        equipment.speech(Config(voice={"server": address}), pytest.fail)


def test_the_local_voice_stands_in_until_the_server_is_back(synthesiser, monkeypatch):
    tape, warnings, now = Tape(), [], [0]
    monkeypatch.setattr(fallback, "monotonic", lambda: now[0])
    with Served(tone()) as server:
        speech = equipment.speech(Config(voice={"server": server.address}), warnings.append)
        renderer = Renderer(lambda: speech)
        voice = Voice(renderer, tape, pytest.fail)
        server.stop()
        for step in range(3):
            if step == 2:
                server.start()
            now[0] += 1000
            voice.say("Bonjour.")
            voice.wait()
        voice.close()
        renderer.close()
    assert [len(sound) > 4 * RATE for sound in tape.sounds] == [False, False, True]
    assert len(warnings) == 1 and server.address in warnings[0]


def test_a_private_voice_never_uses_the_server(synthesiser):
    with Served(tone()) as server:
        config = Config(voice={"server": server.address})
        speech = equipment.speech(config, pytest.fail, private=True)
        assert len(speech.render("Mot de passe : mer.")) > RATE / 2
        speech.close()
    assert server.requests == []
