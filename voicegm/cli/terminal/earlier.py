"""The lines that were told, for a player who steps back through them."""

from collections import deque

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line

_KEPT = 60


class Earlier:
    def __init__(self, book: Phrasebook) -> None:
        self._book = book
        self._texts: deque[str] = deque(maxlen=_KEPT)
        self._back = 0  # how many lines before the present

    def keep(self, line: Line) -> None:
        """A secret is never kept, nor is an opaque card."""
        if line.text and line.to is None and not line.fleeting:
            self._texts.append(line.text)
            self._back = 0

    def step(self, by: int) -> Line:
        back = self._back - by
        if not 1 <= back <= len(self._texts):
            return self._book.say("no_earlier" if by < 0 else "no_later")
        self._back = back
        return Line("say", self._texts[-back], {"about": "earlier"})
