"""`voicegm party`, in real time, in rooms where the game master hears its own voice."""

import json
import os
import shutil
import signal
import socket
import time
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from benchmarks.room import in_turn
from tests import parts
from tests.smart_speakers.command import CONFIG, Command, until
from tests.smart_speakers.esphome_devices import KEY, Device, LinuxVoiceAssistant
from tests.smart_speakers.material import CARDS, PASSWORD, PLAYERS
from tests.smart_speakers.satellites import Real, StandIn, free_port
from tests.smart_speakers.served import with_deck
from voicegm.cli.commands.party import Subtitles
from voicegm.session import voice_profiles
from voicegm.session.evening import Evening
from voicegm.smart_speakers.script import PROMPTS

pytestmark = pytest.mark.usefixtures("whisper", "synthesiser")

OPTIONS = {"wyoming": "--satellite", "esphome": "--esphome"}
NAMES = " ".join(PLAYERS)


@pytest.fixture
def party(home, own_words):
    def start(*satellites, more=()):
        options = [word for one in satellites for word in (OPTIONS[one.protocol], one.address)]
        keys = {one.address: KEY for one in satellites if isinstance(one, Device)}
        config = f"{CONFIG}esphome: {{device_keys: {json.dumps(keys)}}}\n"
        return Command(home, "party", "--port", 0, *options, *more, *own_words, config=config)

    return start


@pytest.fixture(params=["wyoming-satellite", "our ESPHome device", "linux-voice-assistant"])
def real(request, tmp_path):
    """A program at the other end of a real socket, in a room where it hears itself."""
    with ExitStack() as stack:
        if request.param == "wyoming-satellite":
            satellite = Real(wyoming_satellite(), tmp_path)
        elif request.param == "linux-voice-assistant":
            program = linux_voice_assistant()
            satellite = LinuxVoiceAssistant(program, stack.enter_context(TemporaryDirectory()))
        else:
            satellite = Device(KEY)
        yield stack.enter_context(satellite)


def wyoming_satellite():
    """Run as a module by the Python beside it, since the script of release 1.0.0 fails."""
    script = os.environ.get("VOICEGM_SATELLITE") or shutil.which("wyoming-satellite")
    if not script:
        parts.lacking("no wyoming-satellite: install it apart, and name it in VOICEGM_SATELLITE")
    return [Path(script).resolve().with_name("python"), "-m", "wyoming_satellite"]


def linux_voice_assistant():
    """It announces itself by zeroconf whatever its options, so it needs a network of its own."""
    program = os.environ.get("VOICEGM_LVA")
    if not program or [name for _, name in socket.if_nameindex()] != ["lo"]:
        parts.out_of_reach("name linux-voice-assistant in VOICEGM_LVA, and run with only loopback")
    return program


def understood(running):
    return [" ".join(e["words"]) for e in running.all("heard") if e["status"] != "ignored"]


def insist(running, room, sound):
    """Say it again, as a player would, if the synthetic voice is taken for talk."""
    before = len(understood(running))
    for _ in range(4):
        room.say(sound)
        deadline = time.monotonic() + 15
        until(lambda at=deadline: len(understood(running)) > before or time.monotonic() > at)
        if len(understood(running)) > before:
            return
    pytest.fail("it was never understood")


def states(running, satellite):
    return [event["up"] for event in running.all("satellite") if event["satellite"] == satellite]


def test_a_satellite_plays_a_whole_game_of_inicio(party, left_off, real, synthetic):
    left_off(real, "on joue à INICIO avec Lola", "coopératif")
    with party(real) as running:
        real.wait_for_silence()
        played = real.played
        real.say(synthetic("Lola, papillon, pyramide."))
        until(lambda: running.all("game_over") and real.played > played)
    assert running.all("claim")[0]["words"] == ["papillon", "pyramide"]
    assert understood(running) == ["Lola papillon pyramide"]


def test_a_satellite_plays_a_whole_game_of_linq(party, left_off, booklets, real, synthetic):
    """Two bots keep it short."""
    set_up = ("sois bref", "on joue à LINQ avec Lola et deux robots", "carnets imprimés")
    left_off(real, *set_up)
    with party(real) as running:

        def calls():
            return [e for e in running.events if e["event"] in PROMPTS and e["player"] == "Lola"]

        def doubts():
            return [e for e in running.all("question") if e["about"] == "heard"]

        for turn, text in enumerate(("Chocolat.", "Téléphone.", "Je vote pour Robin, et Gaston.")):
            until(lambda turn=turn: len(calls()) > turn)
            until(lambda turn=turn: turn < 2 or len(running.all("voted")) == 2)
            time.sleep(0.5)  # for the call to be rendered
            real.wait_for_silence()
            assert PASSWORD not in repr(running.events)
            played, asked = real.played, len(doubts())
            insist(running, real, synthetic(text))
            until(lambda played=played: real.played > played)
            if len(doubts()) > asked:  # the synthetic voice is not always heard for sure
                real.wait_for_silence(played)
                insist(running, real, synthetic("Oui, c'est ça."))
        until(lambda: running.all("reveal"))
    assert len(understood(running)) == 3 + len(doubts())  # so none was an echo
    assert [event["player"] for event in running.all("word")].count("Lola") == 2
    assert running.all("reveal")[0]["votes"]["Lola"] == ["Robin", "Gaston"]


