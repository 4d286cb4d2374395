"""The results of an evening's games."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line


@dataclass(frozen=True)
class Result:
    game: str
    players: tuple[str, ...]
    winners: tuple[str, ...]


def wins(results: Sequence[Result]) -> dict[str, int]:
    """Count the wins of everyone who has played, the best first."""
    counts = Counter({player: 0 for result in results for player in result.players})
    counts.update(winner for result in results for winner in result.winners)
    return dict(counts.most_common())


def tell(results: Sequence[Result], book: Phrasebook) -> Line:
    if not results:
        return book.say("no_standings")
    counts = wins(results)
    each = [
        book.text(
            "one_score",
            player=book.listing(player for player in counts if counts[player] == count),
            amount=book.count("win", count),
        )
        for count in dict.fromkeys(counts.values())
    ]
    text = " ".join([book.text("standings", games=book.count("game", len(results))), *each])
    return Line("standings", text, {"games": len(results), "wins": counts})


def summary(results: Sequence[Result], book: Phrasebook) -> Line:
    standings, counts = tell(results, book), wins(results)
    best = [player for player in counts if 0 < counts[player] == max(counts.values())]
    praise = (
        book.text("champions", players=book.listing(best)) if 0 < len(best) < len(counts) else ""
    )
    text = " ".join(filter(None, [standings.text, praise, book.text("good_night")]))
    return Line("evening_over", text, {**standings.fields, "winners": best}, sound="won")
