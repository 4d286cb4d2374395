"""What must last from one connection to the next. test_sound.py has the real recogniser."""

import numpy as np
import pytest
import soxr

from tests.smart_speakers.home_assistant import Speaker
from tests.smart_speakers.material import CLUES, whose_turn
from tests.smart_speakers.served import served, with_deck
from tests.smart_speakers.test_turns import inicio, linq
from voicegm.hearing.heard import Gathered, Reading
from voicegm.session import equipment
from voicegm.voice.speech import RATE


class Scripted:
    """Hears what it is told to, in any speech."""

    readings = ()

    def prepare(self, expected):
        pass

    def begin(self, expected):
        return Gathered(lambda _: [Reading(tuple(text.split()), 0, p) for text, p in self.readings])


@pytest.fixture
def config(own_words):
    return with_deck(own_words[1])


@pytest.fixture
def room(judges, config):
    with served(judges, config) as running:
        yield running, Speaker(running.port, "kitchen")


@pytest.fixture
def heard_as(room, monkeypatch, synthesiser):
    recogniser = Scripted()
    monkeypatch.setattr(equipment, "recogniser", lambda *_: recogniser)
    speech = np.pad(soxr.resample(synthesiser.render("Bonjour"), RATE, 16_000), 4000)

    def say(*readings):
        recogniser.readings = readings
        return room[1].speak(speech)

    return say


def test_an_unsure_claim_gives_a_question_and_not_a_point(room, heard_as):
    _, speaker = room
    cards = inicio(speaker)
    answer = heard_as((f"Lola {cards[1]} {cards[2]}", 0.5))
    assert (answer, speaker.listens) == (f"Lola, tu as dit « {cards[1]}, {cards[2]} » ?", True)
    assert "Lola gagne" in heard_as(("oui", 0.9))


def test_no_offers_the_next_guess(room, heard_as):
    player = whose_turn(linq(room[1], "Avec la boîte."))
    assert heard_as(("merle", 0.8), ("perle", 0.2)).startswith(f"{player} : merle.")
    assert "tu as dit « perle »" in room[1].say("Non.")
    assert room[1].say("Oui.").startswith(f"{player} : perle.")


def test_an_unsure_game_is_not_set_up(room, heard_as):
    assert heard_as(("LINQ", 0.3)).startswith("Je n'ai pas bien entendu. On joue")


def test_a_question_outwaits_the_wake_word_even_while_a_phone_listens(room):
    running, speaker = room
    cards = inicio(speaker)
    assert "Qui a parlé" in speaker.say(f"{cards[1]} {cards[2]}")
    running.do(lambda: running.hall.of_device("wyoming:kitchen").evening.tick(600, quiet=True))
    assert "Pedro gagne" in speaker.say("Pedro.")


def test_an_opaque_card_is_named_once_and_a_restart_keeps_the_game(judges, write):
    rows = "".join(f"{word},{word},{'yes' * (word == 'tigre')}\n" for word in CLUES)
    config = with_deck(write("d.csv", f"card,words,opaque\n{rows}"))
    with served(judges, config) as first:
        speaker = Speaker(first.port, "kitchen")
        assert "tigre" in inicio(speaker).values()
        asked = ("Répète.", "Les cartes.", "Hein ?", "Historique.", "On joue à LINQ.", "Non.")
        later = [speaker.say(text) for text in asked]
    with served(judges, config) as second:
        later += [Speaker(second.port, "kitchen").say("Répète.")]
    assert "On reprend la partie" in later[-1] and "banane" in later[-1]
    assert "tigre" not in " ".join(later)


def test_bots_play_again_after_a_pause_that_a_wish_for_another_game_has_ended(room):
    running, speaker = room
    for text in ("On joue à LINQ avec Dauphin et deux robots.", "Aucune."):
        speaker.say(text)
    table = running.do(lambda: running.hall.of_device("wyoming:kitchen"))
    running.do(lambda: (table.join("Dauphin"), table.tick(0.1, quiet=False)))
    for text in ("Pause.", "On joue à LINQ.", "Non."):
        speaker.say(text)
    answer = speaker.say("Banane.")
    assert "Robin : " in answer and "Gaston : " in answer
