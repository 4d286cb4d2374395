"""What only a phone can do. These are the only responses that hold a secret: its owner's."""

import asyncio
import json
import time
from functools import partial

import numpy as np
from pydantic import BaseModel
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.dialogue.talk import Line
from voicegm.server.seats import Refusal
from voicegm.session.earphone import evened
from voicegm.voice.speech import RATE
from voicegm.web import sound
from voicegm.web.playing import Words, done
from voicegm.web.requests import Caller, Text, address_of, body, caller, hall_of, limits_of, spend

_BLOCK = 1024  # bytes: every secret is padded to the same size
_NAME = 3 * RATE // 2  # samples that a name is padded to
_RENDERING = 1.0  # seconds that a spoken role always takes to come


class _Join(BaseModel):
    code: Text
    name: Text


class _Role(BaseModel):
    spoken: bool = False
    borrowed_by: Text | None = None  # the player with no phone whom the host has named


class _Ask(BaseModel):
    intent: Text


async def join(request: Request) -> Response:
    wanted, guesses, address = (
        await body(request, _Join),
        limits_of(request).guesses,
        address_of(request),
    )
    if guesses.left(address) < 1:
        raise Refusal("too_many_guesses")
    try:
        served = hall_of(request).by_code("".join(wanted.code.split()))
    except Refusal:
        guesses.take(address)
        raise
    player, token = served.join(wanted.name)
    return JSONResponse({"player": player, "token": token})


async def leave(request: Request) -> Response:
    who = caller(request, "seat")
    who.served.remove(who.name, by_themself=True)
    return done()


async def ask(request: Request) -> Response:
    """Answer a phone's request to that phone alone, so that the table is not kept waiting."""
    wanted, who = await body(request, _Ask), caller(request, "seat")
    if wanted.intent not in ("help", "score", "history"):
        raise Refusal("bad_request")
    return JSONResponse({"text": who.table.aside(wanted.intent, who.name)})


async def role(request: Request) -> Response:
    """Answer with a role under its owner's name, since a phone can change hands."""
    wanted, who = await body(request, _Role), caller(request, "seat")
    line = who.served.role(who.name, wanted.borrowed_by or None)
    if wanted.spoken:
        return await _spoken(request, who, line)
    return _padded({"text": f"{line.to}. {line.text}", **line.fields})


async def preview(request: Request) -> Response:
    words, who = await body(request, Words), caller(request, "seat")
    seen = who.table.preview(who.name, words.text)
    if seen is None or not seen.word:
        raise Refusal("not_now" if seen is None else "no_word")
    return _padded({"word": seen.word, "warning": seen.warning, "objection": seen.objection})


async def own(request: Request) -> Response:
    """Answer with what this phone's owner has done in secret, such as a vote."""
    who = caller(request, "seat")
    return _padded(who.table.own_view(who.name))


async def dictate(request: Request) -> Response:
    """Hear a word whispered to one's own phone. Nobody else has it until it is confirmed."""
    who, frames = await sound.recording(request, "seat")
    heard = await who.served.sound.dictate(frames, who.table.expected_in_a_move())
    guesses = (" ".join(reading.terms) for utterance in heard for reading in utterance.readings)
    return JSONResponse({"guesses": list(dict.fromkeys(guesses))[:4]})


async def _spoken(request: Request, who: Caller, line: Line) -> Response:
    """Every role takes as long to come, and as long to hear."""
    spend(limits_of(request).speech, who.token, 5)
    began, manner = time.monotonic(), who.served.evening.manner
    render = partial(hall_of(request).workers.render, rate=manner.rate, private=True)
    name, voice = await render(f"{line.to}."), await render(line.text)
    name = np.pad(name, (0, -len(name) % _NAME))
    await asyncio.sleep(_RENDERING - (time.monotonic() - began) % _RENDERING)
    return sound.wav(np.concatenate([name, evened(voice, manner, len(who.served.seating.playing))]))


def _padded(content: dict[str, object]) -> Response:
    raw = json.dumps(content, ensure_ascii=False).encode()
    return Response(raw + b" " * (-len(raw) % _BLOCK), media_type="application/json")
