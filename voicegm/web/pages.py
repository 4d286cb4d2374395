"""The page itself, its words and its pictures. None of it depends on a table."""

import logging
from pathlib import Path

import fontpkg
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response

from voicegm.config import Config
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.teaching.courses import COURSES
from voicegm.language import data
from voicegm.server.seats import Refusal
from voicegm.web.requests import hall_of
from voicegm.words import pictures
from voicegm.words.deck_file import chosen_deck
from voicegm.words.judges import Judges

STATIC = Path(__file__).parent / "static"

_PICTURE_HEADERS = {
    "Cache-Control": "max-age=600",
    "Content-Security-Policy": "sandbox",  # a user's SVG may hold a script
}


def words(lang: str) -> dict[str, str]:
    """Give the pages' own lines, and those that each game adds."""
    files = [data.read(f"{lang}/phrases/{name}") for name in ("pages", "by-ear")]
    files += [data.read(f"{lang}/phrases/{game}")["pages"] for game in HOSTS]
    return {key: line for file in files for key, line in file["lines"].items()}


async def page(request: Request) -> Response:
    text = (STATIC / "index.html").read_text(encoding="utf-8")
    return HTMLResponse(text.replace("{lang}", hall_of(request).config.lang))


async def about(request: Request) -> Response:
    lang = hall_of(request).config.lang
    games = {
        name: {
            "variants": host.variants,
            "usual": host.usual(()),
            "usual_with": {variant: host.usual([variant]) for variant in host.variants},
            "alternatives": host.alternatives,
            "explanations": _explanations(name, lang),
            "picture": host.picture,
            "lesson": name in COURSES,
            "racing": host.racing,
            "script": (STATIC / f"{name}.js").exists(),
        }
        for name, host in HOSTS.items()
    }
    found = {"words": words(lang), "games": games}
    return JSONResponse({**found, "secure_port": request.app.state.secure_port})


def _explanations(game: str, lang: str) -> dict[str, str]:
    """Explain a game's variants from its own file, since another game's may have the same name."""
    lines = data.read(f"{lang}/phrases/{game}")["pages"]["lines"]
    return {variant: lines.get(f"explain_{variant}", "") for variant in HOSTS[game].variants}


async def emoji(request: Request) -> Response:
    return _picture(pictures.emoji(request.path_params["code"]))


async def font(request: Request) -> Response:
    headers = {"Cache-Control": "max-age=86400"}
    return FileResponse(fontpkg.path("Fredoka"), media_type="font/ttf", headers=headers)


class Faces:
    def __init__(self, config: Config, judges: Judges) -> None:
        deck = config.words.deck
        self._faces = {face.id: face for face in chosen_deck(deck, judges.dictionary).faces}
        self._folder = deck.parent if deck else None
        for fault in pictures.faults(self._faces.values(), deck.parent) if deck else ():
            logging.getLogger("voicegm").warning(fault)

    async def picture(self, request: Request) -> Response:
        name = request.query_params.get("id", "")
        face = self._faces.get(name)
        try:
            return _picture(pictures.read(face, self._folder) if face else pictures.emoji(name))
        except (OSError, ValueError) as error:
            raise Refusal("not_found") from error


def _picture(picture: pictures.Picture | None) -> Response:
    if picture is None or picture.media_type is None:
        raise Refusal("not_found")
    return Response(picture.content, media_type=picture.media_type, headers=_PICTURE_HEADERS)
