"""Accuracy against delay, and what a stricter or looser threshold would give."""

from pathlib import Path

import matplotlib
import numpy as np
from matplotlib.figure import Figure

from benchmarks.hearing.ear import Trial
from voicegm.hearing.heard import SURE

_THRESHOLDS = np.linspace(0.3, 0.99, 24)


def draw(systems: dict[str, dict], path: Path) -> None:
    """The curves are those of the first system."""
    figure = Figure(figsize=(9, 3.6), layout="constrained")
    speed, trade = figure.subplots(1, 2, sharey=True)
    for name, result in systems.items():
        median, slow = np.nanpercentile(result["delays"], [50, 95])
        share = 100 * np.mean([trial.right for trial in result["listed"]])
        speed.errorbar(median, share, xerr=[[0], [slow - median]], fmt="o", capsize=3, label=name)
    speed.set(xlabel="speech to verdict, ms (median, 95th percentile)", xlim=(0, None))
    speed.set(ylabel="listed word right and accepted, %", ylim=(0, 100))
    ours = next(iter(systems.values()))
    for key, name, aim in (("listed", "clean", 92), ("babble", "in babble", 80)):
        (line,) = trade.plot(*zip(*(_point(ours, key, t) for t in _THRESHOLDS), strict=True))
        colour = line.get_color()
        trade.plot(*_point(ours, key, SURE), "o", color=colour, label=f"{name}, as set")
        trade.plot(3, aim, "x", color=colour, label=f"{name}, target")
    trade.set(xlabel="clean unlisted word accepted, %, as the threshold moves")
    for axes in (speed, trade):
        axes.legend(loc="lower right")
        axes.grid(alpha=0.3)
    with matplotlib.rc_context({"svg.fonttype": "none", "svg.hashsalt": "voicegm"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})


def _point(result: dict, key: str, threshold: float) -> tuple[float, float]:
    false = [bool(_accepted(trial, threshold)) for trial in result["unlisted"]]
    right = [_accepted(trial, threshold) == trial.said for trial in result[key]]
    return 100 * np.mean(false), 100 * np.mean(right)


def _accepted(trial: Trial, threshold: float) -> tuple[str, ...]:
    best = [heard.readings[0] for heard in trial.heard if heard.status != "ignored"]
    return tuple(t for r in best if not r.unlisted and r.probability >= threshold for t in r.terms)
