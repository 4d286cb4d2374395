"""`voicegm history`."""

from argparse import Namespace
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from voicegm.cli.common import report, settings, warn
from voicegm.cli.terminal.screen import Screen, show_json
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.printing import score_sheet
from voicegm.session import equipment
from voicegm.table import journal, saved_games
from voicegm.table.journal import Saved
from voicegm.table.timeline import Timeline


def run(args: Namespace) -> None:
    lang = settings(args).lang
    paths = dict(enumerate(journal.saved_games(), 1))
    if args.game is not None:
        path = next((p for n, p in paths.items() if args.game in (str(n), p.stem)), None)
        if path is None:
            raise VoicegmError(f"there is no game '{args.game}': see voicegm history")
        saved = journal.read(path)
        if args.csv:
            _export(args, [(saved, Timeline(saved))], lang)
        else:
            _replay(args, saved)
        return
    if not paths:
        warn("no game has been played yet")
    if args.csv:
        _export(args, (game[1:] for game in _readable(paths)), lang)
        return
    book = Phrasebook(lang, "set-up")
    for number, saved, timeline in _readable(paths):
        _summarise(args, book, number, saved, timeline)


def _readable(paths: dict[int, Path]) -> Iterator[tuple[int, Saved, Timeline]]:
    for number, path in paths.items():
        try:
            saved = journal.read(path)
            yield number, saved, Timeline(saved)
        except VoicegmError as error:
            warn(str(error))


def _export(args: Namespace, games: Iterable[tuple[Saved, Timeline]], lang: str) -> None:
    rows = score_sheet.write(args.csv, games, lang)
    report(args, {"file": str(args.csv), "rows": rows}, f"{args.csv}: {rows} row(s)")


def _summarise(
    args: Namespace, book: Phrasebook, number: int, saved: Saved, timeline: Timeline
) -> None:
    players = list(saved_games.scores(timeline))
    winners = timeline.winners
    key = "won_by" if winners else "given_up" if timeline.over else "unfinished"
    result = book.text(key, players=book.listing(winners))
    fields = {
        "number": number,
        "id": saved.path.stem,
        "game": saved.game,
        "started": saved.started.isoformat(timespec="seconds"),
        "players": players,
        "finished": timeline.over,
        "winners": winners,
    }
    when = f"{saved.started:%Y-%m-%d %H:%M}"
    report(
        args, fields, f"{number:3}  {when}  {saved.game.upper():6}  {', '.join(players)}. {result}"
    )


def _replay(args: Namespace, saved: Saved) -> None:
    """Replay only what the whole table heard, and no opaque card of a game that is still on."""
    timeline = Timeline(saved)
    screen = Screen()
    screen.is_terminal = False
    for line in saved_games.replay(saved, timeline, equipment.judges(saved.lang)):
        if line.to is None and (timeline.over or not line.fleeting):
            shown = replace(line, fields={}) if line.grid and not timeline.over else line
            (show_json if args.json else screen)(shown)
