"""Sound through the pages' routes, with a scripted recogniser. test_microphone.py has the real."""

import threading
import time
from contextlib import ExitStack

import numpy as np
import pytest
import soundfile
from filelock import FileLock

from benchmarks.room import in_turn
from tests.smart_speakers.command import until
from tests.voice.test_voice import Counting, Tape
from tests.web.in_process import Scripted, pages, spoken
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import RATE
from voicegm.server import local_devices, table_sound
from voicegm.session import equipment
from voicegm.web import sound

# Any two of them make a pair, so that no test depends on the deal.
CARDS = ["papillon", "pingouin", "pyramide", "pélican", "prison", "poussin"]
CLAIM = "papillon pyramide"


@pytest.fixture
def recogniser(monkeypatch):
    scripted = Scripted()
    monkeypatch.setattr(equipment, "recogniser", lambda *_: scripted)
    monkeypatch.setattr(table_sound, "_DEAF", 600)  # a test sends sound at no set pace
    monkeypatch.setattr(sound, "spend", lambda *_: None)
    return scripted


@pytest.fixture
def start(judges, write, recogniser):
    deck = write("deck.csv", "card,words\n" + "".join(f"{word},{word}\n" for word in CARDS))
    with ExitStack() as stack:

        def serve(**settings):
            config = Config.model_validate(
                {"words": {"deck": deck}, **settings}, context=deck.parent
            )
            return stack.enter_context(pages(judges, config))

        yield serve
        recogniser.may_go_on.set()


@pytest.fixture
def server(start):
    return start()


@pytest.fixture
def word(clips):
    return soundfile.read(clips["gorille"], dtype="float32")[0]


def inicio(server):
    host, seats = server.table("Lola", "Pedro")
    server.ok(host, "start", game="inicio")
    return host, seats


def claimants(server, host):
    return [line["player"] for line in server.lines(host, "claim")]


def test_a_claim_is_no_echo_of_a_line_that_no_page_plays(server, recogniser, word):
    host, seats = inicio(server)
    server.ok(host, "playing", text="", seconds=0)  # a screen that was silenced
    other_host, other_seats = inicio(server)  # and one that has never spoken
    for table, phones in ((host, seats), (other_host, other_seats)):
        assert "papillon" in " ".join(server.said(table))
        time.sleep(1.5)  # sound that is sent at once is dated back, to before those lines
        recogniser.script = [CLAIM]
        server.speak(phones["Lola"], spoken(word))
        assert claimants(server, table) == ["Lola"]


def test_a_line_that_the_screen_plays_is_no_claim(server, recogniser, word):
    host, seats = inicio(server)
    server.playing(host, "Papillon, pyramide.")
    recogniser.script = [CLAIM]
    server.speak(seats["Lola"], spoken(word))
    assert (recogniser.decoded[-1], claimants(server, host)) == (CLAIM, [])


def test_a_phones_voice_is_held_against_its_owner_and_no_rival(server, recogniser, word):
    host, seats = inicio(server)
    server.playing(seats["Lola"], "Papillon, pyramide.")
    for player in ("Lola", "Pedro"):
        recogniser.script = [CLAIM]
        server.speak(seats[player], spoken(word))
    assert claimants(server, host) == ["Pedro"]


