"""A server of the `wyoming` package on this machine, whose answers a test chooses."""

import asyncio
import threading

from wyoming.server import AsyncEventHandler


class Served:
    def __init__(self, answer):
        """`answer` gets the events of a connection so far; it returns events, or raw bytes."""
        self.answer, self.requests, self.port = answer, [], 0
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()
        self.start()

    @property
    def address(self):
        return f"127.0.0.1:{self.port}"

    def start(self):
        self._server = self._run(asyncio.start_server(self._serve, "127.0.0.1", self.port))
        self.port = self._server.sockets[0].getsockname()[1]

    def stop(self):
        async def close():
            self._server.close()
            for task in (tasks := asyncio.all_tasks() - {asyncio.current_task()}):
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self._run(close())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    def _run(self, job):
        return asyncio.run_coroutine_threadsafe(job, self._loop).result()

    async def _serve(self, reader, writer):
        served, events = self, []
        self.requests.append(events)

        class Handler(AsyncEventHandler):
            async def handle_event(self, event):
                events.append(event)
                reply = served.answer(events)
                if isinstance(reply, bytes):
                    writer.write(reply)
                    await writer.drain()
                    return False
                for part in reply:
                    await self.write_event(part.event())
                return True

        try:
            await Handler(reader, writer).run()
        except (ConnectionError, asyncio.CancelledError):
            pass
        finally:
            writer.close()
