"""docs/measurements.md gives the method.

python -m benchmarks.boxes talk CASES.fr.tsv [-v]
python -m benchmarks.boxes games KOKORO [--before SOURCE]
"""

import argparse
from pathlib import Path

from benchmarks.boxes import games, talk
from benchmarks.talk.voice import Voice

_HERE = Path(__file__).parents[2]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("subject", choices=("talk", "games"))
    parser.add_argument("path", type=Path, help="the cases, or Kokoro's folder")
    parser.add_argument("-v", action="store_true", help="list the misses; not for held-out/")
    parser.add_argument("--before", type=Path, help="the source of a version to compare with")
    args = parser.parse_args()
    if args.subject == "talk":
        talk.measure(args.path, show=args.v)
        return
    held_out = talk.cases(_HERE / "benchmarks" / "cases" / "held-out" / "box.fr.tsv")
    inicio = games.inicio([case["line"] for case in held_out if case["situation"] == "inicio-talk"])
    runs = [
        ("LINQ", "linq", ["box", "pointing"], games.linq_reported, _HERE),
        ("INICIO", "inicio", ["box"], inicio, _HERE),
    ]
    if args.before:
        runs += [
            ("LINQ, before", "linq", ["box"], games.linq_dictated, args.before),
            ("INICIO, before", "inicio", ["box"], inicio, args.before),
        ]
    voice = Voice(args.path)  # only one: what a second one says comes out garbled
    for label, game, variants, play, source in runs:
        with games.seated(game, variants, voice, source) as players:
            play(players)
            print(games.summary(label, players), flush=True)


if __name__ == "__main__":
    main()
