"""The Wyoming port in this process, for tests that change a limit or script the recogniser."""

import asyncio
import queue
from contextlib import closing, contextmanager

from tests.loop_thread import in_a_thread
from voicegm.config import Config
from voicegm.server.tables import Tables
from voicegm.smart_speakers.access import Access
from voicegm.smart_speakers.home_assistant import service
from voicegm.system import network


def with_deck(deck):
    return Config.model_validate({"words": {"deck": deck}}, context=deck.parent)


class Served:
    def __init__(self, hall, port, loop, warnings):
        self.hall, self.port, self.loop, self.warnings = hall, port, loop, warnings

    def do(self, work):
        """On the hall's own thread."""

        async def run():
            return work()

        return asyncio.run_coroutine_threadsafe(run(), self.loop).result()


@contextmanager
def served(judges, config, allow=()):
    started, warnings = queue.Queue(), []

    async def main():
        listening, stop = network.listen("127.0.0.1", 0, "--wyoming"), asyncio.Event()
        with closing(Tables(judges, config, warnings.append)) as hall:
            async with service.serving(hall, listening, Access(allow), warnings.append):
                port = listening.getsockname()[1]
                started.put((Served(hall, port, asyncio.get_running_loop(), warnings), stop))
                await stop.wait()

    with in_a_thread(main, started) as running:
        yield running
