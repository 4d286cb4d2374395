"""Plays each line of table talk in a new game, and counts the right and the harmful results."""

import argparse
import os
import tempfile
from pathlib import Path

from benchmarks.talk import cases, report, run
from benchmarks.talk.cases import Case
from benchmarks.talk.scenes import IN_GAME, SET_UP, Scenes
from benchmarks.talk.voice import Voice
from voicegm.config import LANGUAGES


def make_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.talk", description=__doc__)
    add = parser.add_argument
    add("cases", type=Path, help="a talk.*.tsv file of benchmarks/cases/")
    add("--lang", choices=LANGUAGES, help="default: en for a file named *.en.tsv, or else fr")
    add("-v", "--verbose", action="store_true", help="list the cases that are not right")
    add("--every", type=int, default=1, metavar="N", help="take one row in N, from the first")
    add("--spoken", type=Path, metavar="FOLDER", help="say the lines with the Kokoro in FOLDER")
    add("--only-cache", action="store_true", help="with --spoken, make the sound and play nothing")
    return parser


def chosen_cases(args: argparse.Namespace) -> list[Case]:
    if args.every < 1:
        raise ValueError("--every must be 1 or more")
    chosen = cases.read(args.cases)[:: args.every]
    if unknown := {case.scene for case in chosen} - {*IN_GAME, *SET_UP}:
        raise ValueError(f"there is no scene '{min(unknown)}'")
    if args.spoken:
        chosen = [case for case in chosen if case.scene in IN_GAME and not case.is_signed]
    if not chosen:
        raise ValueError(f"{args.cases} has no case to play")
    return chosen


def measure(chosen: list[Case], scenes: Scenes, voice: Voice | None, *, verbose: bool) -> None:
    run.warm_up(scenes)
    results = []
    for case in chosen:
        results.append(result := run.play(case, scenes, voice))
        if verbose and result.verdict != "right":
            print(report.failure(result), flush=True)
    print(report.summary(results))


def main() -> None:
    parser = make_parser()
    args = parser.parse_args()
    lang = args.lang or ("en" if args.cases.name.endswith(".en.tsv") else "fr")
    if args.spoken and lang != "fr":
        parser.error("the voice of --spoken is French")
    if args.only_cache and not args.spoken:
        parser.error("--only-cache needs --spoken")
    try:
        chosen = chosen_cases(args)
        voice = Voice(args.spoken) if args.spoken else None
    except (OSError, ValueError) as error:
        parser.error(str(error))
    with tempfile.TemporaryDirectory() as home:
        os.environ["VOICEGM_HOME"] = home  # the games are saved there, away from the user's own
        scenes = Scenes(lang, Path(home))
        chosen = [case.with_names(scenes.seats(case.scene)) for case in chosen]
        if voice and args.only_cache:
            recordings = {voice.recording(case.line) for case in chosen}
            print(f"The cache has all {len(recordings)} lines.")
        else:
            measure(chosen, scenes, voice, verbose=args.verbose)


if __name__ == "__main__":
    main()
