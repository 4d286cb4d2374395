"""Every game's scores, as a file for a spreadsheet."""

import csv
from collections.abc import Iterable, Iterator
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.system.printable import printable
from voicegm.table import saved_games
from voicegm.table.journal import Saved
from voicegm.table.timeline import Timeline

_COLUMNS = ("id", "started", "game", "finished", "player", "score", "won")
# Excel parts cells at the list separator of its own language, whatever the file holds.
_SEPARATORS = {"fr": ";"}
_FORMULA = tuple("=+-@＝＋－＠")


def write(path: Path, games: Iterable[tuple[Saved, Timeline]], lang: str) -> int:
    """Write the games' scores as CSV, and count the rows under the header."""
    rows = [row for game in games for row in _rows(*game)]
    try:
        # Without the byte order mark, Excel misreads every accent.
        with path.open("w", encoding="utf-8-sig", newline="") as file:
            separator = _SEPARATORS.get(lang, ",")
            writer = csv.writer(file, delimiter=separator, quoting=csv.QUOTE_NONNUMERIC)
            writer.writerows([_COLUMNS, *rows])
    except OSError as error:
        raise VoicegmError(f"cannot write {path}: {error.strerror}") from error
    return len(rows)


def _rows(saved: Saved, timeline: Timeline) -> Iterator[tuple[str | int, ...]]:
    game = (_text(saved.path.stem), f"{saved.started:%Y-%m-%d %H:%M}", saved.game)
    winners = timeline.winners
    for player, score in saved_games.scores(timeline).items():
        yield (*game, int(timeline.over), _text(player), score, int(player in winners))


def _text(written: str) -> str:
    cell = " ".join(printable(written).split())
    return f"'{cell}" if cell.startswith(_FORMULA) else cell
