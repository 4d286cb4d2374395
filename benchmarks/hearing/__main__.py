"""`python -m benchmarks.hearing SPEECH`: prints the tables, and draws the plot."""

import argparse
import multiprocessing
import platform
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.hearing import plot, report, runs
from benchmarks.hearing.clips import Corpus


def apart(function, *arguments, **options):
    began = time.perf_counter()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        result = pool.submit(function, *arguments, **options).result()
    print(f"{function.__name__}: {time.perf_counter() - began:.0f} s", file=sys.stderr)
    return result


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.hearing", description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with clips.tsv")
    parser.add_argument("--model", default="small")
    parser.add_argument("--lighter", default="base", help="another model, for the plot")
    parser.add_argument("--vosk", metavar="FOLDER", help="a French Vosk model, as a second peer")
    parser.add_argument("--plot", type=Path, help="default: docs/hearing.svg")
    parser.add_argument("--quick", action="store_true", help="a few tuning clips: does it run?")
    args = parser.parse_args()
    if not (args.speech / "clips.tsv").is_file():
        parser.error(f"{args.speech} holds no clips.tsv")
    corpus = Corpus(args.speech, args.quick)
    folder = apart(runs.prepare, [args.model, args.lighter])
    ours = apart(runs.words, corpus, args.model)
    table = apart(runs.table, corpus, args.model)
    english = apart(runs.english, corpus, args.model)
    systems = {"voicegm": ours, "faster-whisper": apart(runs.usual_way, corpus, folder)}
    if args.vosk:
        systems["Vosk"] = apart(runs.words, corpus, args.vosk)
    start, sounds = runs.warm_start(args.model), runs.first_sound(corpus)
    print(f"Whisper {args.model}, {runs.THREADS} threads, {platform.machine()}\n")
    print(report.compared(systems), report.alone(ours, table, english), sep="\n")
    print(report.machine(ours, table, start, sounds), flush=True)
    lighter = apart(runs.words, corpus, args.lighter, brief=True)
    usual = Path(tempfile.mkdtemp()) if args.quick else Path(__file__).parents[2] / "docs"
    path = args.plot or usual / "hearing.svg"
    plot.draw(systems | {f"voicegm, {args.lighter}": lighter}, path)
    print(f"The plot is in {path}", file=sys.stderr)


if __name__ == "__main__":
    main()
