"""A table's changes as server-sent events, which phones keep where they refuse a WebSocket."""

import asyncio
import json
import math
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from typing import Any

from starlette.requests import Request
from starlette.responses import Response, StreamingResponse

from voicegm.server.served_table import Told
from voicegm.server.table_file import digest
from voicegm.web import limits
from voicegm.web.requests import Caller, caller

_HEARTBEAT = 10.0  # seconds
_MOST_BEHIND = 500  # lines: a page that takes none is dropped, and catches up when it returns
# A line's other fields are for the organiser: a board's name its opaque cards.
_FIELDS = {
    "heard": ("words", "status", "speaker"),
    "glimpse": ("piles", "cards"),
    "claim": ("player", "piles", "special"),
    "bonus": ("player", "source"),
    "cue": ("sentence", "seconds"),
    "refused": ("reason",),
    "question": ("about",),
    "say": ("about",),
    "turn": ("player",),
    "board": ("fresh",),
    "aside": ("player", "note"),
    "own_manner": ("player", "intent"),
}


class Stream:
    def __init__(self, who: Caller, last_seen: float) -> None:
        """A fleeting line is given again only if it came after the `last_seen` of this page."""
        self._who, self._digest, self._last_seen = who, digest(who.token), last_seen
        self._lines: list[Told] = []
        self._changed = asyncio.Event()
        self._ended = False

    def __call__(self, lines: Sequence[Told]) -> None:
        self._lines += lines
        self._changed.set()
        if len(self._lines) > _MOST_BEHIND:
            self.end()

    def end(self) -> None:
        self._ended = True
        self._who.served.watchers.discard(self)
        self._changed.set()

    async def messages(self, streams: dict["Stream", str]) -> AsyncIterator[str]:
        served = self._who.served
        for older in [s for s in streams if streams[s] == self._digest][: 1 - limits.STREAMS]:
            older.end()
        streams[self] = self._digest
        served.watchers.add(self)
        served.count_screens(screens := int(self._who.player is None))
        try:
            served.refresh()
            past = [_line(t) for t in served.log if not t.line.fleeting or t.id > self._last_seen]
            yield _event({"you": self._who.player, "view": served.view, "past": past})
            while True:
                with suppress(TimeoutError):
                    await asyncio.wait_for(self._changed.wait(), _HEARTBEAT)
                if self._ended or not self._is_seated():
                    return
                changed, lines, self._lines = self._changed.is_set(), self._lines, []
                self._changed.clear()
                fresh = [_line(told) | {"pieces": served.pieces(told.line)} for told in lines]
                yield _event({"view": served.view, "lines": fresh} if changed else {})
        finally:
            self.end()
            served.count_screens(-screens)
            del streams[self]

    def _is_seated(self) -> bool:
        player = self._who.player
        return player is None or self._who.served.seating.seats.get(player) == self._digest


async def events(request: Request) -> Response:
    given = request.headers.get("last-event-id", "")
    last_seen = float(given) if given.isascii() and given.isdigit() else math.inf
    messages = Stream(caller(request), last_seen).messages(request.app.state.streams)
    return StreamingResponse(messages, media_type="text/event-stream")


def _line(told: Told) -> dict[str, Any]:
    line = told.line
    fields = {key: line.fields.get(key) for key in _FIELDS.get(line.event, ())}
    fields |= {"speech": line.spoken} if line.speech is not None else {}
    fields |= {"outdates": line.outdates} if line.outdates else {}
    return {"id": told.id, "event": line.event, "text": line.text, "sound": line.sound, **fields}


def _event(message: dict[str, Any]) -> str:
    return f"data: {json.dumps(message, separators=(',', ':'))}\n\n"
