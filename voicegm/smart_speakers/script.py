"""Which of a table's lines are worth a smart speaker's time."""

from collections.abc import Sequence
from itertools import pairwise

from voicegm.dialogue.talk import Line

PROMPTS = ("turn", "question", "vote_awaited")  # the events that call on a player


def worth_saying(lines: Sequence[Line]) -> list[Line]:
    """Keep only the last of calls that follow one another, as when bots vote in silence."""
    spoken = [line for line in lines if line.text]
    calls = (a for a, b in pairwise(spoken) if a.event == b.event and a.event in PROMPTS)
    stale = {*map(id, calls)}
    return [line for line in lines if id(line) not in stale]
