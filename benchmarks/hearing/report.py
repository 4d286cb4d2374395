"""The results as the Markdown tables of docs/measurements.md."""

from collections.abc import Iterable

import numpy as np

from benchmarks.hearing.ear import Trial
from voicegm.language import dictionary


def compared(systems: dict[str, dict]) -> str:
    """The first system is ours and the second the peer."""
    accuracy = {
        "listed word right and accepted": ("≥ 92%", lambda r: right(r["listed"])),
        "the same in babble at 10 dB": ("≥ 80%", lambda r: right(r["babble"])),
        "unlisted word accepted as a listed one": ("≤ 3%", lambda r: accepted(r["unlisted"])),
        "LINQ word: first guess sounds right": ("≥ 75%", lambda r: within(1, r["open"])),
        "LINQ word: one of three guesses does": ("≥ 88%", lambda r: within(3, r["open"])),
    }
    cost = {
        "compute, median, ms": ("5 times lower", lambda r: np.median(_compute(r["listed"]))),
        "compute, 95th percentile, ms": ("", lambda r: np.percentile(_compute(r["listed"]), 95)),
        "speech to verdict, median, ms": (
            "350; 3 times lower",
            lambda r: np.nanmedian(r["delays"]),
        ),
        "speech to verdict, 95th percentile, ms": (
            "700",
            lambda r: np.nanpercentile(r["delays"], 95),
        ),
        "peak memory, MB": ("1000", lambda r: r["memory"]),
    }
    rows = [(label, aim, *map(of, systems.values())) for label, (aim, of) in accuracy.items()]
    costs = []
    for label, (aim, of) in cost.items():
        figures = [of(result) for result in systems.values()]
        costs.append((label, aim, *(f"{f:.0f}" for f in figures), f"{figures[1] / figures[0]:.1f}"))
    first = _table(("real French words", "target", *systems), rows)
    return first + "\n" + _table(("cost", "target", *systems, "peer / voicegm"), costs)


def alone(words: dict, table: dict, english: dict) -> str:
    talk = table["talk"][0]
    statuses = [heard.status for heard in talk.heard]
    misheard = [t.accepted != () and not t.right for t in (*words["listed"], *words["babble"])]
    real = [
        ("two-word claim wholly right", "≥ 85%", right(table["pairs"])),
        ("the same, in the middle of 16 s of babble", "", right(table["pairs in talk"])),
        ("listed word, music-like noise at 10 dB", "", right(table["music"])),
        ("listed word, reverberation", "", right(table["reverberation"])),
        ("listed word, peaks at -40 dB", "", right(table["faint"])),
        ("listed word, list ten times longer", "", right(table["large"])),
        ("listed word accepted as another, clean or in babble", "", _share(misheard)),
        ("chatter accepted as listed words", "≤ 1%", accepted(table["chatter"])),
        ("phrases accepted as listed words", "≤ 1%", accepted(table["phrases"])),
        ("chatter accepted as a LINQ word", "≤ 1%", accepted(table["chatter open"])),
        ("phrases accepted as a LINQ word", "≤ 1%", accepted(table["phrases open"])),
        ("silence, noise and hum accepted", "", accepted(table["noise"] + table["noise open"])),
        (
            f"{table['talk seconds']:.0f} s of talk: accepted; asked about",
            "",
            f"{statuses.count('accepted')}; {statuses.count('unsure')}",
        ),
        ("English: listed word right and accepted", "", right(english["listed"])),
        ("English: unlisted word accepted as a listed one", "", accepted(english["unlisted"])),
    ]
    synthetic = [
        ("listed word right and accepted", right(table["synthetic"])),
        ("LINQ word: first guess sounds right", within(1, table["synthetic open"])),
        ("LINQ word: one of three guesses does", within(3, table["synthetic open"])),
    ]
    first = _table(("voicegm, real speech", "target", "result"), real)
    return first + "\n" + _table(("voicegm, synthetic voice (espeak-ng)", "result"), synthetic)


def machine(words: dict, table: dict, start: float, sounds: dict) -> str:
    def spread(times):
        return f"{np.nanmedian(times):.0f}; {np.nanpercentile(times, 95):.0f} ms"

    busy = table["talk"][0].compute_ms / 1e3 / table["talk seconds"]
    rows = [
        ("two-word claim to verdict: median; 95th percentile", "", spread(table["claim delays"])),
        ("LINQ word, compute: the same", "", spread(_compute(words["open"]))),
        ("list ten times longer, compute: the same", "", spread(_compute(table["large"]))),
        ("verdict to chime: the same", "50 ms", spread(sounds["chime"])),
        ("verdict to a new sentence with no chime: the same", "", spread(sounds["sentence"])),
        ("change of cards", "", f"{table['change']:.0f} ms"),
        ("change of cards, list ten times longer", "", f"{table['large change']:.0f} ms"),
        ("processor in a quiet room", "5% of a core", f"{table['quiet']:.1%}"),
        ("time spent decoding during talk", "", f"{busy:.0%}"),
        ("peak memory over all conditions", "1000 MB", f"{table['memory']:.0f} MB"),
        ("warm start", "3 s", f"{start:.1f} s"),
    ]
    return _table(("voicegm, cost", "target", "result"), rows)


def right(trials: list[Trial]) -> str:
    return _share(trial.right for trial in trials)


def accepted(trials: list[Trial]) -> str:
    return _share(bool(trial.accepted) for trial in trials)


def within(count: int, trials: list[Trial]) -> str:
    sounds = dictionary.load("fr").sounds
    return _share(any(sounds(g) & sounds(t.said[0]) for g in t.guesses[:count]) for t in trials)


def _compute(trials: list[Trial]) -> list[float]:
    return [trial.compute_ms for trial in trials if trial.heard]


def _share(outcomes: Iterable[bool]) -> str:
    outcomes = list(outcomes)
    return f"{np.mean(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})"


def _table(head: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    lines = [f"| {' | '.join(row)} |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:], ""])
