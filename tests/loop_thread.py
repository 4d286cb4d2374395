"""Runs a server's event loop beside a test."""

import asyncio
import threading
from contextlib import contextmanager


@contextmanager
def in_a_thread(main, started):
    """Give what `main` puts in the queue `started`, beside the event that later stops it."""
    thread = threading.Thread(target=lambda: asyncio.run(main()), daemon=True)
    thread.start()
    running, stop = started.get(timeout=60)
    try:
        yield running
    finally:
        running.loop.call_soon_threadsafe(stop.set)
        thread.join()
