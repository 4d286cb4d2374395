"""`voicegm party`."""

import asyncio
import sys
from argparse import Namespace
from contextlib import suppress
from dataclasses import replace
from typing import Any

from voicegm.cli.commands import serve
from voicegm.cli.common import report, settings, warn
from voicegm.cli.terminal.screen import Screen, show_json
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.server.seats import Refusal
from voicegm.server.tables import Tables
from voicegm.smart_speakers.satellites import discovery
from voicegm.smart_speakers.satellites.address import Address, address
from voicegm.smart_speakers.satellites.party import Party
from voicegm.smart_speakers.satellites.speech_urls import SpeechUrls
from voicegm.system import network
from voicegm.system.printable import printable


def party(args: Namespace) -> None:
    config = settings(args)
    addresses = [*map(address, args.satellite), *(address(at, "esphome") for at in args.esphome)]
    if not addresses:
        print("voicegm: looking for an ESPHome voice device.", file=sys.stderr, flush=True)
        addresses = [asyncio.run(discovery.find())]
    try:
        pages = serve.listen(args)
    except VoicegmError:
        if args.port is not None:
            raise
        pages = network.listen(args.host, 0, "--host")  # phones are told the address anyway
    subtitles, urls = Subtitles(as_json=args.json), SpeechUrls(pages)

    async def front(hall: Tables, fields: dict[str, Any]) -> None:
        try:
            table = Party(hall, addresses, urls, subtitles.show, subtitles.status, warn)
        except Refusal as error:
            raise VoicegmError("another voicegm is playing this satellite's game") from error
        await table.served.sound.prepare()
        code = table.served.code
        text = f"Phones join at {fields['url']}, with the code {code}. {serve.STOP}"
        report(args, fields | {"code": code}, text)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(hall.run())
            tasks.create_task(table.run())

    with pages:
        try:
            serve.run(args, config, pages, front, [urls.route])
        finally:
            subtitles.screen.hide()


class Subtitles:
    """What a party prints may be kept in a log, so an opaque card is named only on a terminal."""

    def __init__(self, *, as_json: bool) -> None:
        self.screen, self._as_json = Screen(), as_json
        self._up: dict[Address, bool] = {}

    def show(self, line: Line) -> None:
        if self._as_json or not self.screen.is_terminal:
            line = _without_opaque_cards(line)
        with suppress(BrokenPipeError):  # the party needs no subtitles
            (show_json if self._as_json else self.screen)(line)

    def status(self, where: Address, cause: str | None) -> None:
        up = cause is None
        if self._as_json and self._up.get(where) != up:
            self.show(Line("satellite", fields={"satellite": str(where), "up": up}))
        self._up[where] = up
        state = f"is down: {cause}. Trying again" if cause else "is connected"
        print(printable(f"voicegm: the satellite {where} {state}."), file=sys.stderr, flush=True)


def _without_opaque_cards(line: Line) -> Line:
    if line.fleeting:
        return Line(line.event, fields={"piles": line.fields.get("piles", ())})
    if line.event == "board":
        faces, opaque = enumerate(line.fields["tops"], 1), line.fields["opaque"]
        tops = [face and ("" if pile in opaque else face) for pile, face in faces]
        unseen = dict.fromkeys(line.fields.get("opaque_score_tops", ()), "")
        won = {**line.fields["score_tops"], **unseen}
        return replace(line, fields={**line.fields, "tops": tops, "score_tops": won})
    return line
