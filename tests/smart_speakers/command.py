"""The real command, in a process of its own, on this machine's loopback."""

import json
import os
import signal
import subprocess
import sys
import threading
import time
import urllib.request

PATIENCE = 60  # seconds: reached only by a test that fails
CONFIG = "version: 1\nhearing: {threads: 1}\nlinq: {target: 1}\nvoice: {rate: 400}\n"


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return found


class Command:
    def __init__(self, home, *arguments, config=CONFIG):
        home.mkdir(exist_ok=True)
        (settings := home / "settings.yaml").write_text(config)
        self.home, self._errors = home, home / "errors.txt"
        options = ["--host", "127.0.0.1", "--no-https", "--mute", "--json", "--config", settings]
        with self._errors.open("w") as errors:
            self._process = subprocess.Popen(
                [sys.executable, "-m", "tests.seeded", *map(str, [*arguments, *options])],
                env=os.environ | {"VOICEGM_HOME": str(home)},
                stdout=subprocess.PIPE,
                stderr=errors,
            )
        self.events = []
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        try:
            until(lambda: self.events or self._process.poll() is not None)
            assert self.events, self.err
        except BaseException:
            self._process.kill()
            raise
        self.first = self.events[0]
        return self

    def __exit__(self, *_):
        print(*self.events, self.err, sep="\n")  # shown if the test fails
        assert self.stop() == 130
        assert "Traceback" not in self.err, self.err

    @property
    def err(self):
        return self._errors.read_text()

    def all(self, name):
        return [event for event in list(self.events) if event["event"] == name]

    def stop(self, how=signal.SIGTERM):
        self._process.send_signal(how)
        try:
            return self._process.wait(20)
        finally:
            self._process.kill()
            self._reader.join()

    def post(self, path, token=None, **body):
        """As a phone does."""
        headers = {"Content-Type": "application/json"}
        headers |= {"Authorization": f"Bearer {token}"} if token else {}
        url = f"{self.first['url']}/api/{path}"
        request = urllib.request.Request(url, json.dumps(body).encode(), headers)
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with direct.open(request, timeout=PATIENCE) as response:
            return json.load(response)

    def _read(self):
        with self._process.stdout as lines:
            for line in lines:
                self.events.append(json.loads(line))
