"""Text to samples, through pyttsx3 in a process that can be killed."""

import contextlib
import json
import re
import subprocess
import sys
import tempfile
import threading
from pathlib import Path

import numpy as np
import soundfile
import soxr
from numpy.typing import NDArray

from voicegm.errors import VoicegmError

RATE = 22_050
Sound = NDArray[np.float32]

_TIMEOUT = 10.0
_MARKUP = re.compile(r"[<>\[\]«»“”\x00-\x1f]")  # SAPI obeys <tags>; macOS and espeak, [[these]]


class Synthesiser:
    """One caller at a time."""

    def __init__(self, lang: str, voice: str | None = None, rate: int = 165) -> None:
        self._settings = {"lang": lang, "voice": voice, "rate": rate}
        self._process: subprocess.Popen[str] | None = None

    def render(self, text: str) -> Sound:
        try:
            return self._render(text)
        except VoicegmError:  # pyttsx3's threads race now and then; a new process starts clean
            self.close()
            return self._render(text)

    def _render(self, text: str) -> Sound:
        # The folder is private and short-lived: the text may be a password.
        with tempfile.TemporaryDirectory(prefix="voicegm-") as folder:
            path = Path(folder) / "line.wav"
            self._ask({**self._settings, "text": _MARKUP.sub(" ", text), "path": str(path)})
            try:
                samples, rate = soundfile.read(path, dtype="float32", always_2d=True)
            except soundfile.SoundFileError as error:
                raise VoicegmError("the voice wrote no sound") from error
        (loud,) = np.nonzero(np.abs(samples[:, 0]) > 0.003)
        if not len(loud):
            raise VoicegmError("the voice wrote no sound")
        return np.asarray(soxr.resample(samples[loud[0] : loud[-1] + 1, 0], rate, RATE), np.float32)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with contextlib.suppress(OSError, ValueError):
                process.communicate()

    def _start(self) -> "subprocess.Popen[str]":
        return subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )

    def _ask(self, request: dict[str, object]) -> None:
        process = self._process = self._process or self._start()
        assert process.stdin and process.stdout
        watchdog = threading.Timer(_TIMEOUT, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            print(json.dumps(request), file=process.stdin, flush=True)
            answer = json.loads(process.stdout.readline())
        except (OSError, ValueError) as error:
            self.close()
            raise VoicegmError("the voice stopped answering") from error
        finally:
            watchdog.cancel()
        if "espeak" in answer.get("error", "").lower():
            raise VoicegmError(
                "espeak-ng is missing; on Debian or Ubuntu: sudo apt install espeak-ng"
            )
        if "error" in answer:
            raise VoicegmError(answer["error"])
