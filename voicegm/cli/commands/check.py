"""`voicegm check`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from voicegm.cli.arguments import JUDGES
from voicegm.cli.common import report, settings
from voicegm.errors import VoicegmError
from voicegm.session import equipment
from voicegm.session.input_loops import standard_input
from voicegm.words.court import Court


def run(args: Namespace) -> None:
    config = settings(args)
    court = Court.with_own_words(equipment.judges(config.lang), config.words)
    court = replace(court, second=args.second, spoken=args.spoken)
    if args.words != ["-"]:
        _answer(args, court, args.words)
        return
    for number, line in enumerate(standard_input(), 1):
        try:
            if line.strip():
                _answer(args, court, [cell.strip() for cell in line.strip().split("\t")])
        except VoicegmError as error:
            raise VoicegmError(f"line {number}: {error}") from error


def _answer(args: Namespace, court: Court, case: Sequence[str]) -> None:
    judge = args.judge
    if judge != "one-word" and len(case) != 2:
        raise VoicegmError(f"{judge} takes {JUDGES[judge]}, but got {len(case)} argument(s)")
    answer = court.answer(judge, case)
    report(args, answer, "{verdict}: {reason}".format(**answer))
