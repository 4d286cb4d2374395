"""Single lines, each given to a new box game as a recogniser's sure transcript."""

import csv
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

from voicegm.config import Config
from voicegm.dialogue.actions import Said
from voicegm.dialogue.host import Choice
from voicegm.dialogue.talk import Line
from voicegm.session import equipment
from voicegm.table import opening
from voicegm.table.table import Table
from voicegm.words.memory import Memory

PLAYERS = ("Lola", "Pedro", "Jack", "Zoé")
_INICIO = ("card", "empty", "inicio-talk")


def cases(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def measure(path: Path, *, show: bool) -> None:
    lang = path.suffixes[0][1:]
    judges, tally = equipment.judges(lang, Memory()), defaultdict(Counter)
    with tempfile.TemporaryDirectory() as folder:
        for case in cases(path):
            game = "inicio" if case["situation"] in _INICIO else "linq"
            choice = Choice(game, PLAYERS, 1, ("box", "pointing")[: 1 + (game == "linq")])
            saved = opening.new_game(choice, judges, Config(lang=lang), folder=Path(folder))
            lines: list[Line] = []
            table = Table(saved, judges, lines.append)
            table.take(Said(case["line"], spoken=True))
            table.end_of_turn()
            effect = _effect(table, lines)
            table.close()
            verdict = _verdict(case["expected"], effect)
            for key in (case["situation"], "all"):
                tally[key][verdict] += 1
            if show and verdict != "right":
                print(f"  {verdict}: {case['line']} | {case['expected']} | {effect}")
    for key in sorted(tally, key=lambda key: key == "all"):
        total = tally[key].total()
        shares = (f"{v} {tally[key][v] / total:4.0%}" for v in ("right", "asked", "harmful"))
        print(f"{key:12} {total:3}  {'  '.join(shares)}")


def _effect(table: Table, lines: list[Line]) -> str:
    events = {line.event: line.fields for line in lines}
    if scored := events.get("round_scored"):
        scorers = [player for player in PLAYERS if scored["points"][player]]
        named = events["reveal"]["spies"] if scored["outcome"] == "jammed" else scorers
        return " ".join([scored["outcome"], *named])
    if "number_drawn" in events:
        return f"number {events['number_drawn']['number']}"
    if "chief_told" in events:
        return f"chief {table.game.state.round.own_chief.theme or 'other'}"
    if told := events.get("card_told"):
        return f"card {told['pile']} {told['face'].partition(':')[2]}"
    if "pile_emptied" in events:
        return "empty"
    return (
        "moved"
        if table.game.state is not table.game.timeline.first
        else ("asked" if "question" in events else "nothing")
    )


def _verdict(expected: str, effect: str) -> str:
    """A card is right whatever words come with its subject."""
    wanted, got = expected.casefold().split(), effect.casefold().replace("'", " ").split()
    if wanted == got or (wanted[:2] == got[:2] and wanted[0] == "card" and {*wanted} <= {*got}):
        return "right"
    return {"asked": "asked", "nothing": "missed"}.get(effect, "harmful")
