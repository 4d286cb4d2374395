"""A round's result as one person tells it, once everyone has pointed."""

from dataclasses import replace

from voicegm.games.base import Refused
from voicegm.games.linq.moves import Report
from voicegm.games.linq.state import Round, State


def reported(state: State, report: Report) -> Round | Refused:
    """Give the round with this report in place of its votes, or why it cannot be taken."""
    current, setup = state.round, state.setup
    if not state.takes_a_report:
        return Refused(None, "not_voting")
    spies = frozenset(report.spies) if setup.box else current.spies
    # Innocents who have found the spies score whoever those were.
    known = len(spies) == 2 and spies <= set(setup.seats)
    if not (known or (report.right and not spies)) or not set(report.right) <= set(current.present):
        return Refused(None, "two_seats")
    return replace(current, spies=spies, votes=(), reported=report.right)