def test_a_slow_decoding_is_no_pause_between_the_halves_of_a_claim(server, recogniser, word):
    host, seats = inicio(server)
    server.ok(host, "playing", text="", seconds=0)
    recogniser.script = CLAIM.split()
    server.send(seats["Lola"], spoken(word, pause=0.5))
    until(lambda: server.lines(host, "heard"))
    recogniser.may_go_on.clear()
    recogniser.decoding.clear()
    server.send(seats["Lola"], spoken(word, pause=0.5)[RATE // 4 :])
    assert recogniser.decoding.wait(60)
    served, _ = server.do(lambda: server.hall.by_token(host))
    for _ in range(10):
        server.do(lambda: served.sound.keep_time(2.0))
    recogniser.may_go_on.set()
    server.stop_listening(seats["Lola"])
    assert claimants(server, host) == ["Lola"]


def test_a_real_pause_parts_two_words_however_fast_its_sound_comes(server, recogniser, word):
    host, seats = inicio(server)
    recogniser.script = CLAIM.split()
    server.speak(seats["Lola"], spoken(word, 2, pause=4))
    assert (len(server.lines(host, "heard")), claimants(server, host)) == (2, [])


def test_a_word_does_not_wait_for_all_of_another_tables_talk(server, recogniser, word, monkeypatch):
    monkeypatch.setattr(table_sound, "_FAR_BEHIND", 600)
    talkative, (host, seats) = [inicio(server)[0] for _ in range(3)], inicio(server)
    for table in talkative:  # they have had the recogniser for a while
        server.do(lambda table=table: server.hall.by_token(table)[0].sound._share.spend(1e6))
    recogniser.script = ["bla", CLAIM, *["bla"] * 5]
    recogniser.may_go_on.clear()
    for table in talkative:
        server.send(table, spoken(word, 2, pause=0.5))
        assert recogniser.decoding.wait(60)
    server.send(seats["Lola"], spoken(word))
    recogniser.may_go_on.set()
    for token in (seats["Lola"], *talkative):
        server.stop_listening(token)
    assert claimants(server, host) == ["Lola"] and not recogniser.script


def test_old_sound_is_skipped_and_the_table_is_told(server, recogniser, word):
    host, seats = inicio(server)
    recogniser.script = [CLAIM]
    assert server.send(seats["Lola"], np.pad(spoken(word), (0, 8 * RATE))).status_code == 200
    server.stop_listening(seats["Lola"])
    assert (claimants(server, host), len(server.lines(host, "fell_behind"))) == ([], 1)
    server.speak(seats["Lola"], spoken(word))
    assert claimants(server, host) == ["Lola"]


def test_a_microphone_that_sends_little_does_not_stop_the_games_clock(server):
    host, seats = inicio(server)
    served, _ = server.do(lambda: server.hall.by_token(host))
    server.speak(host, np.zeros(800))
    server.send(seats["Lola"], np.zeros(800))
    server.do(lambda: served.sound.keep_time(1000))
    until(lambda: server.view(host)["game"]["clock"] >= 999)
    assert server.view(host)["listening"]


def test_a_recogniser_that_cannot_be_loaded_is_told_once(server, monkeypatch):
    def missing(*_):
        raise VoicegmError("there is no model")

    monkeypatch.setattr(equipment, "recogniser", missing)
    host, _ = inicio(server)
    until(lambda: server.send(host, np.zeros(800)).status_code == 409)
    assert "no model" in server.warnings[0] and len(server.lines(host, "cannot_hear")) == 1


def test_a_phone_is_no_open_microphone_in_linq(server):
    host, seats = server.table("Lola", "Pedro", "Jack")
    server.ok(host, "start", game="linq")
    assert server.send(seats["Lola"], np.zeros(800)).json()["error"] == "not_now"
    assert server.send(host, np.zeros(800)).status_code == 200


def test_fixed_lines_are_rendered_before_a_page_asks_for_them(server, monkeypatch):
    speech = Counting()
    monkeypatch.setattr(equipment, "speech", lambda *_: speech)
    host, _ = inicio(server)
    assert server.post(host, "speech", text="Bonjour à tous.").status_code == 200
    until(lambda: len(speech.rendered) > 5)
    fixed = speech.rendered[3]
    assert server.post(host, "speech", text=fixed).status_code == 200
    assert speech.rendered.count(fixed) == 1


def test_the_tables_go_on_while_a_voice_is_downloaded(server, monkeypatch):
    begun, may_end, tape = threading.Event(), threading.Event(), Tape()

    def download(*_):
        begun.set()
        assert may_end.wait(60)
        return Counting()

    monkeypatch.setattr(equipment, "speech", download)
    monkeypatch.setattr(local_devices, "_TablesLoudspeaker", lambda *_: tape)
    host, _ = server.table("Lola")
    server.ok(host, "devices", microphone=False, loudspeaker=True)
    server.ok(host, "start", game="inicio")
    assert begun.wait(60)
    assert server.view(host)["game"]["name"] == "inicio"
    may_end.set()
    until(lambda: "papillon" in " ".join(tape.texts))


def test_the_tables_go_on_while_another_program_locks_the_memory(serve, home):
    server = serve()
    host, _ = server.table("Lola", "Pedro")
    with FileLock(home / "memory.lock"):
        server.ok(host, "start", game="inicio")
        assert not (home / "memory.json").exists()
    until(lambda: (home / "memory.json").exists())
    assert "Pedro" in (home / "memory.json").read_text()


def test_voices_are_learnt_once_and_then_name_a_claim(start, recogniser, two_voices):
    server = start(hearing={"voices": True})

    def claim(host, player):
        recogniser.script = [CLAIM]
        server.speak(host, in_turn(two_voices[player][7:8], 1))
        steps = server.lines(host, "ask_voice", "voice_learnt", "repeat", "claim")
        return [line.get("player") or line["about"] for line in steps]

    host, _ = inicio(server)
    lessons = [np.pad(in_turn(clips[:7], 0.5), (0, 2 * RATE)) for clips in two_voices.values()]
    server.speak(host, np.concatenate(lessons))
    assert claim(host, "Pedro") == [*["ask_voice", "voice_learnt"] * 2, "repeat", "Pedro"]
    assert claim(inicio(server)[0], "Lola") == ["Lola"]


def test_a_move_from_a_phone_ends_the_asking_for_voices(start, encoder):
    server = start(hearing={"voices": True})
    host, seats = inicio(server)
    server.send(host, np.zeros(RATE))
    until(lambda: server.lines(host, "ask_voice"))
    server.ok(seats["Pedro"], "say", text="papillon banane")
    server.speak(host, np.zeros(RATE))
    assert len(server.lines(host, "voice_skipped")) == 1
