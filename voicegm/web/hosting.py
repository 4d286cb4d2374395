"""What only the shared screen can do: open a table, seat players, start and end games."""

import io
from typing import Literal

import segno
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.bots.bot import Speed
from voicegm.dialogue.hosts import HOSTS
from voicegm.server.seats import Refusal
from voicegm.system import network
from voicegm.web.playing import done
from voicegm.web.requests import Text, address_of, body, caller, hall_of, limits_of, spend


class _Start(BaseModel):
    game: Text
    from_lobby: bool = False  # it is not meant to replace a game that is on
    variants: list[Text] = Field(default=[], max_length=16)
    speed: Speed = "normal"
    teach: bool = False  # its lesson comes first
    team: list[Text] = Field(default=[], max_length=8)  # against the others, in a game of teams


class _Seat(BaseModel):
    action: Literal["add", "add_bot", "remove", "release", "lend"]
    player: Text = ""


class _End(BaseModel):
    game: Text | None = None  # the id of the game that the page was showing
    evening: bool = False
    count: bool = False  # the scores as they stand give a winner


class _Devices(BaseModel):
    microphone: bool
    loudspeaker: bool


async def create(request: Request) -> Response:
    spend(limits_of(request).tables, address_of(request))
    served, token = hall_of(request).create()
    return JSONResponse({"code": served.code, "token": token})


async def invitation(request: Request) -> Response:
    code = caller(request, "host").served.code
    address = f"http://{hall_of(request).address}"  # not HTTPS, which phones would warn about
    drawing = io.BytesIO()
    segno.make(f"{address}/join?code={code}", error="m").save(
        drawing, kind="svg", border=3, light="white", omitsize=True
    )
    computer = network.is_local(address_of(request))
    found = {"code": code, "address": address, "qr": drawing.getvalue().decode()}
    return JSONResponse(found | {"computer": computer})


async def stage(request: Request) -> Response:
    """Note that a screen shows this table. Without one, no reveal waits and no lesson comes."""
    caller(request, "host").served.evening.attendance.screen = True
    return done()


async def start(request: Request) -> Response:
    wanted, served = await body(request, _Start), caller(request, "host").served
    if wanted.game not in HOSTS:
        raise Refusal("bad_request")
    served.start(
        wanted.game,
        tuple(wanted.variants),
        wanted.speed,
        once=wanted.from_lobby,
        teach=wanted.teach,
        team=wanted.team,
    )
    return done()


async def end(request: Request) -> Response:
    wanted, served = await body(request, _End), caller(request, "host").served
    if wanted.count:
        served.count(wanted.game)
    if wanted.evening or not wanted.count:
        served.end(wanted.game, evening=wanted.evening)
    return done()


async def seats(request: Request) -> Response:
    wanted, served = await body(request, _Seat), caller(request, "host").served
    match wanted.action:
        case "add" | "add_bot":
            served.add(wanted.player if wanted.action == "add" else None)
        case _ if wanted.player not in served.seating.everyone:
            raise Refusal("bad_request")
        case "release":
            with served.changing():
                served.release_seat(wanted.player)
        case "lend":
            served.lend(wanted.player)
        case "remove":
            served.remove(wanted.player)
    return done()


async def devices(request: Request) -> Response:
    """Lend the computer's own microphone and loudspeaker to a screen on that computer."""
    wanted, served = await body(request, _Devices), caller(request, "host").served
    if not network.is_local(address_of(request)):
        raise Refusal("not_this_computer")
    await request.app.state.computer.lend(served, **wanted.model_dump())
    return done()
