"""`voicegm history`."""

from argparse import Namespace
from dataclasses import replace

from voicegm.cli.common import report, settings, warn
from voicegm.cli.screen import Screen, show_json
from voicegm.dialogue.hosts import HOSTS
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.table import equipment, journal
from voicegm.table.journal import Saved
from voicegm.table.timeline import Timeline


def run(args: Namespace) -> None:
    book = Phrasebook(settings(args).lang, "set-up")
    games = dict(enumerate(journal.saved_games(), 1))
    if args.game is not None:
        path = next((p for n, p in games.items() if args.game in (str(n), p.stem)), None)
        if path is None:
            raise VoicegmError(f"there is no game '{args.game}': see voicegm history")
        _replay(args, journal.read(path))
        return
    if not games:
        warn("no game has been played yet")
    for number, path in games.items():
        try:
            _summarise(args, book, number, journal.read(path))
        except VoicegmError as error:
            warn(str(error))


def _summarise(args: Namespace, book: Phrasebook, number: int, saved: Saved) -> None:
    timeline, players = Timeline(saved), saved.setup.players
    winners = timeline.winners
    result = (
        book.text("won_by", players=book.listing(winners)) if winners else book.text("unfinished")
    )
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
    """Only what the whole table heard, even with --json, and no opaque card of a game going on."""
    timeline = Timeline(saved)
    host = HOSTS[saved.game](saved.setup, equipment.judges(saved.lang))
    screen = Screen()
    screen.is_terminal = False
    steps = [(timeline.first, timeline.opening), *((p.after, p.events) for p in timeline.past)]
    for state, events in steps:
        for line in (line for event in events for line in host.announce(event, state)):
            if line.to is None and (timeline.over or not line.fleeting):
                shown = replace(line, fields={}) if line.grid and not timeline.over else line
                (show_json if args.json else screen)(shown)
