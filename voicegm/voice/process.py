"""A speech engine in a process of its own, which is killed if it hangs."""

import contextlib
import json
import subprocess
import sys
import tempfile
import threading
from collections.abc import Mapping
from pathlib import Path

import numpy as np
import soundfile

from voicegm.errors import VoicegmError
from voicegm.voice.speech import Sound, as_text, tidied

_WORKER = Path(__file__).with_name("worker.py")
_TIMEOUT = 10.0  # seconds, for an engine as light as the system's
_CHARACTERS = 400  # each of these many earns the timeout once more


class Process:
    """The process starts on first use, and again after `close` or a failure. Callers take turns."""

    def __init__(self, slowness: float = 1.0) -> None:
        self._slowness = slowness
        self._child: subprocess.Popen[str] | None = None
        self._turn = threading.Lock()
        self._closings = 0

    def render(self, text: str, settings: Mapping[str, object]) -> Sound:
        if not (text := as_text(text)):
            return np.zeros(0, np.float32)
        closings = self._closings
        with self._turn:
            try:
                return self._render(text, settings)
            except VoicegmError:  # pyttsx3's threads race now and then; a new process starts clean
                self._stop()
                if self._closings != closings:
                    raise
                return self._render(text, settings)

    def close(self) -> None:
        self._closings += 1
        if child := self._child:
            child.kill()  # which frees whoever is waiting for it
        with self._turn:
            self._stop()

    def _render(self, text: str, settings: Mapping[str, object]) -> Sound:
        timeout = _TIMEOUT * self._slowness * (1 + len(text) / _CHARACTERS)
        try:
            # The folder is private and short-lived: the text may be a password.
            with tempfile.TemporaryDirectory(prefix="voicegm-") as folder:
                path = Path(folder) / "line.wav"
                self._ask({**settings, "text": text, "path": str(path)}, timeout)
                samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
        except soundfile.SoundFileError as error:
            raise VoicegmError("the voice wrote no sound") from error
        except OSError as error:
            raise VoicegmError(f"the voice cannot run ({error})") from error
        return tidied(samples[:, 0], rate)

    def _ask(self, request: Mapping[str, object], timeout: float) -> None:
        child = self._child = self._child or _start()
        assert child.stdin and child.stdout
        watchdog = threading.Timer(timeout, child.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            print(json.dumps(request), file=child.stdin, flush=True)
            answer = json.loads(child.stdout.readline())
        except (OSError, ValueError) as error:
            self._stop()
            raise VoicegmError("the voice stopped answering") from error
        finally:
            watchdog.cancel()
        if "error" in answer:
            raise VoicegmError(answer["error"])

    def _stop(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            with contextlib.suppress(OSError, ValueError, subprocess.TimeoutExpired):
                child.communicate(timeout=2)


def _start() -> "subprocess.Popen[str]":
    return subprocess.Popen(
        [sys.executable, "-P", str(_WORKER)],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
    )
