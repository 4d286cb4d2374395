"""Debian's Firefox. Playwright drives only a build of its own, so this speaks WebDriver BiDi."""

import json
import re
import shutil
import subprocess
import tempfile
import time
from contextlib import ExitStack, contextmanager
from itertools import count
from pathlib import Path

from websockets.sync.client import connect

from tests import parts
from tests.smart_speakers.command import until

_PREFERENCES = {
    "media.navigator.permission.disabled": True,  # the microphone is granted without a prompt
    "focusmanager.testmode": False,
    "ui.prefersReducedMotion": 1,  # with no graphics card, animations starve all else
    "network.dns.disabled": True,  # it does not call its makers
}
_NAME = """(node) => node.ariaLabel ?? (node.labels?.[0] ?? node).textContent"""


@contextmanager
def running(command, **options):
    """Run a program until the block ends."""
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, **quiet | options) as process:
        try:
            yield process
        finally:
            process.terminate()
            try:
                process.wait(10)
            except subprocess.TimeoutExpired:
                process.kill()


class Firefox(ExitStack):
    def __init__(self, *arguments, env=None):
        super().__init__()
        if not (program := shutil.which("firefox-esr") or shutil.which("firefox")):
            parts.lacking("no Firefox: install firefox-esr")
        profile = Path(self.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True)))
        lines = (f"user_pref({json.dumps(k)}, {json.dumps(v)});\n" for k, v in _PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        command = [program, "--profile", profile, "--remote-debugging-port", "0", *arguments]
        self.enter_context(running(command, env=env))
        found = profile / "WebDriverBiDiServer.json"
        until(lambda: found.exists() and found.read_text().endswith("}"))
        address = "ws://127.0.0.1:{ws_port}/session".format(**json.loads(found.read_text()))
        self._socket = self.enter_context(connect(address, proxy=None, max_size=None))
        self._ids, self.faults = count(), []
        wanted = {"acceptInsecureCerts": True, "unhandledPromptBehavior": {"default": "accept"}}
        self.send("session.new", capabilities={"alwaysMatch": wanted})
        self.send("session.subscribe", events=["log.entryAdded"])

    def send(self, method, **params):
        sent = next(self._ids)
        self._socket.send(json.dumps({"id": sent, "method": method, "params": params}))
        while (message := json.loads(self._socket.recv(90))).get("id") != sent:
            if message["params"]["type"] == "javascript" and message["params"]["level"] == "error":
                self.faults.append(message["params"]["text"])
        assert message["type"] == "success", message
        return message["result"]

    def first_page(self, url):
        """Open a page in the window that Firefox started with."""
        context = self.send("browsingContext.getTree")["contexts"][0]["context"]
        self.send("browsingContext.navigate", context=context, url=url, wait="complete")
        return Page(self, context)

    def page(self, url, width=390, height=800):
        """Open a page in a window of its own, which shares no storage with the others."""
        user = self.send("browser.createUserContext")
        context = self.send("browsingContext.create", type="window", **user)["context"]
        size = {"width": width, "height": height}
        self.send("browsingContext.setViewport", context=context, viewport=size)
        self.send("browsingContext.navigate", context=context, url=url, wait="complete")
        return Page(self, context)


class Page:
    """Its controls are found by their role and their name."""

    def __init__(self, browser, context):
        self._browser, self._context = browser, context

    def run(self, function, *nodes):
        done = self._browser.send(
            "script.callFunction",
            functionDeclaration=function,
            arguments=nodes,
            target={"context": self._context},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return done["result"].get("value")

    @property
    def text(self):
        return self.run("() => document.body.innerText").replace("\xa0", " ")

    def shows(self, pattern):
        found = self.comes_to_show(pattern, 60)
        assert found, f"'{pattern}' is not in: {self.text}"
        return found

    def comes_to_show(self, pattern, seconds):
        deadline = time.monotonic() + seconds
        while not (found := re.search(pattern, self.text)) and time.monotonic() < deadline:
            time.sleep(0.1)
        return found

    def look_for(self, role, name):
        locator = {"type": "accessibility", "value": {"role": role}}
        found = self._browser.send(
            "browsingContext.locateNodes", context=self._context, locator=locator
        )
        nodes = ({"sharedId": node["sharedId"]} for node in found["nodes"])
        named = (n for n in nodes if re.search(name, self.run(_NAME, n).replace("\xa0", " ")))
        return next(named, None)

    def press(self, name, role="button"):
        self.hold(name, role)
        self.let_go()

    def hold(self, name, role="button"):
        node = until(lambda: self.look_for(role, name))
        self.run("(node) => node.scrollIntoView({ block: 'center', behavior: 'instant' })", node)
        over = {"origin": {"type": "element", "element": node}, "x": 0, "y": 0}
        self._act("pointer", {"type": "pointerMove", **over}, {"type": "pointerDown", "button": 0})

    def let_go(self):
        self._act("pointer", {"type": "pointerUp", "button": 0})

    def enter(self, name, text):
        self.press(name, "textbox")
        keys = [*text, "\ue007"]  # the last is Enter
        self._act("key", *({"type": t, "value": key} for key in keys for t in ("keyDown", "keyUp")))

    def _act(self, device, *steps):
        actions = [{"type": device, "id": device, "actions": steps}]
        self._browser.send("input.performActions", context=self._context, actions=actions)
