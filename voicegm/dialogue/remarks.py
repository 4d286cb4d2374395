"""What a host notices in the scores. It sees nothing else, so a remark tells no secret."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

Scores = Mapping[str, int]

_MOST_NAMED = 3  # a larger tie is no duel


class Remark(NamedTuple):
    key: str
    players: tuple[str, ...]


def notice(history: Sequence[Scores], *, far: int, late: bool) -> Remark | None:
    """Look for a close game, or a lead taken from `far` behind, in the last of these scores."""
    *earlier, now = history
    if not earlier or len(now) < 2:
        return None
    leaders, before = _leaders(now), _leaders(earlier[-1])
    if len(leaders) == 1 and leaders != before and _deficit(leaders[0], earlier) >= far:
        return Remark("comeback", leaders)
    if late and 1 < len(leaders) <= _MOST_NAMED and leaders != before:
        return Remark("close", leaders)
    return None


def _leaders(scores: Scores) -> tuple[str, ...]:
    return tuple(player for player in scores if scores[player] == max(scores.values()))


def _deficit(player: str, history: Sequence[Scores]) -> int:
    """Give the furthest that a player has been behind since they last led alone."""
    worst = 0
    for scores in reversed(history):
        if _leaders(scores) == (player,):
            break
        worst = max(worst, max(scores.values()) - scores.get(player, 0))
    return worst
