"""Reading a request: who sends it, and what it holds."""

import asyncio
from dataclasses import dataclass
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, Field, ValidationError
from starlette.requests import ClientDisconnect, Request

from voicegm.dialogue.utterances import LONGEST_LINE
from voicegm.server.seats import Refusal
from voicegm.server.served_table import ServedTable
from voicegm.server.tables import Tables
from voicegm.table.table import Table
from voicegm.web import limits
from voicegm.web.limits import Bucket, Limits

T = TypeVar("T", bound=BaseModel)
Text = Annotated[str, Field(max_length=LONGEST_LINE)]


@dataclass(frozen=True)
class Caller:
    served: ServedTable
    player: str | None  # None for the host
    token: str

    @property
    def name(self) -> str:
        assert self.player
        return self.player

    @property
    def table(self) -> Table:
        if table := self.served.evening.table:
            return table
        raise Refusal("no_game")


def hall_of(request: Request) -> Tables:
    hall: Tables = request.app.state.hall
    return hall


def limits_of(request: Request) -> Limits:
    found: Limits = request.app.state.limits
    return found


def address_of(request: Request) -> str:
    return request.client.host if request.client else ""


def spend(bucket: Bucket, key: str, amount: float = 1) -> None:
    if not bucket.take(key, amount):
        raise Refusal("too_fast")


def caller(
    request: Request, only: Literal["host", "seat"] | None = None, *, move: bool = True
) -> Caller:
    """Find who is calling. Ask once the body has come, so that the answer holds for the act."""
    token = request.headers.get("authorization", "").removeprefix("Bearer ")
    served, player = hall_of(request).by_token(token)
    if only and only != ("seat" if player else "host"):
        raise Refusal(f"{only}_only")
    if move:
        spend(limits_of(request).moves, token)
    return Caller(served, player, token)


async def raw_body(request: Request, most: int) -> bytes:
    announced = request.headers.get("content-length", "")
    if announced.isdigit() and int(announced) > most:
        raise Refusal("too_large")
    body = b""
    try:
        async with asyncio.timeout(limits.BODY_SECONDS):
            async for chunk in request.stream():
                if len(body := body + chunk) > most:
                    raise Refusal("too_large")
    except (TimeoutError, ClientDisconnect) as error:
        raise Refusal("bad_request") from error
    return body


async def body(request: Request, shape: type[T]) -> T:
    try:
        return shape.model_validate_json(await raw_body(request, limits.JSON_BYTES) or b"{}")
    except ValidationError as error:
        raise Refusal("bad_request") from error
