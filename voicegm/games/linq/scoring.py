"""Who scores in a round."""

from voicegm.games.linq.events import Outcome
from voicegm.games.linq.state import SPARE, Round


def score(current: Round) -> tuple[Outcome, dict[str, int]]:
    """Score a round by the first of the rulebook's three cases that applies."""
    right = {player for player, seats in current.votes if seats == current.spies}
    right.update(current.reported or ())
    outcome: Outcome
    if finders := right - current.spies:
        outcome, scorers, points = "unmasked", finders, 2
    elif right == current.spies - {SPARE} and not current.spies_clues("yes"):
        outcome, scorers, points = "spies", right, 2
    else:
        outcome, scorers, points = "jammed", set(current.present) - current.spies, 1
    return outcome, {player: points * (player in scorers) for player in current.order}
