"""A full disk under the sound or the output gives one message. /dev/full is such a disk."""

import os
import subprocess
import sys

import pytest
import soundfile

pytestmark = pytest.mark.skipif(not os.path.exists("/dev/full"), reason="Linux's /dev/full")

PLAY = "play linq --players A,B,C,D --typed --json"


def run(command, **streams):
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
    arguments = [sys.executable, "-m", "voicegm", *command.split()]
    buffered = os.environ | {"PYTHONUNBUFFERED": ""}
    return subprocess.run(
        arguments, env=buffered, input="aide\n", text=True, check=False, **streams
    )


@pytest.mark.parametrize("command", [f"{PLAY} --mute", "models", "--help"])
def test_redirected_output_ends_on_one_message(command):
    with open("/dev/full", "w") as full:
        done = run(command, stdout=full)
    assert done.returncode == 2 and "Traceback" not in done.stderr and "ignored" not in done.stderr
    assert done.stderr.endswith("voicegm: cannot write the output: No space left on device\n")


def test_with_no_room_for_the_message_either_the_status_tells():
    with open("/dev/full", "w") as full:
        assert run("models", stdout=full, stderr=full).returncode == 2


def test_the_game_goes_on_without_its_sound_file(synthesiser):
    done = run(f"{PLAY} --voice-out /dev/full")
    assert done.returncode == 0 and '"about": "help"' in done.stdout
    assert done.stderr.count("cannot write /dev/full: No space left on device") == 1
    assert "Traceback" not in done.stderr and "ignored" not in done.stderr


def test_a_file_that_runs_out_of_room_keeps_what_was_said(synthesiser, tmp_path):
    import resource

    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (300_000, 300_000))

    done = run(f"{PLAY} --voice-out {tmp_path}/a.wav", preexec_fn=limit)
    assert done.returncode == 0 and "a.wav: File too large" in done.stderr
    assert "Traceback" not in done.stderr and soundfile.info(tmp_path / "a.wav").duration > 3
