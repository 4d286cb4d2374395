"""Times `Understanding.actions`, which turns a line into actions during a game.

Each case has a new game, so its time includes whatever a game builds for its first sentence.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from unittest import mock

from voicegm.dialogue.understanding import Understanding
from voicegm.dialogue.understanding.learnt import reader


@contextmanager
def noting(milliseconds: list[float]) -> Iterator[None]:
    """Add to `milliseconds` the time of each call that is made meanwhile."""
    actions = Understanding.actions

    def timed(*arguments):
        reader.read.cache_clear()  # a line that has been read before would cost nothing
        began = time.perf_counter()
        found = actions(*arguments)
        milliseconds.append((time.perf_counter() - began) * 1e3)
        return found

    with mock.patch.object(Understanding, "actions", timed):
        yield
