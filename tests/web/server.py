"""The real command in a process of its own, and a client of its routes."""

import json
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

import httpx


class Server:
    def __init__(self, *options, env=None):
        self.options, self.env, self.port = [str(option) for option in options], env, 0
        self.errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        self.start()
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def start(self):
        where = ["--host", "127.0.0.1", "--port", str(self.port)]
        command = [sys.executable, "-m", "tests.seeded", "serve", *where, "--json", *self.options]
        self.process = subprocess.Popen(
            command, stdout=subprocess.PIPE, stderr=self.errors, text=True, env=self.env
        )
        first = self.process.stdout.readline()
        assert first, self.log
        self.hello = json.loads(first)
        self.url = self.hello["url"]
        self.port = int(self.url.rpartition(":")[2])

    @property
    def log(self):
        self.errors.seek(0)
        return self.errors.read()

    def stop(self, how=signal.SIGINT):
        self.process.send_signal(how)
        self.process.communicate(timeout=20)
        assert "Traceback" not in self.log
        return self.process.returncode

    def post(self, token, path, /, **body):
        return self.http.post(f"/api/{path}", json=body, headers=bearer(token))

    def ok(self, token, path, /, **body):
        response = self.post(token, path, **body)
        assert response.status_code == 200, response.text
        return response.json()

    def act(self, token, intent, **slots):
        return self.post(token, "act", intent=intent, **slots)

    def table(self, *names):
        """The host's token, and each player's."""
        opened = self.ok(None, "tables")
        seats = {name: self.ok(None, "join", code=opened["code"], name=name) for name in names}
        return opened["token"], {name: seat["token"] for name, seat in seats.items()}

    def playing(self, token, text):
        """Have a page play this for a minute. Sound that is sent at once is dated back into it."""
        self.ok(token, "playing", text=text, seconds=60)
        time.sleep(1.5)

    @contextmanager
    def events(self, token):
        with self.http.stream("GET", "/api/events", headers=bearer(token)) as stream:
            lines = (line.removeprefix("data: ") for line in stream.iter_lines())
            yield filter(None, map(json.loads, filter(None, lines)))

    def first_message(self, token):
        with self.events(token) as events:
            return next(events)

    def view(self, token):
        return self.first_message(token)["view"]

    def said(self, token):
        return [line["text"] for line in self.first_message(token)["past"] if line["text"]]


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}
