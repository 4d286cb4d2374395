"""The same turns as sound, through the real recogniser and the real voice."""

import numpy as np
import pytest
from wyoming.tts import Synthesize, SynthesizeChunk, SynthesizeStart, SynthesizeStop

from tests.smart_speakers.home_assistant import Speaker, exchange
from tests.smart_speakers.material import CLUES, PASSWORD, PLAYERS, others, piles, whose_turn
from tests.smart_speakers.test_turns import assert_no_secret, inicio, linq


def confirmed(speaker, answer):
    return speaker.say("Oui.") if "tu as dit" in answer else answer


def sound_of(events):
    return np.frombuffer(b"".join(event.payload or b"" for event in events), "<i2")


def test_a_whole_game_of_inicio_in_real_speech(speaker, recorded):
    cards = inicio(speaker, "Dauphin et Gorille")
    assert "même lettre" in speaker.speak(recorded(f"dauphin {cards[1]} banane"))
    claim = recorded(f"gorille {cards[1]} {cards[2]}", pause=1.2)
    assert "Gorille gagne" in confirmed(speaker, speaker.say(speaker.stream(claim)))


def test_a_whole_game_of_linq_in_real_speech(speaker, recorded):
    answer = linq(speaker)
    for word in CLUES:
        player = whose_turn(answer)
        answer = confirmed(speaker, speaker.speak(recorded(word)))
        assert answer.startswith(f"{player} : {word}.")
    for player in PLAYERS:
        assert_no_secret(speaker)
        answer = speaker.speak(recorded(" ".join([player, *others(player)])))
    assert PASSWORD in answer and "revanche" in answer


def test_a_game_is_set_up_and_won_in_synthetic_speech(speaker, synthetic):
    if "Toujours avec" in speaker.speak(synthetic("Inicio.")):
        speaker.say("Non.")
    assert "variantes" in speaker.say("Lola, c'est tout.")
    cards = piles(speaker.speak(synthetic("Classique.")))
    answer = confirmed(speaker, speaker.speak(synthetic("Lola, papillon, pyramide.")))
    assert len(cards) == 6 and "papillon, pyramide" in answer and "pour Lola" in answer


def test_sound_is_heard_again_for_the_room_that_it_turns_out_to_come_from(port, recorded):
    """Only the kitchen expects this name, and the lounge was the last to speak."""
    kitchen, lounge = Speaker(port, "sound in the kitchen"), Speaker(port, "sound in the lounge")
    cards = inicio(kitchen, "Daufin et Gorille")
    inicio(lounge, "Zoé")
    text = kitchen.transcribe(recorded(f"dauphin {cards[1]} {cards[2]}"))
    assert "Daufin" not in text
    assert "Daufin gagne" in confirmed(kitchen, kitchen.say(text))


@pytest.mark.parametrize(("rate", "width", "channels"), [(44_100, 3, 2), (22_050, 1, 1)])
def test_any_format_is_heard(speaker, synthetic, rate, width, channels):
    inicio(speaker)
    text = speaker.transcribe(synthetic("Lola, papillon, pyramide.", rate), rate, width, channels)
    assert text == "Lola papillon pyramide"


def test_silence_still_leads_to_an_answer(speaker, whisper):
    inicio(speaker)
    for samples in (np.zeros(16_000), np.zeros(0)):
        assert speaker.transcribe(samples)
        assert speaker.speak(samples) == "Je n'ai pas bien entendu."


@pytest.mark.usefixtures("synthesiser")
def test_streamed_text_is_spoken_once_like_plain_text(port):
    text = "Bonjour. Au revoir."
    plain = exchange(port, [Synthesize(text)], "audio-stop")
    parts = [SynthesizeChunk(text[:4]), SynthesizeChunk(text[4:]), Synthesize(text)]
    streamed = exchange(port, [SynthesizeStart(), *parts, SynthesizeStop()], "synthesize-stopped")
    assert plain[0].type == "audio-start" and sound_of(plain).max() > 3000
    assert np.array_equal(sound_of(plain), sound_of(streamed))


@pytest.mark.usefixtures("synthesiser")
def test_markup_is_read_as_text_and_nothing_as_silence(port):
    def spoken(text):
        return sound_of(exchange(port, [Synthesize(text)], "audio-stop"))

    assert 0.8 < len(spoken("un [[bonjour]]")) / len(spoken("un bonjour")) < 1.2
    assert len(spoken("")) and not spoken("").any()


@pytest.mark.usefixtures("synthesiser")
def test_an_answer_is_spoken_as_its_own_table_has_asked(port, speaker):
    usual = sound_of(exchange(port, [Synthesize("Je parle moins fort.")], "audio-stop"))
    softer = sound_of(exchange(port, [Synthesize(speaker.say("Moins fort."))], "audio-stop"))
    assert len(softer) == len(usual) and softer.max() < 0.9 * usual.max()
