"""Ctrl-C, or a service manager's SIGTERM, in a real process with a real voice."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="process groups")


@pytest.mark.parametrize(
    ("send", "number"),
    [("killpg", signal.SIGINT), ("kill", signal.SIGTERM)],
    ids=["Ctrl-C", "SIGTERM"],
)
def test_it_saves_and_leaves_no_process_behind(send, number, synthesiser, typed, deck, tmp_path):
    options = ["--players", "Lola", "--deck", deck, "--no-shuffle", "--typed", "--json"]
    voice = tmp_path / "voice.wav"
    with subprocess.Popen(
        [sys.executable, "-m", "voicegm", "play", "inicio", *options, "--voice-out", voice],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as game:
        try:
            game.stdin.write(b"Lola: pattes pomme\n")
            game.stdin.flush()
            assert any(b'"event": "claim"' in line for line in game.stdout)
            while voice.stat().st_size < 1000:  # until the voice's own process has spoken
                with pytest.raises(subprocess.TimeoutExpired):
                    game.wait(0.05)
            getattr(os, send)(game.pid, number)
            assert game.wait(60) == 130
            with pytest.raises(ProcessLookupError):
                os.killpg(game.pid, 0)
            assert b"Traceback" not in game.stderr.read()
        finally:
            with suppress(ProcessLookupError):
                os.killpg(game.pid, signal.SIGKILL)
    assert typed("resume").last("score")["scores"] == {"Lola": 2}
