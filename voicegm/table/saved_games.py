"""The saved games, taken together and played again."""

from collections.abc import Callable, Iterator
from typing import Any

from voicegm.dialogue.host import Host
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.talk import Line
from voicegm.errors import VoicegmError
from voicegm.table import journal
from voicegm.table.journal import Saved
from voicegm.table.timeline import Timeline
from voicegm.words.judges import Judges


def last_unfinished(warn: Callable[[str], None]) -> Saved:
    """A game that cannot be read is passed over, and named."""
    faults = []
    for path in journal.saved_games():
        try:
            saved = journal.read(path)
            if Timeline(saved).over:
                continue
        except VoicegmError as error:
            faults.append(str(error))
            continue
        for fault in faults:
            warn(f"{fault}. An earlier game is resumed.")
        return saved
    raise VoicegmError("; ".join(["there is no unfinished game to resume", *faults[:1]]))


def replay(saved: Saved, timeline: Timeline, judges: Judges) -> Iterator[Line]:
    """Every event as it was announced, secrets included."""
    host: Host[Any] | None = None
    steps = [(timeline.first, timeline.opening), *((p.after, p.events) for p in timeline.past)]
    for state, events in steps:
        if host is None or host.players != state.setup.players:
            host = HOSTS[saved.game](state.setup, judges)
        for event in events:
            yield from host.announce(event, state)


def scores(timeline: Timeline) -> dict[str, int]:
    """Of everyone who has played. Someone who left keeps the score that they left with."""
    found: dict[str, int] = {}
    for state in (timeline.first, *(played.after for played in timeline.past)):
        found |= state.scores
    return found
