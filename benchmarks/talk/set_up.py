"""Says a line between games, finishes the set-up plainly, and finds what is dealt."""

from collections.abc import Iterable
from contextlib import closing

from benchmarks.talk.cases import Case, Effect
from benchmarks.talk.scenes import Scenes
from voicegm.session.evening import Evening
from voicegm.table.table import Table

_STEPS_TAKEN = {"game": 0, "names": 1, "more": 2, "variants": 3, "playing": 4}


def effects(case: Case, scenes: Scenes) -> list[Effect]:
    wanted = {effect.kind for effect in case.wanted}
    # After an INICIO, the plain choice is LINQ, so that a rematch that nobody meant shows.
    plain = {"game": "linq" if case.scene in ("playing", "over") else "inicio", **scenes.steps}
    steps = [*plain]
    if case.scene == "over":
        before = ["inicio", *scenes.steps.values(), *scenes.scripts["won"]]
        confirmation, steps_left = [], steps  # a yes would be a rematch
    else:
        taken = _STEPS_TAKEN[case.scene]
        before = [plain[step] for step in steps[:taken]]
        confirmation, steps_left = [scenes.agree], steps[taken:]
    with closing(scenes.evening()) as evening:
        _say(evening, [*before, case.line, *confirmation])
        for step in steps_left:
            if step not in wanted and not _in_play(evening):
                _say(evening, [plain[step]])
        if table := _in_play(evening):
            return _dealt(table, plain, wanted) or [Effect("nothing")]
        left = evening.done and case.scene == "over" and "game" not in wanted
        return [Effect("quit" if left else "unfinished")]


def _say(evening: Evening, lines: Iterable[str]) -> None:
    for line in lines:
        if not evening.done:
            evening.read(line)


def _in_play(evening: Evening) -> Table | None:
    table = evening.table
    return table if table and not table.over else None


def _dealt(table: Table, plain: dict[str, str], wanted: set[str]) -> list[Effect]:
    """List what the line was to settle, and whatever else the plain answers would not give."""
    host, state = table.game.host, table.game.state
    players, variants = host.next_players(state), host.variants_of(state.setup)
    found = [Effect(step) for step in ("done", "start") if step in wanted]
    if "game" in wanted or table.name != plain["game"]:
        found.append(Effect("game", table.name))
    if "players" in wanted or set(players) != set(plain["players"].split(", ")):
        found.append(Effect("players", " ".join(name.replace(" ", "-") for name in players)))
    variants = tuple(v for v in variants if v not in host.usual(set(variants) - {v}))
    if variants:
        found.append(Effect("variants", " ".join(variants)))
    return found
