"""Words the results."""

from collections.abc import Sequence

import numpy as np

from benchmarks.talk.run import Result


def failure(result: Result) -> str:
    case = result.case
    cells = [result.verdict, case.scene, case.line, f"expected: {case.expected}"]
    cells.append(f"got: {'; '.join(map(str, result.effects))}")
    if result.heard:
        cells.append(f"heard: {' '.join(result.heard)}")
    return "\t".join(cells)


def summary(results: Sequence[Result]) -> str:
    lines = ["| situation | cases | right, % | harmful, % |", "|---|---|---|---|"]
    for situation in dict.fromkeys(result.case.situation for result in results):
        lines.append(_row(situation, [r for r in results if r.case.situation == situation]))
    lines.append(_row("all", results))
    if times := [each for result in results for each in result.milliseconds]:
        median, slow = np.percentile(times, [50, 95])
        lines += [
            "",
            f"Understanding a line in a game: median {median:.1f} ms, "
            f"95th percentile {slow:.1f} ms, of {len(times)} calls",
        ]
    return "\n".join(lines)


def _row(name: str, results: Sequence[Result]) -> str:
    verdicts = [result.verdict for result in results]
    right, harmful = (100 * verdicts.count(each) / len(verdicts) for each in ("right", "harmful"))
    return f"| {name} | {len(results)} | {right:.1f} | {harmful:.1f} |"
