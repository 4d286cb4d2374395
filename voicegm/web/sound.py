"""A browser's microphone and loudspeaker."""

import io
from typing import Literal

import numpy as np
import soundfile
from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import Response

from voicegm.hearing.capture.frames import Framer
from voicegm.hearing.heard import Samples
from voicegm.server.seats import Refusal
from voicegm.system import pcm
from voicegm.voice import chimes
from voicegm.voice.synthesiser import RATE, Sound
from voicegm.web import limits
from voicegm.web.playing import done
from voicegm.web.requests import Caller, body, caller, hall_of, limits_of, raw_body, spend

_RATES = range(8_000, 192_001)


class _Sentence(BaseModel):
    text: str = Field(min_length=1, max_length=600)
    rate: int | None = Field(default=None, ge=80, le=400)
    public: bool = False  # it is a line that the whole table was told


class _Playing(BaseModel):
    text: str = Field(max_length=2000)  # a screen reader is given a whole exchange at once
    seconds: float = Field(ge=0, le=60)  # 0: it has been silenced


def wav(sound: Sound, cache: str = "no-store") -> Response:
    file = io.BytesIO()
    soundfile.write(file, np.clip(sound, -1, 1), RATE, "PCM_16", format="WAV")
    return Response(file.getvalue(), media_type="audio/wav", headers={"Cache-Control": cache})


async def chime(request: Request) -> Response:
    if (name := request.path_params["name"]) not in chimes.NAMES:
        raise Refusal("not_found")
    return wav(chimes.chime(name), "max-age=3600")


async def speech(request: Request) -> Response:
    """Render a sentence. What a phone asks for may be a vote, so it is private by default."""
    sentence, who = await body(request, _Sentence), caller(request, move=False)
    spend(limits_of(request).speech, who.token)
    rate, workers = sentence.rate or who.served.evening.manner.rate, hall_of(request).workers
    private = who.player is not None and not sentence.public
    return wav(await workers.render(sentence.text, rate, private=private))


async def playing(request: Request) -> Response:
    """Take a page's word for what it has begun to say, so that this is not taken for a move."""
    told, who = await body(request, _Playing), caller(request)
    who.served.sound.page_plays(who.player, told.text, told.seconds)
    return done()


async def listen(request: Request) -> Response:
    """Take a piece of a page's sound. An empty one ends it, and is answered once all is heard."""
    who, rate, block = await _block(request, None)
    await who.served.sound.listen_to_page(who.player, block, rate)
    return done()


async def recording(request: Request, only: Literal["seat"]) -> tuple[Caller, list[Samples]]:
    who, rate, block = await _block(request, only)
    return who, Framer(rate).push(block, last=True)


async def _block(request: Request, only: Literal["seat"] | None) -> tuple[Caller, int, Samples]:
    """Read a body of sound, which is mono, 16-bit and little-endian, at the `rate` of the query."""
    caller(request, only, move=False)  # before so large a body is read
    raw, who = await raw_body(request, limits.SOUND_BYTES), caller(request, only, move=False)
    given = request.query_params.get("rate", "")
    rate = int(given) if given.isascii() and given.isdigit() and len(given) < 7 else 0
    if rate not in _RATES or len(raw) % 2:
        raise Refusal("bad_request")
    spend(limits_of(request).sound, who.token, max(len(raw) / 2 / rate, 0.02))
    return who, rate, pcm.decode(raw)
