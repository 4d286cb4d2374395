"""All the tables of one server."""

import asyncio
import logging
import secrets
import time
from collections.abc import Callable
from contextlib import suppress

from voicegm.config import Config
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import Busy, VoicegmError
from voicegm.server import seats, table_file
from voicegm.server.seats import Refusal
from voicegm.server.served_table import ServedTable
from voicegm.server.table_file import Stored
from voicegm.server.workers import Workers
from voicegm.words.judges import Judges

MOST_OPEN = 50  # tables in use at once
_MOST_KEPT = 500  # past it, the table that was left longest ago is forgotten; its games stay saved
_TICK = 0.1  # seconds


class Tables:
    def __init__(self, judges: Judges, config: Config, warn: Callable[[str], None]) -> None:
        self.judges, self.config, self._warn = judges, config, warn
        self.workers = Workers(config, warn)
        self.address: str | None = None  # of the pages, as phones should type it
        self._book = Phrasebook(judges.lang, "set-up")
        self._open: dict[str, ServedTable] = {}
        self._closed: dict[str, Stored] = {}  # the oldest first
        for path in sorted(table_file.folder().glob("*.json"), key=lambda p: p.stat().st_mtime):
            try:
                table = table_file.read(path)
            except VoicegmError as error:
                warn(str(error))
                continue
            if table.lang == judges.lang:
                self._closed[table.code] = table

    def create(self) -> tuple[ServedTable, str]:
        """Open a table for a shared screen, and give its host's token."""
        code = self._new_code()
        token = seats.new_token(code)
        return self._enter(self._blank(code, host=table_file.digest(token))), token

    def of_device(self, device: str) -> ServedTable:
        """Give a smart speaker's table, which is made when it is first heard from."""
        known = next((table for table in self._tables() if table.device == device), None)
        return self._enter(known or self._blank(self._new_code(), device=device))

    def by_code(self, code: str) -> ServedTable:
        return self._enter(self._stored(code, "wrong_code"))

    def by_token(self, token: str) -> tuple[ServedTable, str | None]:
        """Give a token's table, and the player that it seats, or None for the host."""
        table = self._stored(token.partition(".")[0], "no_seat")
        player = seats.holder(table, token)
        return self._enter(table), player

    async def run(self) -> None:
        """Keep the tables' time, until it is cancelled."""
        last = time.monotonic()
        while True:
            await asyncio.sleep(_TICK)
            seconds, last = time.monotonic() - last, time.monotonic()
            for served in list(self._open.values()):
                try:
                    # A longer gap means that the machine was asleep.
                    served.sound.keep_time(min(seconds, 2.0))
                except Exception:  # one table's fault must not stop the others' time
                    logging.exception("table %s", served.code)

    def close(self) -> None:
        for served in self._open.values():
            served.close()
        self.workers.close()

    def _tables(self) -> list[Stored]:
        return [*(served.stored for served in self._open.values()), *self._closed.values()]

    def _stored(self, code: str, refusal: str) -> Stored:
        if code not in self._open and code not in self._closed:
            raise Refusal(refusal)
        return self._open[code].stored if code in self._open else self._closed[code]

    def _blank(self, code: str, *, host: str | None = None, device: str | None = None) -> Stored:
        return Stored(code=code, lang=self.config.lang, host=host, device=device)

    def _new_code(self) -> str:
        while len(self._closed) >= _MOST_KEPT:
            with suppress(OSError):
                self._closed.pop(next(iter(self._closed))).path.unlink()
        while True:
            code = str(100_000 + secrets.randbelow(900_000))
            if code not in self._open and not self._blank(code).path.exists():
                return code

    def _enter(self, table: Stored) -> ServedTable:
        if table.code not in self._open:
            self._make_room()
            try:
                served = self._served(table)
            except Busy as error:
                raise Refusal("game_elsewhere") from error
            except VoicegmError as error:
                self._warn(f"{error}. Table {table.code} goes on without that game.")
                served = self._served(table.model_copy(update={"game": None}))
            self._open[table.code] = served
            self._closed.pop(table.code, None)
        return self._open[table.code]

    def _served(self, table: Stored) -> ServedTable:
        return ServedTable(table, self.judges, self.config, self.workers, self._invitation)

    def _make_room(self) -> None:
        if len(self._open) < MOST_OPEN:
            return
        left = [served for served in self._open.values() if not served.attended]
        if not left:
            raise Refusal("hall_full")
        served = self._open.pop(min(left, key=lambda served: served.active).code)
        served.close()
        self._closed[served.code] = served.stored

    def _invitation(self, code: str) -> str:
        if self.address is None:
            return self._book.text("no_invitation")
        return self._book.text("invitation", address=self.address, code=" ".join(code))
