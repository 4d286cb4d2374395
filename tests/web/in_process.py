"""The pages' routes in this process, for tests that script the recogniser or the voice."""

import asyncio
import queue
import threading
from contextlib import closing, contextmanager

import httpx
import numpy as np

from benchmarks.acoustics import level, trim
from tests.loop_thread import in_a_thread
from tests.web.server import Server, bearer
from voicegm.hearing.heard import RATE, Gathered, Reading
from voicegm.server.local_devices import LocalDevices
from voicegm.server.tables import Tables
from voicegm.system import network, pcm
from voicegm.web import server


class Scripted:
    """A recogniser that hears the next text of its `script` in each new utterance."""

    def __init__(self):
        self.script, self.decoded = [], []
        self.decoding, self.may_go_on = threading.Event(), threading.Event()
        self.may_go_on.set()

    def prepare(self, expected):
        pass

    def begin(self, expected):
        text = self.script.pop(0) if self.script else ""

        def decode(_):
            self.decoding.set()
            assert self.may_go_on.wait(60)
            self.decoded.append(text)
            return [Reading(tuple(text.split()), 0, 1.0)]

        return Gathered(decode)


def spoken(word, times=1, *, pause=0.7):
    """A real word, so that the voice detector opens, with a pause before and after each."""
    gap = np.zeros(int(RATE * pause), np.float32)
    return np.concatenate([gap, *[level(trim(word)), gap] * times])


class Pages(Server):
    def __init__(self, port, hall, loop, warnings):
        self.hall, self.loop, self.warnings = hall, loop, warnings
        self.url = f"http://127.0.0.1:{port}"
        self.http = httpx.Client(base_url=self.url, timeout=60, trust_env=False)

    def do(self, work):
        """Run a function on the tables' own thread."""

        async def run():
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result()

    def send(self, token, sound):
        path, raw = f"/api/listen?rate={RATE}", pcm.encode(sound)
        return self.http.post(path, content=raw, headers=bearer(token))

    def speak(self, token, sound):
        """Open a page's microphone for this sound, and wait until it has all been heard."""
        for start in range(0, len(sound), RATE):
            assert self.send(token, sound[start : start + RATE]).status_code == 200
        self.stop_listening(token)

    def stop_listening(self, token):
        assert self.send(token, np.zeros(0)).status_code == 200

    def lines(self, token, *wanted):
        past = self.first_message(token)["past"]
        return [line for line in past if {line["event"], line.get("about")} & {*wanted}]


@contextmanager
def pages(judges, config):
    started, warnings = queue.Queue(), []

    async def main():
        stop, warn = asyncio.Event(), warnings.append
        with (
            network.listen("127.0.0.1", 0, "--port") as plain,
            closing(Tables(judges, config, warn)) as hall,
            closing(LocalDevices(hall.workers, mute=False)) as computer,
        ):
            async with server.serving(hall, computer, plain, "127.0.0.1", warn, https=False):
                time = asyncio.create_task(hall.run())
                loop = asyncio.get_running_loop()
                started.put((Pages(plain.getsockname()[1], hall, loop, warnings), stop))
                await stop.wait()
                time.cancel()

    with in_a_thread(main, started) as running, closing(running.http):
        yield running
