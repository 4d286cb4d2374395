"""A game describes itself: two entries in two tables put tests/sticks.py behind every front."""

import pytest
from playwright.sync_api import expect

from tests import sticks
from tests.smart_speakers.home_assistant import Speaker
from tests.smart_speakers.served import served
from tests.web.pages import Room, press, start
from voicegm.bots.company import BOTS
from voicegm.config import Config
from voicegm.dialogue.hosts import HOSTS
from voicegm.language import data


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    monkeypatch.setitem(HOSTS, "sticks", sticks.SticksHost)
    monkeypatch.setitem(BOTS, "sticks", sticks.seat)
    read = data.read
    monkeypatch.setattr(
        data, "read", lambda name: sticks.PHRASES if name == "fr/phrases/sticks" else read(name)
    )


def test_it_is_played_with_a_bot_undone_resumed_and_listed(typed, voicegm):
    lines = ["j'en prends deux", "annule", "j'en prends un"]
    typed("play", "sticks", "--players", "Lola", "--bots", 1, lines=lines)
    assert typed("resume", lines=["j'en prends deux"]).last("game_over")["winners"] == ["Lola"]
    assert voicegm("history", "--json").events[0]["game"] == "sticks"
    voicegm("play", "sticks", "--players", "A,B,C").assert_refused("2 to 2 players")


def test_it_is_set_up_and_played_by_voice(judges):
    with served(judges, Config()) as server:
        speaker = Speaker(server.port, "kitchen")
        assert "à INICIO ou aux bâtons" in speaker.say("Répète.")
        assert "Il en reste 4" in speaker.say("On joue à sticks avec Lola et Pedro.")
        speaker.say("J'en prends deux.")
        assert "Pedro gagne" in speaker.say("J'en prends deux.")


def test_it_is_played_on_the_pages_with_no_script_of_its_own(browser, known):
    with Room(browser, known) as room:
        screen, lola, jack = room.screen(), room.phone("Lola"), room.phone("Jack")
        start(screen, "STICKS")
        expect(jack.locator(".subtitles")).to_contain_text("À toi, Lola")
        expect(jack.get_by_role("button", name="Deux bâtons")).to_have_count(0)
        press(lola, "Deux bâtons")
        press(jack, "Deux bâtons")
        expect(screen.locator(".banner")).to_contain_text("Jack")
