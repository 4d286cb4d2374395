"""The real Orca and Firefox on a virtual screen, and a player who knows only what Orca says.

Orca's speech goes to a stand-in for Speech Dispatcher, which keeps it as text.
"""

import html
import json
import re
import shutil
import socketserver
import subprocess
import tempfile
import threading
import time
from contextlib import ExitStack
from dataclasses import dataclass

import pytest

from tests import parts
from tests.smart_speakers.command import until
from tests.web.firefox import Firefox, running

_LETTERS_A_SECOND = 33  # 400 words a minute
_SETTLED = 0.5  # seconds without new speech, after which Orca has said all that it had
_PATIENCE = 90  # seconds
_FOCUS = r"\b(button|entry|(check|combo) box|link|content|panel|region|list|document web|tab)\b"
# The player never uses this: it is how the check knows what the page meant to announce.
_WITNESS = """() => {
  window.announced = [];
  new MutationObserver((changes) => announced.push(
    ...changes.flatMap((change) => [...change.addedNodes].map((node) => node.textContent))
  )).observe(document.querySelector("[aria-live]"), { childList: true, subtree: true });
}"""
_SETTINGS = """import orca.settings
orca.settings.enableKeyEcho = False
orca.settings.sayAllOnLoad = False
"""


@dataclass
class Said:
    text: str
    at: float
    kind: str = "speech"  # or "key", which the player pressed, or "stop", which silences Orca


def _letters(text):
    return re.sub(r"\W", "", text)


class _Speech(socketserver.StreamRequestHandler):
    """Answers Orca in SSIP, the protocol of Speech Dispatcher."""

    def handle(self):
        for line in self.rfile:
            command, reply = line.decode().upper().split(), "200 OK"
            if command[0] == "SPEAK":
                self.wfile.write(b"230 OK RECEIVING DATA\r\n")
                ssml = b"".join(iter(self.rfile.readline, b".\r\n")).decode()
                text = " ".join(html.unescape(re.sub("<[^>]*>", "", ssml)).split())
                self.server.log.append(Said(text, time.monotonic()))
                reply = f"225-{len(self.server.log)}\r\n225 OK MESSAGE QUEUED"
            elif command[0] in ("CANCEL", "STOP"):
                self.server.log.append(Said("", time.monotonic(), "stop"))
            elif command[0] in ("HISTORY", "GET"):
                reply = "200-1\r\n200 OK"
            self.wfile.write(f"{reply}\r\n".encode())


class Desktop(ExitStack):
    """A screen, a session bus and Orca, which are all its own."""

    def __init__(self):
        super().__init__()
        if not all(map(shutil.which, ("orca", "Xvfb", "xdotool", "openbox", "dbus-daemon"))):
            parts.lacking("no screen reader: install orca, xvfb, xdotool, openbox and dbus")
        self.log = []

    def open(self, url):
        folder = self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
        self.env = {
            "PATH": "/usr/bin:/bin",  # Orca needs the system's Python
            "LANG": "C.UTF-8",
            "HOME": folder,
            "XDG_RUNTIME_DIR": folder,
            "GNOME_ACCESSIBILITY": "1",
            "SPEECHD_ADDRESS": f"unix_socket:{folder}/speech",
        }
        speech = self.enter_context(
            socketserver.ThreadingUnixStreamServer(f"{folder}/speech", _Speech)
        )
        speech.log, speech.daemon_threads = self.log, True
        threading.Thread(target=speech.serve_forever, daemon=True).start()
        self.callback(speech.shutdown)
        self.env["DISPLAY"] = ":" + self._start("Xvfb", "-displayfd", "1", "-nolisten", "tcp")
        self.env["DBUS_SESSION_BUS_ADDRESS"] = self._start(
            "dbus-daemon", "--session", "--print-address"
        )
        with open(f"{folder}/orca-customizations.py", "w") as file:
            file.write(_SETTINGS)
        for command in (["openbox"], ["orca", "--user-prefs", folder]):
            self.enter_context(running(command, env=self.env))
        until(lambda: any(said.text for said in self.log))
        self.browser = self.enter_context(Firefox("about:logo", env=self.env))
        player = self.player = Player(self)
        player.hears("Finished loading")
        self.page = self.browser.first_page(url)
        self.page.shows("Rejoindre")
        player.hears("Finished loading [^.]*voicegm.*(heading level|blank)")
        self.page.run(_WITNESS)
        return player

    def check(self, lines=()):
        """Check that Orca has said each announcement once and whole, and among them these lines."""
        given = [*map(_letters, json.loads(self.page.run("() => JSON.stringify(announced)")))]
        said, cut, talking_until = [], [], 0.0
        for each in self.log:
            if each.kind == "key":
                talking_until = 0.0
            elif _letters(each.text) in given:
                said.append(_letters(each.text))
                talking_until = max(talking_until, each.at) + len(each.text) / _LETTERS_A_SECOND
            elif each.at < talking_until and (each.kind == "stop" or re.search(_FOCUS, each.text)):
                cut.append(each)  # Orca finishes its sentence first, but most readers do not
        transcript = self.player.transcript
        assert (said, cut, self.browser.faults) == (given, [], []), transcript
        rest = "".join(said)
        for line in lines:
            assert _letters(line) in rest, f"'{line}' was not said:\n{transcript}"
            rest = rest.partition(_letters(line))[2]

    def _start(self, *command):
        process = self.enter_context(running(command, env=self.env, stdout=subprocess.PIPE))
        return process.stdout.readline().decode().strip()


class Player:
    """A player listens to the end before each key, though the test does not wait for that."""

    def __init__(self, desktop):
        self._env, self.log, self._read = desktop.env, desktop.log, 0

    def hears(self, pattern):
        """Give all that Orca has said since the last time, once it holds the pattern."""
        deadline = time.monotonic() + _PATIENCE
        while not re.search(pattern, self._news()):
            if time.monotonic() > deadline:
                pytest.fail(f"Orca did not say '{pattern}':\n{self.transcript}")
            time.sleep(0.05)
        while time.monotonic() - self.log[-1].at < _SETTLED:
            time.sleep(0.05)
        text, self._read = self._news(), len(self.log)
        return text

    def press(self, key):
        self._send("key", key)

    def enter(self, text):
        self._send("type", text)
        time.sleep(_SETTLED)
        self.press("Return")

    def go_to(self, name, key="Tab"):
        for _ in range(60):
            if re.search(name, self.focus):
                return
            self.press(key)
            self.hears(_FOCUS)
        pytest.fail(f"the keyboard does not reach '{name}':\n{self.transcript}")

    def do(self, name, key="Return", *, by="Tab"):
        self.go_to(name, by)
        self.press(key)

    @property
    def focus(self):
        """Give the control that Orca has last named."""
        texts = [said.text for said in self.log if said.kind == "speech"]
        last = max((n for n, text in enumerate(texts) if re.search(_FOCUS, text)), default=0)
        return " ".join(texts[last - ("radio button" in texts[last]) : last + 1])

    @property
    def transcript(self):
        marks, first = {"speech": "  ", "key": "> "}, self.log[0].at
        shown = (said for said in self.log if said.kind in marks)
        return "\n".join(f"{s.at - first:6.2f} {marks[s.kind]}{s.text}" for s in shown)

    def _news(self):
        return " ".join(said.text for said in self.log[self._read :] if said.kind == "speech")

    def _send(self, how, keys):
        self.log.append(Said(keys, time.monotonic(), "key"))
        self._read = len(self.log)
        subprocess.run(["xdotool", how, "--delay", "100", keys], env=self._env, check=True)
