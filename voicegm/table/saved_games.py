"""The saved games, taken together and played again."""

from collections.abc import Callable, Iterator
from contextlib import suppress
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
    """Find the last unfinished game. One that cannot be read is passed over, and named."""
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


def left_unfinished(lang: str) -> Saved | None:
    """Give the game that was played last, if it is in this language and is not over."""
    for path in journal.saved_games()[:1]:
        with suppress(VoicegmError):  # `voicegm resume` and `history` name a damaged game
            saved = journal.read(path)
            if saved.lang == lang and not Timeline(saved).over:
                return saved
    return None


def replay(saved: Saved, timeline: Timeline, judges: Judges) -> Iterator[Line]:
    """Tell every event as it was announced, secrets included."""
    host: Host[Any] | None = None
    steps = [(timeline.first, timeline.opening), *((p.after, p.events) for p in timeline.past)]
    for state, events in steps:
        if host is None or host.players != state.setup.players:
            host = HOSTS[saved.game](state.setup, judges)
        for event in events:
            yield from host.announce(event, state)


def scores(timeline: Timeline) -> dict[str, int]:
    """Give the score of everyone who has played. Those who left keep the score that they had."""
    found: dict[str, int] = {}
    for state in (timeline.first, *(played.after for played in timeline.past)):
        found |= state.scores
    return found
