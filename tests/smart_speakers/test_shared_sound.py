"""What a satellite's and Home Assistant's sound share with the terminal's."""

from wyoming.audio import AudioChunk
from wyoming.tts import Synthesize

from benchmarks.room import in_turn
from tests.smart_speakers.command import Command, until
from tests.smart_speakers.home_assistant import Speaker, exchange
from tests.smart_speakers.satellites import StandIn
from tests.smart_speakers.served import served, with_deck
from tests.smart_speakers.test_turns import inicio
from tests.web.in_process import Scripted
from voicegm.config import Config, Hearing
from voicegm.errors import VoicegmError
from voicegm.session import equipment, voice_profiles


def test_a_party_skips_the_sound_that_a_satellite_has_held_back(home, whisper):
    with (
        StandIn() as satellite,
        Command(home, "party", "--port", 0, "--satellite", satellite.address) as running,
    ):
        until(lambda: running.all("satellite"))
        satellite.send(AudioChunk(16_000, 2, 1, bytes(2 * 16_000 * 20)))
        until(lambda: [line for line in running.all("say") if line["about"] == "fell_behind"])
        assert "fell behind" in running.err


def test_a_turn_goes_to_the_player_whose_voice_it_is(judges, own_words, two_voices, monkeypatch):
    recogniser = Scripted()
    voice_profiles.Profiles().learn({name: said[:7] for name, said in two_voices.items()})
    monkeypatch.setattr(equipment, "recogniser", lambda *_: recogniser)
    config = with_deck(own_words[1]).model_copy(update={"hearing": Hearing(voices=True)})
    with served(judges, config) as running:
        for player, said in two_voices.items():
            inicio(device := Speaker(running.port, player), "Lola et Pedro")
            recogniser.script = ["papillon pyramide"] * 2
            assert f"{player} gagne" in device.speak(in_turn(said[7:8], 1))


def test_home_assistant_is_told_when_there_is_no_voice(judges, monkeypatch):
    def missing(*_):
        raise VoicegmError("espeak-ng is missing")

    monkeypatch.setattr(equipment, "speech", missing)
    with served(judges, Config()) as running:
        events = exchange(running.port, [Synthesize("Bonjour.")], "audio-stop")
    assert events[-1].data["code"] == "unavailable"
    assert ["espeak-ng" in warning for warning in running.warnings] == [True]
