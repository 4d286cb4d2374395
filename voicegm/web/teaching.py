"""The rules page, for the game that is on or for one that the lobby has in mind."""

from typing import Any

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response

from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.teaching.course import Point
from voicegm.dialogue.teaching.courses import COURSES
from voicegm.server.seats import Refusal
from voicegm.server.served_table import ServedTable
from voicegm.server.tables import Tables
from voicegm.web.requests import Text, body, caller, hall_of


class _Wanted(BaseModel):
    game: Text
    variants: list[Text] = Field(default=[], max_length=16)


async def rules(request: Request) -> Response:
    wanted, served, hall = await body(request, _Wanted), caller(request).served, hall_of(request)
    if wanted.game not in hosts.HOSTS:
        raise Refusal("bad_request")
    setup, host = _setup(wanted, served, hall), hosts.HOSTS[wanted.game]
    if course := COURSES.get(wanted.game):
        points = course(setup, hall.judges).rules()
    else:
        text = Phrasebook(hall.judges.lang, wanted.game).text("teach")
        points = [Point(wanted.game.upper(), text, [{"picture": host.picture}])]
    found = {"points": [point._asdict() for point in points], "variants": host.variants_of(setup)}
    return JSONResponse(found)


def _setup(wanted: _Wanted, served: ServedTable, hall: Tables) -> Any:
    """Give the setup of the game that is on. Before one, stand-ins take the seats that it lacks."""
    table, host = served.evening.table, hosts.HOSTS[wanted.game]
    if table and table.name == wanted.game:
        return table.setup
    count = len(served.evening.roster.players)
    if count not in host.rules.seats or ("teams" in wanted.variants and count % 2):
        count = next(n for n in host.rules.seats if n % 2 == 0)
    players = tuple(f"P{n}" for n in range(count))
    choice = Choice(wanted.game, players, 0, tuple(wanted.variants), booklets=0)
    return hosts.set_up(choice, hall.judges, hall.config)
