"""What must last from one connection to the next. test_sound.py has the real recogniser."""

import asyncio
import queue
import socket
import struct

import numpy as np
import pytest
import soxr

from tests.smart_speakers.command import PATIENCE
from tests.smart_speakers.home_assistant import Speaker
from tests.smart_speakers.material import CLUES, whose_turn
from tests.smart_speakers.served import served, with_deck
from tests.smart_speakers.test_guards import connect, message
from tests.smart_speakers.test_turns import inicio, linq
from voicegm.hearing.heard import Gathered, Reading
from voicegm.models import installed
from voicegm.session import equipment
from voicegm.smart_speakers.home_assistant.conversation import Conversation
from voicegm.smart_speakers.home_assistant.turns import Turns
from voicegm.smart_speakers.home_assistant.warm_up import warm_up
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
def recogniser(monkeypatch):
    scripted = Scripted()
    monkeypatch.setattr(equipment, "recogniser", lambda *_: scripted)
    return scripted


@pytest.fixture
def speech(synthesiser):
    return np.pad(soxr.resample(synthesiser.render("Bonjour"), RATE, 16_000), 4000)


@pytest.fixture
def heard_as(room, recogniser, speech):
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


@pytest.mark.usefixtures("booklets")
def test_no_offers_the_next_guess(room, heard_as):
    player = whose_turn(linq(room[1]))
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


@pytest.mark.parametrize(
    ("text", "other_room", "pause"),
    [
        ("Lola papillon", False, 2.0),
        ("Lola papillon pyramide", False, 0.7),
        ("Lola papillon pyramide", True, 2.0),
        ("le score", True, 0.7),
    ],
)
def test_we_end_a_turn_sooner_when_nothing_is_missing(
    room, recogniser, speech, monkeypatch, text, other_room, pause
):
    async def transcribe(turns, turn):
        pauses.append(turn._dictation.latest.clock - turn._dictation.heard[-1].end)
        return await real(turns, turn)

    pauses, real, (running, speaker) = [], Turns.transcribe, room
    monkeypatch.setattr(Turns, "transcribe", transcribe)
    if other_room:
        Speaker(running.port, "lounge").say("On joue à LINQ.")
    inicio(speaker)
    recogniser.readings = [(text, 0.95)]
    assert speaker.stream(speech) == text
    assert pause < pauses[0] < pause + 0.2  # in seconds of sound


def test_a_turn_in_which_nobody_speaks_is_ended(room, recogniser):
    assert room[1].say(room[1].stream(np.zeros(0))).startswith("Je n'ai pas bien entendu.")


@pytest.mark.usefixtures("booklets")
def test_a_second_opinion_does_not_fail_a_turn(room, heard_as, monkeypatch):
    def begin(self, expected):
        utterance = Gathered(lambda _: [Reading(("perle",), 0, 0.3)])
        utterance.reconsider = lambda: [Reading(("merle",), 0, 0.95)]
        return utterance

    monkeypatch.setattr(Scripted, "begin", begin)
    player = whose_turn(linq(room[1]))
    assert heard_as().startswith(f"{player} : merle.")


@pytest.mark.parametrize("fetched", [True, False])
def test_models_are_loaded_before_the_first_turn_but_never_downloaded(room, monkeypatch, fetched):
    running, loaded = room[0], []
    monkeypatch.setattr(equipment, "recogniser", lambda *_: loaded.append(1) or Scripted())
    monkeypatch.setattr(installed, "is_ready", lambda _: fetched)
    asyncio.run_coroutine_threadsafe(warm_up(running.hall), running.loop).result()
    assert bool(loaded) == fetched
    assert ("voicegm models fetch" in "".join(running.warnings)) != fetched


@pytest.fixture
def dropped(room, monkeypatch):
    """Say something on a connection that is gone before its answer."""
    running, losses, lose = room[0], queue.Queue(), Conversation.lose
    monkeypatch.setattr(Conversation, "lose", lambda *a, **k: losses.put(lose(*a, **k)))

    def drop(text, reset):
        with connect(running.port) as link:
            link.sendall(message("transcript", {"text": text, "context": {"device_id": "kitchen"}}))
            if reset:
                link.recv(1, socket.MSG_PEEK)
                link.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))

    def say(text, *, reset=False):
        if reset:
            drop(text, reset)
        else:  # on the server's thread, which therefore cannot answer before it is closed
            running.do(lambda: drop(text, reset))
        losses.get(timeout=PATIENCE)

    return say


@pytest.mark.parametrize("reset", [False, True])
@pytest.mark.usefixtures("booklets")
def test_a_move_whose_answer_was_lost_is_told_once_at_the_next_turn(room, dropped, reset):
    speaker = room[1]
    first = whose_turn(linq(speaker))
    dropped("Banane.", reset=reset)
    answer = speaker.say("Tigre.")
    assert answer.startswith(f"{first} : banane.") and " : tigre." in answer
    assert "banane" not in speaker.say("Violon.")


@pytest.mark.usefixtures("booklets")
def test_a_move_that_is_said_again_for_want_of_an_answer_is_played_once(room, dropped):
    running, speaker = room
    first = whose_turn(linq(speaker))
    dropped("Banane.")
    dropped("Banane.")
    answer = speaker.say("banane")
    assert answer.startswith(f"{first} : banane.") and whose_turn(answer) != first
    log = running.do(lambda: list(running.hall.of_device("wyoming:kitchen").log))
    assert [told.line.event for told in log if told.line.event in ("word", "refused")] == ["word"]
