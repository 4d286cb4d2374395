"""A live game through sounddevice, on a virtual microphone that hears the loudspeaker."""

import contextlib
import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading

import numpy as np
import pytest
import soundfile

from tests import parts
from tests.smart_speakers.command import until
from tests.web.server import Server
from voicegm.voice.synthesiser import RATE

WORDS = ["chocolat", "chaussure", "musique", "fourchette", "tambour", "voiture"]
BENEATH = ["papillon", "montagne", "téléphone", "lunettes", "girafe", "ananas"]
LAST = ["musique", "montagne"]
DECK = "card,words\n" + "\n".join(f"{i},{word}" for i, word in enumerate(WORDS + BENEATH))


class Card:
    """A virtual sound card whose microphone hears its loudspeaker. It is a PulseAudio server."""

    def __init__(self, folder, name):
        self._folder, self.socket = f"{folder}/{name}", f"{folder}/{name}/socket"
        os.mkdir(self._folder)
        self.alsa = f'{{ type pulse server "unix:{self.socket}" hint.description "{name}" }}'
        self.plug()

    def plug(self):
        modules = [
            "module-null-sink sink_name=room rate=48000 norewinds=1",
            f"module-native-protocol-unix socket={self.socket} auth-anonymous=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
        environment = os.environ | {"HOME": self._folder, "XDG_RUNTIME_DIR": self._folder}
        self._server = subprocess.Popen(command, env=environment, stderr=subprocess.DEVNULL)
        ask = ["pactl", f"--server=unix:{self.socket}", "info"]
        until(lambda: subprocess.run(ask, capture_output=True).returncode == 0)

    def unplug(self):
        self._server.terminate()
        self._server.wait()

    def say(self, path):
        subprocess.run(["paplay", f"--server=unix:{self.socket}", path], check=True)

    def listen(self, enough):
        """Until `enough` is true of the tenths of a second so far, each loud or not."""
        record = ["parec", f"--server=unix:{self.socket}", "-d", "room.monitor"]
        record += ["--channels=1", "--rate=8000", "--latency-msec=50"]
        with subprocess.Popen(record, stdout=subprocess.PIPE) as recorder:
            loud = []
            while not enough(loud) and len(loud) < 600:
                loud.append(np.abs(np.frombuffer(recorder.stdout.read(1600), "<i2")).max() > 500)
            recorder.terminate()
        assert enough(loud)


@pytest.fixture
def _foremost():
    """Sound cannot wait its turn on a busy machine. What the test starts inherits its priority."""
    usual = os.getpriority(os.PRIO_PROCESS, 0)
    with contextlib.suppress(PermissionError):
        os.setpriority(os.PRIO_PROCESS, 0, -15)
    yield
    os.setpriority(os.PRIO_PROCESS, 0, usual)


@pytest.fixture
def cards(monkeypatch, _foremost):
    if not (shutil.which("pulseaudio") and shutil.which("paplay")):
        parts.lacking("no virtual sound card: install pulseaudio-utils, pulseaudio and its plugin")
    with tempfile.TemporaryDirectory() as folder:  # a short path: a socket's is limited
        cards = {name: Card(folder, name) for name in ("speakerphone", "mixer")}
        with open(f"{folder}/asound.conf", "w") as file:
            file.writelines(f"pcm.{name} {card.alsa}\n" for name, card in cards.items())
            file.write(
                f"pcm.default {cards['speakerphone'].alsa}\n"
            )  # PortAudio aborts without one
        monkeypatch.setenv("ALSA_CONFIG_PATH", f"{folder}/asound.conf")
        monkeypatch.setenv("PULSE_LATENCY_MSEC", "200")  # rides out a busy machine
        monkeypatch.setenv("XDG_RUNTIME_DIR", folder)
        yield cards
        for card in cards.values():
            card.unplug()


class Game:
    def __init__(self, process, log):
        self.process, self.events, self._lines, self._log = process, [], queue.Queue(), log
        threading.Thread(target=self._read, daemon=True).start()

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)

    def type(self, line):
        print(line, file=self.process.stdin, flush=True)

    def until(self, name, patience=90):
        """The next event of this name, or about it."""
        while True:
            line = self._lines.get(timeout=patience)
            assert line, (self.process.wait(), self._log.read_text())
            self.events.append(event := json.loads(line))
            if name in (event["event"], event.get("about")):
                return event

    def insist(self, act, name):
        """A player who gets no answer says it again, and may then be heard twice."""
        for _ in range(5):
            act()
            with contextlib.suppress(queue.Empty):
                return self.until(name, patience=15)
        pytest.fail(f"no {name} in {self.events}")


