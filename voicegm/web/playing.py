"""What the shared screen and the phones can both do. Each becomes a line to be read."""

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.dialogue.phrasebook import Command
from voicegm.games.linq.state import SPARE
from voicegm.server.seats import Refusal
from voicegm.web.requests import Caller, Text, body, caller


class Words(BaseModel):
    text: Text


class _Order(BaseModel):
    intent: Text
    argument: Text | int | None = None


class _Vote(BaseModel):
    seats: list[Text] = Field(min_length=2, max_length=2)
    player: Text | None = None  # from the shared screen, for someone with no phone


def done() -> Response:
    return JSONResponse({})


async def say(request: Request) -> Response:
    words = await body(request, Words)
    return _read(caller(request), words.text)


async def command(request: Request) -> Response:
    order, who = await body(request, _Order), caller(request)
    evening = who.served.evening
    book, wanted = (evening.table or evening).book, Command(order.intent, order.argument)
    wordings = (wording for wording, known in book.commands.items() if known == wanted)
    wording = book.wordings("go_on")[0] if order.intent == "go_on" else next(wordings, None)
    if wording is None:
        raise Refusal("not_now")
    return _read(who, wording)


async def word(request: Request) -> Response:
    words, who = await body(request, Words), caller(request)
    return _read(who, f"{_in_linq(who, 'my_word')} {words.text.replace(':', ' ')}")


async def vote(request: Request) -> Response:
    cast, who = await body(request, _Vote), caller(request)
    opening, table = _in_linq(who, "vote"), who.table
    if not {*cast.seats} <= {*table.game.host.players, SPARE}:
        raise Refusal("bad_request")
    spare = table.book.wordings("spare")[0]
    line = f"{opening} {table.book.listing(spare if s == SPARE else s for s in cast.seats)}"
    if who.player:
        return _read(who, line)
    if cast.player not in table.game.host.players or cast.player in table.book.manner.apart:
        raise Refusal("seat_only")
    return _read(who, f"{cast.player}: {line}")


def _in_linq(who: Caller, key: str) -> str:
    if who.table.game.saved.game != "linq":
        raise Refusal("not_now")
    return who.table.book.wordings(key)[0]


def _read(who: Caller, line: str) -> Response:
    if who.player and who.player not in who.served.seating.playing:
        raise Refusal("no_game")
    who.served.read(line, who.player)
    return done()
