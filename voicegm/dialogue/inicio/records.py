"""The co-operative mode's table of records."""

from collections.abc import Sequence

from voicegm.dialogue.inicio.announce import Announcer
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.games.base import Event
from voicegm.games.inicio.events import ClockStopped
from voicegm.games.inicio.state import Setup
from voicegm.words.memory import Memory, Record

_TOLD = 3


class Records:
    """Times compete only under the same variants and with as many cards."""

    def __init__(
        self, book: Phrasebook, memory: Memory, announcer: Announcer, setup: Setup
    ) -> None:
        self._book, self._memory, self._announcer = book, memory, announcer
        self._players = setup.players
        size = [f"{len(setup.cards)} cards"] if setup.cards else []
        self._category = ", ".join([*setup.variants, *size])

    def note(self, game: str, told: Sequence[Event]) -> Line | None:
        self._memory.set_record(game, None)
        seconds = next((event.seconds for event in told if isinstance(event, ClockStopped)), None)
        if seconds is None:
            return None
        best = self._ranked()[:1]
        record = Record(category=self._category, players=self._players, seconds=seconds)
        self._memory.set_record(game, record)
        new = not best or seconds < best[0].seconds
        time = self._announcer.duration(seconds if new else best[0].seconds)
        text = self._book.text("new_record" if new else "record_stands", time=time)
        return Line("record", text, {"new": new, "seconds": seconds})

    def tell(self) -> Line:
        each = [
            self._book.text(
                "one_record",
                time=self._announcer.duration(record.seconds),
                players=self._book.listing(record.players),
            )
            for record in self._ranked()[:_TOLD]
        ]
        return Line("say", " ".join(each) or self._book.text("no_record"), {"about": "records"})

    def best(self) -> list[dict[str, object]]:
        return [{"seconds": r.seconds, "players": r.players} for r in self._ranked()[:_TOLD]]

    def _ranked(self) -> list[Record]:
        return [record for record in self._memory.records() if record.category == self._category]
