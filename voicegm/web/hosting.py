"""What only the shared screen can do: open a table, seat players, start and end games."""

import io
from typing import Literal

import segno
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.bots.bot import Speed
from voicegm.server.seats import Refusal
from voicegm.system import network
from voicegm.web.playing import done
from voicegm.web.requests import Text, address_of, body, caller, hall_of, limits_of, spend


class _Start(BaseModel):
    game: Literal["linq", "inicio"]
    variants: list[Text] = Field(default=[], max_length=16)
    speed: Speed = "normal"


class _Seat(BaseModel):
    action: Literal["add", "add_bot", "remove", "release", "lend"]
    player: Text = ""


class _End(BaseModel):
    evening: bool = False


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


async def start(request: Request) -> Response:
    wanted, served = await body(request, _Start), caller(request, "host").served
    with served.changing() as evening:
        evening.roster.speed = wanted.speed
        evening.start(evening.choose(wanted.game, tuple(wanted.variants)))
    return done()


async def end(request: Request) -> Response:
    wanted, served = await body(request, _End), caller(request, "host").served
    with served.changing() as evening:
        evening.finish() if wanted.evening else evening.greet()
    return done()


async def seats(request: Request) -> Response:
    wanted, served = await body(request, _Seat), caller(request, "host").served
    player, seating = wanted.player, served.seating
    if not wanted.action.startswith("add") and player not in seating.everyone:
        raise Refusal("bad_request")
    with served.changing() as evening:
        match wanted.action:
            case "release":
                seating.release(player)
                served.say("seat_open", player=player)
            case "lend":
                seating.lend(player)
                served.say("loan_open", player=player)
            case "remove":
                evening.roster.remove(player)
                served.reseat()
            case _:
                name = seating.add(None if wanted.action == "add_bot" else player)
                served.say("joined", player=name)
                served.reseat()
    return done()


async def devices(request: Request) -> Response:
    """The computer's own microphone and loudspeaker, for a screen that is on that computer."""
    wanted, served = await body(request, _Devices), caller(request, "host").served
    if not network.is_local(address_of(request)):
        raise Refusal("not_this_computer")
    await request.app.state.computer.lend(served, **wanted.model_dump())
    return done()
