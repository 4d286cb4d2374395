"""What a served table adds for its shared screen: characters, the story, the podium and cues."""

import asyncio
from collections.abc import Callable, Iterable, Mapping
from itertools import count
from typing import Any

from voicegm.dialogue.talk import Line
from voicegm.language import data
from voicegm.table.table import Table


def cast(looks: Mapping[str, int], here: Iterable[str], earlier: Iterable[str]) -> dict[str, int]:
    """Number each player's character. They keep it, and no two who are here share one."""
    here = list(here)
    kept = {player: looks[player] for player in here if player in looks}
    for player in here:
        if player not in kept:
            kept[player] = next(n for n in count() if n not in kept.values())
    gone = (player for player in earlier if player in looks and player not in kept)
    return kept | {player: looks[player] for player in gone if looks[player] not in kept.values()}


def story(table: Table) -> list[dict[str, str]]:
    """Word the feats of a game that is over."""
    if not (feats := table.story()):
        return []
    wordings = data.read(f"{table.book.lang}/phrases/stories")["lines"]

    def text(key: str, values: Mapping[str, object]) -> str:
        one = f"{key}_one" if 1 in (values.get("count"), values.get("seconds")) else key
        line: str = wordings.get(one, wordings[key])
        return line.format(**values)

    return [
        {
            "about": feat.about,
            "player": feat.player,
            "title": wordings[f"{feat.about}_title"],
            "text": text(f"{table.name}_{feat.about}", feat.values),
        }
        for feat in feats
    ]


def tell_story(table: Table) -> Line | None:
    told = data.read(f"{table.book.lang}/phrases/stories")["lines"]["told"]
    text = " ".join(told.format(**feat) for feat in story(table)[:2])
    return Line("story", text) if text else None


def podium(line: Line) -> dict[str, Any]:
    """Give what a screen shows of the line that ends an evening."""
    return {"games": line.fields["games"], "wins": [*line.fields["wins"].items()]}


class Cues:
    """This tells the pages as each sentence begins on the table's loudspeaker."""

    def __init__(self, tell: Callable[[Line], None]) -> None:
        self._tell = tell
        self._waiting: list[asyncio.TimerHandle] = []
        self._free_at = 0.0

    def playing(self, text: str, seconds: float) -> None:
        """Note a sentence that begins now, or as soon as the one before it has ended."""
        loop = asyncio.get_running_loop()
        start = max(loop.time(), self._free_at)
        self._free_at = start + seconds
        if text:
            cue = Line("cue", fields={"sentence": text, "seconds": seconds}, fleeting=True)
            self._waiting = [one for one in self._waiting if one.when() > loop.time()]
            self._waiting.append(loop.call_at(start, self._tell, cue))

    def hush(self) -> None:
        for one in self._waiting:
            one.cancel()
        self._waiting, self._free_at = [], 0.0
