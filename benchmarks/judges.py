"""How often each judge is right, beside two simple methods. python -m benchmarks.judges --help"""

import argparse
import csv
import statistics
import time
from collections import Counter
from functools import partial
from pathlib import Path

import snowballstemmer
from rapidfuzz import fuzz

from voicegm.language.spelling import fold
from voicegm.session import equipment
from voicegm.words import deck
from voicegm.words.court import Court
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

CASES = Path(__file__).parent / "cases"
RATIO = 70


def listed(judges: Judges, judge: str, first: str) -> tuple[str, ...]:
    """What the simple methods compare a word with: the same written lists as ours, if any."""
    if judge == "theme":
        return judges.themes(first).words["fits"]
    if judge == "visible":
        return next(face.words for face in deck.built_in(judges.lang).faces if face.id == first)
    return judges.named_cards.face(first).words if judge == "named" else (first,)


def ask(judges: Judges, judge: str, first: str, word: str) -> str:
    if judge == "named":
        return judges.visible(judges.named_cards.face(first), word).answer
    return Court(judges, deck.built_in(judges.lang)).ask(judge, (first, word)).answer


def measure(path: Path, show: bool) -> None:
    name, lang = path.stem.split(".")
    judge = name.split("-")[0]
    ours, plain = equipment.judges(lang, Memory()), Judges(lang, Memory())
    for theme in ours.theme_names():
        ours.themes(theme)  # a game loads them before its first word
    stem = snowballstemmer.stemmer({"fr": "french", "en": "english"}[lang]).stemWord
    ratio = 90 if judge == "theme" else RATIO  # among hundreds of words, 70 matches anything

    def simple(alike):
        return lambda a, b: "yes" if any(alike(w, b) for w in listed(ours, judge, a)) else "no"

    methods = {
        "voicegm": partial(ask, ours, judge),
        "without vectors": partial(ask, plain, judge),
        "Snowball": simple(lambda a, b: stem(a.lower()) == stem(b.lower())),
        "rapidfuzz": simple(lambda a, b: fuzz.ratio(a, b, processor=fold) >= ratio),
    }
    with path.open(encoding="utf-8") as file:
        cases = list(csv.DictReader(file, delimiter="\t"))
    cells, times = [], []
    for method, answer in methods.items():
        tally = Counter()
        for case in cases:
            began = time.perf_counter()
            given = answer(case["first"], case["word"])
            outcome = (
                "unsure" if given == "unsure" else ("wrong", "right")[given == case["expected"]]
            )
            tally[outcome] += 100 / len(cases)
            if method == "voicegm":
                times.append((time.perf_counter() - began) * 1e3)
                if show and outcome != "right":
                    print(f"  {case['first']} {case['word']}: {given}, not {case['expected']}")
        cells.append(f"{tally['right']:.1f} / {tally['wrong']:.1f}")
    slow = statistics.quantiles(times, n=100)[94]
    print(f"| {name}, {lang} | {len(cases)} | {' | '.join(cells)} | {slow:.2f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tuning", action="store_true", help="use the tuning cases; list misses")
    tuning = parser.parse_args().tuning
    print("Percent right / wrong; the rest is unsure.\n")
    print("| judge | cases | voicegm | without vectors | Snowball | rapidfuzz | p95 ms |")
    print("|---|---|---|---|---|---|---|")
    paths = (CASES / ("tuning" if tuning else "held-out")).glob("*.tsv")
    paths = (path for path in paths if not path.name.startswith(("talk.", "box.")))
    for path in sorted(paths, key=lambda path: (path.stem.endswith("en"), path.stem)):
        measure(path, tuning)


if __name__ == "__main__":
    main()
