"""All that a screen may know of a table. It is the same for everyone, so it holds no secret."""

from typing import Any

from voicegm.server import show
from voicegm.server.seats import Seating
from voicegm.session import standings
from voicegm.session.evening import Evening


def view(evening: Evening, seating: Seating) -> dict[str, Any]:
    roster, manner, results = evening.roster, evening.manner, evening.results_so_far
    return {
        "players": [
            {
                "name": name,
                "phone": name in seating.seats,
                "bot": name in roster.bots
                or (name in seating.playing and name in evening.attendance.bots),
                "staying": name in roster.players,
            }
            for name in seating.everyone
        ],
        "speed": roster.speed,
        "loan": seating.loan,
        "borrowers": [player for player in seating.in_the_room if seating.secret(player)],
        "standings": {"games": len(results), "wins": [*standings.wins(results).items()]},
        "manner": {"rate": manner.rate, "volume": manner.volume, "length": manner.length},
        "taught": sorted(evening.taught | {result.game for result in results}),
        "lesson": evening.lesson.view() if evening.lesson else None,
        "story": show.story(evening.table) if evening.table else [],
        "game": evening.table.view() if evening.table else None,
    }
