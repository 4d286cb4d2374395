"""`python -m benchmarks.hearing VOICES`: prints the tables of docs/measurements.md."""

import argparse
from pathlib import Path

import numpy as np

from benchmarks.hearing import accuracy, games, speed
from benchmarks.hearing.systems import System
from benchmarks.hearing.voices import Voices
from voicegm.config import Config
from voicegm.session import equipment

_PARTS = ("accuracy", "speed", "games")
_HARDEST = ("table listed", "table open", "table unlisted", "clean open")
_RELEASED = (*_HARDEST, "clean listed", "raised listed", "phrases", "outbursts")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("voices", type=Path, help="a folder with clips.tsv")
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(_PARTS)}; by default all")
    parser.add_argument("--released", type=Path, nargs=2, metavar=("CHECKOUT", "MODELS"))
    parser.add_argument("--tuning", action="store_true", help="the voices that may be tuned on")
    parser.add_argument("--every", type=int, default=1, help="one clip in so many")
    args = parser.parse_args()
    if not (args.voices / "clips.tsv").is_file() or set(args.parts) - set(_PARTS):
        parser.error(f"give a folder that holds clips.tsv, then any of {', '.join(_PARTS)}")
    voices, parts = Voices(args.voices, held_out=not args.tuning), args.parts or _PARTS
    ours = [System("small", {"second_opinion": False})]
    if equipment.second_opinion(Config()):
        ours.append(System("with turbo", {}))
    released = [System("first release", {}, *args.released)] if args.released else []
    if "accuracy" in parts:
        only = {"with turbo": _HARDEST, "first release": _RELEASED}
        results = {
            s.name: accuracy.measure(s, voices, args.every, only.get(s.name, ()))
            for s in (*ours, *released)
        }
        print(accuracy.report(results), flush=True)
        if "with turbo" in results:
            _report_second_opinions(
                results["small"]["table open"], results["with turbo"]["table open"]
            )
    if "speed" in parts:
        peer = System("faster-whisper", {}, peer=True)
        print(
            speed.report({s.name: speed.measure(s, voices) for s in (*ours, *released, peer)}),
            flush=True,
        )
    if "games" in parts:
        print(
            games.report(
                {s.name: games.measure(voices, s.settings, max(1, 4 // args.every)) for s in ours}
            )
        )


def _report_second_opinions(alone: list, helped: list) -> None:
    """Tell what the larger model costs. It was asked wherever the time more than doubled."""
    times = [b.compute for a, b in zip(alone, helped, strict=True) if b.compute > 2 * a.compute > 0]
    if times:
        median, slow = np.percentile(times, [50, 95])
        print(
            f"Across a table, {len(times) / len(alone):.0%} of open words had a second opinion. "
            f"Their compute: median {median:.0f} ms, 95th percentile {slow:.0f} ms.\n",
            flush=True,
        )


if __name__ == "__main__":
    main()
