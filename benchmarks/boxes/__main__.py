"""docs/measurements.md gives the method.

python -m benchmarks.boxes talk CASES.fr.tsv [-v]
python -m benchmarks.boxes games KOKORO [--released SOURCE MODELS]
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
    parser.add_argument("--released", nargs=2, type=Path, help="a release's source and models")
    args = parser.parse_args()
    if args.subject == "talk":
        talk.measure(args.path, show=args.v)
        return
    held_out = talk.cases(_HERE / "benchmarks" / "cases" / "held-out" / "box.fr.tsv")
    inicio = games.inicio([case["line"] for case in held_out if case["situation"] == "inicio-talk"])
    runs = [
        ("LINQ", "linq", ["box", "pointing"], games.linq_reported, (_HERE, None)),
        ("INICIO", "inicio", ["box"], inicio, (_HERE, None)),
    ]
    if args.released:
        runs += [
            ("LINQ, released", "linq", ["box"], games.linq_dictated, args.released),
            ("INICIO, released", "inicio", ["box"], inicio, args.released),
        ]
    for label, game, variants, play, folders in runs:
        with games.seated(game, variants, Voice(args.path), *folders) as players:
            play(players)
            print(games.summary(label, players), flush=True)


if __name__ == "__main__":
    main()
