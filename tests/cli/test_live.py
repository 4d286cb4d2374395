"""A live game through sounddevice, on a virtual microphone that hears the loudspeaker."""

import json
import os
import queue
import shutil
import signal
import subprocess
import sys
import tempfile
import threading
import time

import numpy as np
import pytest
import soundfile

from voicegm.voice.synthesiser import RATE

pytestmark = pytest.mark.skipif(
    not (shutil.which("pulseaudio") and shutil.which("paplay")),
    reason="no virtual sound card: install pulseaudio, pulseaudio-utils and libasound2-plugins",
)


@pytest.fixture
def room():
    with tempfile.TemporaryDirectory() as folder:  # a short path: a socket's is limited
        socket = f"{folder}/socket"
        with open(f"{folder}/asound.conf", "w") as file:
            file.write("pcm.!default { type pulse }\n")
        environment = os.environ | {"PULSE_SERVER": f"unix:{socket}", "XDG_RUNTIME_DIR": folder}
        environment["ALSA_CONFIG_PATH"] = f"{folder}/asound.conf"
        modules = [
            "module-null-sink sink_name=room rate=48000 norewinds=1",
            f"module-native-protocol-unix socket={socket} auth-anonymous=1",
        ]
        command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
        with subprocess.Popen(
            command, env=environment | {"HOME": folder}, stderr=subprocess.DEVNULL
        ) as server:
            for _ in range(100):
                time.sleep(0.1 * (not os.path.exists(socket)))
            yield environment
            server.terminate()


def test_it_hears_a_claim_answers_aloud_and_never_hears_itself(
    room, whisper, synthesiser, write, tmp_path
):
    words = ["chocolat", "chaussure", "musique", "fourchette", "tambour", "voiture"] * 2
    deck = write("deck.csv", "card,words\n" + "\n".join(f"{i},{w}" for i, w in enumerate(words)))
    claim = tmp_path / "claim.wav"
    sound = np.concatenate([np.pad(synthesiser.render(f"{word}."), 2000) for word in words[:2]])
    soundfile.write(claim, sound, RATE)
    options = ["--players", "Lola", "--deck", deck, "--no-shuffle", "--json"]
    command = [sys.executable, "-m", "voicegm", "play", "inicio", *options]
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    lines, events = queue.Queue(), []

    def until(name):
        while not events or events[-1]["event"] != name:
            events.append(json.loads(lines.get(timeout=60)))

    def let_it_speak():
        """Listens to the room until its voice has come and gone."""
        record = ["parec", "-d", "room.monitor", "--channels=1", "--rate=8000", "--latency-msec=50"]
        with subprocess.Popen(record, env=room, stdout=subprocess.PIPE) as recorder:
            loud = []
            while not (sum(loud) > 10 and not any(loud[-15:])) and len(loud) < 600:
                loud.append(np.abs(np.frombuffer(recorder.stdout.read(1600), "<i2")).max() > 500)
            recorder.terminate()
        assert sum(loud) > 10

    with subprocess.Popen(command, env=room, text=True, **pipes) as game:
        try:
            threading.Thread(target=lambda: [*map(lines.put, game.stdout)], daemon=True).start()
            until("board")
            let_it_speak()
            subprocess.run(["paplay", claim], env=room, check=True)
            until("claim")
            let_it_speak()
        finally:
            game.send_signal(signal.SIGINT)
        assert game.wait(20) == 130
        assert "Traceback" not in game.stderr.read()
    events += [json.loads(lines.get()) for _ in range(lines.qsize())]
    heard = [word for event in events if event["event"] == "heard" for word in event["words"]]
    assert heard == words[:2]
    assert [event["event"] for event in events].count("heard") <= 2
