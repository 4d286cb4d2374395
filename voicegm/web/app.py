"""The routes, and how a refusal is answered."""

import mimetypes

from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from voicegm.dialogue import hosts
from voicegm.errors import VoicegmError
from voicegm.server.local_devices import LocalDevices
from voicegm.server.seats import Refusal
from voicegm.server.tables import Tables
from voicegm.web import hosting, pages, playing, seats, sound, stream, teaching
from voicegm.web.guard import Guard
from voicegm.web.limits import Limits
from voicegm.web.requests import hall_of

_STATUS = {
    "bad_request": 400,
    "no_seat": 401,
    "host_only": 403,
    "seat_only": 403,
    "not_this_computer": 403,
    "not_found": 404,
    "wrong_code": 404,
    "too_large": 413,
    "too_fast": 429,
    "too_many_guesses": 429,
    "hall_full": 503,
}
POSTS = {
    "tables": hosting.create,
    "stage": hosting.stage,
    "start": hosting.start,
    "end": hosting.end,
    "seats": hosting.seats,
    "devices": hosting.devices,
    "rules": teaching.rules,
    "say": playing.say,
    "act": playing.act,
    "join": seats.join,
    "leave": seats.leave,
    "role": seats.role,
    "own": seats.own,
    "ask": seats.ask,
    "preview": seats.preview,
    "dictate": seats.dictate,
    "listen": sound.listen,
    "speech": sound.speech,
    "playing": sound.playing,
}


def make(hall: Tables, computer: LocalDevices, host: str, secure_port: int | None) -> Starlette:
    mimetypes.add_type("text/javascript", ".js")  # Windows's registry may say otherwise
    limits = Limits()
    routes = [
        *(Route(path, pages.page) for path in ("/", "/table", "/join")),
        *(Route(f"/api/{name}", serve, methods=["POST"]) for name, serve in POSTS.items()),
        Route("/api/about", pages.about),
        Route("/api/events", stream.events),
        Route("/api/invitation", hosting.invitation),
        Route("/sounds/{name}.wav", sound.chime),
        Route("/emoji/{code}.svg", pages.emoji),
        Route("/font.ttf", pages.font),
        Route("/face", pages.Faces(hall.config, hall.judges).picture),
        Mount("/static", StaticFiles(directory=pages.STATIC)),
    ]
    app = Starlette(
        routes=routes,
        middleware=[Middleware(Guard, limits=limits, host=host)],
        exception_handlers={VoicegmError: _refuse},
    )
    app.state.hall, app.state.computer, app.state.limits = hall, computer, limits
    app.state.secure_port, app.state.streams = secure_port, {}
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    """Answer a refusal in the table's language. What cannot be done now gets 409."""
    if not isinstance(error, Refusal):
        assert isinstance(error, VoicegmError)
        book = hosts.set_up_book(hall_of(request).config.lang)
        return JSONResponse({"error": "refused", "text": hosts.explain(error, book)}, 409)
    text = pages.words(hall_of(request).config.lang)[f"error_{error}"]
    return JSONResponse({"error": str(error), "text": text}, _STATUS.get(str(error), 409))
