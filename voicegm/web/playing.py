"""What the shared screen and the phones can both do: type a line, or press a button."""

from typing import Annotated

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.dialogue.actions import Action
from voicegm.web.requests import Text, body, caller


class Words(BaseModel):
    text: Text
    target: Text | None = None


class _Action(BaseModel):
    intent: Text
    words: tuple[Text, ...] = Field(default=(), max_length=3)
    players: tuple[Text, ...] = Field(default=(), max_length=8)
    piles: tuple[Annotated[int, Field(ge=1, le=6)], ...] = Field(default=(), max_length=3)
    author: Text | None = None  # from the shared screen, for someone with no phone
    target: Text | None = None


def done() -> Response:
    return JSONResponse({})


async def say(request: Request) -> Response:
    words, who = await body(request, Words), caller(request)
    who.served.read(words.text, who.player, words.target)
    return done()


async def act(request: Request) -> Response:
    wanted, who = await body(request, _Action), caller(request)
    if denial := who.served.act(Action(**dict(wanted)), who.player):
        return JSONResponse({"error": denial.fields["about"], "text": denial.text}, 409)
    return done()
