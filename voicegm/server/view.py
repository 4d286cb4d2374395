"""All that a screen may know of a table. It is the same for everyone, so it holds no secret."""

from typing import Any

from voicegm.server.seats import Seating
from voicegm.session import standings
from voicegm.session.evening import Evening
from voicegm.table.table import Table


def view(evening: Evening, seating: Seating) -> dict[str, Any]:
    roster, manner, results = evening.roster, evening.manner, evening.results_so_far
    return {
        "players": [
            {
                "name": name,
                "phone": name in seating.seats,
                "bot": name in roster.bots or (name in manner.apart and name not in seating.seats),
                "staying": name in roster.players,
            }
            for name in seating.everyone
        ],
        "speed": roster.speed,
        "loan": seating.loan,
        "standings": {"games": len(results), "wins": [*standings.wins(results).items()]},
        "manner": {"rate": manner.rate, "volume": manner.volume, "length": manner.length},
        "game": _game(evening.table) if evening.table else None,
    }


def _game(table: Table) -> dict[str, Any]:
    game, question = table.game, table.game.question
    fields = ("about", "text", "buttons", "player", "for_the_host")
    return {
        **game.host.view(game.state),
        "id": game.saved.path.stem,
        "name": game.saved.game,
        "scores": [*game.host.scores(game.state).items()],
        "over": game.timeline.over,
        "winners": game.timeline.winners,
        "paused": table.paused,
        "clock": game.timeline.past[-1].move.at if game.timeline.over else round(game.clock, 1),
        "question": question and {field: getattr(question, field) for field in fields},
    }