@pytest.fixture
def play(cards, whisper, write):
    @contextlib.contextmanager
    def start(players, hearing):
        config = {"hearing": hearing | {"threads": 1}, "voice": {"loudspeaker": "speakerphone"}}
        options = ["--deck", write("deck.csv", DECK), "--no-shuffle", "--json"]
        options += ["--players", players, "--config", write("c.yaml", json.dumps(config))]
        command = [sys.executable, "-m", "voicegm", "play", "inicio", *options]
        # Not a pipe, which ALSA's complaints would fill, and the game would then stand still.
        log, pipes = write("log", ""), dict.fromkeys(("stdin", "stdout"), subprocess.PIPE)
        with (
            log.open("w") as errors,
            subprocess.Popen(command, text=True, stderr=errors, **pipes) as process,
        ):
            try:
                yield Game(process, log)
            finally:
                process.send_signal(signal.SIGINT)
                try:
                    code = process.wait(90)
                finally:
                    process.kill()
            assert code == 130 and "Traceback" not in log.read_text(), log.read_text()

    return start


@pytest.fixture
def record(synthesiser, tmp_path):
    def to_file(*words, gains=(1,)):
        sound = np.concatenate([np.pad(synthesiser.render(f"{word}."), 2000) for word in words])
        soundfile.write(path := tmp_path / f"{words[0]}.wav", np.outer(sound, gains), RATE)
        return path

    return to_file


def test_it_hears_a_claim_over_its_own_voice_and_never_hears_itself(play, cards, record):
    room, claim = cards["speakerphone"], record(*WORDS[:2])

    def interrupt():
        game.type("explique les règles")  # a minute of talk
        room.listen(lambda loud: sum(loud) > 30)
        room.say(claim)

    with play("Lola", {"microphone": "speakerphone"}) as game:
        game.until("board")
        assert game.insist(interrupt, "claim")["words"] == WORDS[:2]
        game.type("chut")
        game.type("qu'y a-t-il sur la table")  # words that it listens for, and that nobody has said
        assert WORDS[2] in game.until("table")["text"]
        room.listen(lambda loud: sum(loud) > 40 and not any(loud[-15:]))
        # Once this has been ruled on, all the sound before it has been heard.
        assert game.insist(lambda: room.say(record(*LAST)), "claim")["words"] == LAST
    # When the card drops sound, a word of the echo can slip through. It must never make a move.
    ruled = [event for event in game.events if event["event"] in ("claim", "refused")]
    assert {word for event in ruled for word in event["words"]} == {*WORDS[:2], *LAST}, ruled


def test_devices_that_are_unplugged_are_used_again_when_they_return(play, cards, record):
    claim = record(*WORDS[:2], gains=(0.2, 1))
    with play(
        "Lola,Pedro",
        {"microphones": {"Lola": "mixer#1", "Pedro": "mixer#2"}, "while_speaking": True},
    ) as game:
        game.until("board")
        for card in cards.values():
            card.unplug()
        game.until("microphone_lost")
        game.type("score")
        game.until("score")
        for card in cards.values():
            card.plug()
        game.until("microphone_back")
        assert game.insist(lambda: cards["mixer"].say(claim), "claim")["player"] == "Pedro"
        cards["speakerphone"].listen(lambda loud: game.type("score") or any(loud))


def test_a_served_table_borrows_the_computers_microphone_and_loudspeaker(
    cards, whisper, write, record
):
    config = {
        "hearing": {"microphone": "mixer", "while_speaking": True, "threads": 1},
        "voice": {"loudspeaker": "speakerphone"},
        "words": {"deck": str(write("deck.csv", DECK))},
    }
    server = Server("--no-https", "--config", write("c.yaml", json.dumps(config)))
    try:
        host, _ = server.table("Lola")
        server.ok(host, "devices", microphone=True, loudspeaker=True)
        server.ok(host, "start", game="inicio")
        cards["speakerphone"].listen(any)
        before, claim = len(server.said(host)), record(*WORDS[:2])

        def is_answered():
            cards["mixer"].say(claim)
            return any(word in str(server.said(host)[before:]).lower() for word in WORDS[:2])

        until(is_answered)
    finally:
        server.stop()