def test_a_satellite_that_drops_mid_round_is_called_again_and_no_move_is_lost(
    party, left_off, booklets, synthetic
):
    with StandIn() as satellite:
        left_off(satellite, "sois bref", f"on joue à LINQ avec {NAMES}", "carnets imprimés")
        with party(satellite) as running:
            satellite.wait_for_silence()
            satellite.say(synthetic("Chocolat."))
            satellite.wait_until_said()
            played = satellite.played
            satellite.drop()
            satellite.wait_for_silence(played)
            until(lambda: running.all("word"))
            satellite.send_raw(b'{"type": "audio-chunk", "payload_length": 1000000000000}\n')
            until(lambda: len(states(running, satellite.address)) == 5)
            satellite.wait_for_silence(satellite.played)
            satellite.say(synthetic("Téléphone."))
            until(lambda: len(running.all("word")) == 2)
            assert running.stop(signal.SIGINT) == 130
        until(lambda: satellite.received[-1] == "pause-satellite")
    assert len({event["player"] for event in running.all("word")}) == 2
    assert states(running, satellite.address) == [True, False, True, False, True]
    assert len(understood(running)) == 2
    assert "pong" in satellite.received and "transcript" not in satellite.received
    assert PASSWORD not in repr(running.events) and {e.get("to") for e in running.events} == {None}


def test_several_satellites_share_a_table_and_a_late_one_joins(party, synthetic):
    late = free_port()
    with StandIn() as first, party(first, more=("--satellite", f"127.0.0.1:{late}")) as running:
        first.wait_for_silence()
        assert running.all("question")[0]["about"] == "game"
        with StandIn(late) as second:
            until(lambda: states(running, second.address) == [False, True])
            for room, gain in ((first, 0.4), (second, 1.0)):
                room.say(gain * synthetic("Inicio."))
            second.wait_for_silence()
            first.wait_for_silence(second.played)
            assert running.err.count("is down") == 1
    assert [event["about"] for event in running.all("question")] == ["game", "names"]
    assert len(understood(running)) == 1


def test_a_party_learns_a_voice_and_not_its_own(home, own_words, left_off, two_voices):
    config = CONFIG.replace("threads: 1", "threads: 1, voices: true")
    with StandIn() as satellite:
        left_off(satellite, "sois bref", "on joue à INICIO avec Lola", "coopératif")
        options = ("--port", 0, "--satellite", satellite.address, *own_words)
        with Command(home, "party", *options, config=config) as running:

            def said():
                return [line["about"] for line in running.all("say")]

            until(lambda: "ask_voice" in said())
            time.sleep(0.5)  # for the question to be rendered
            satellite.wait_for_silence()
            assert "voice_learnt" not in said()
            satellite.say(in_turn(two_voices["Lola"][:8], 0.5))
            until(lambda: "voice_learnt" in said() and (home / "voices.json").exists())
    identify = voice_profiles.Profiles().identifier(["Lola"])
    assert identify(two_voices["Lola"][9]) == "Lola"


def test_a_party_takes_another_port_when_the_usual_one_is_taken(voicegm, monkeypatch):
    def run(args, config, pages, *_):
        ports.append(pages.getsockname()[1])

    ports, options = [], ("party", "--host", "127.0.0.1", "--satellite", "127.0.0.1:1")
    monkeypatch.setattr("voicegm.cli.commands.serve.run", run)
    with socket.create_server(("127.0.0.1", 0)) as taken:
        monkeypatch.setattr("voicegm.cli.commands.serve._PORT", usual := taken.getsockname()[1])
        assert voicegm(*options).code == 0
        voicegm(*options, "--port", usual).assert_refused("in use")
    assert len(ports) == 1 and ports != [usual]


@pytest.mark.parametrize("as_json", [True, False])
def test_what_a_party_prints_to_a_file_never_names_an_opaque_card(judges, write, capsys, as_json):
    rows = "".join(f"{word},{word},yes\n" for word in CARDS)
    lines = []
    evening = Evening(judges, with_deck(write("d.csv", f"card,words,opaque\n{rows}")), lines.append)
    for line in ("on joue à INICIO avec Lola et Pedro", "chiper", "les cartes", "répète"):
        evening.read(line)
    dealt = len(lines)
    evening.read(f"Lola: {CARDS[0]} {CARDS[1]}")
    evening.close()
    boards = [line for line in lines[dealt:] if line.event == "board"]
    assert boards[0].fields["score_tops"] and all(card in repr(lines[:dealt]) for card in CARDS)
    for line in (*lines[:dealt], *boards):
        Subtitles(as_json=as_json).show(line)
    printed = capsys.readouterr().out
    assert "INICIO" in printed and not [card for card in CARDS if card in printed]
