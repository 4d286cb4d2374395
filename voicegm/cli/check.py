"""`voicegm check`."""

from argparse import Namespace
from collections.abc import Sequence

from voicegm.cli.arguments import JUDGES
from voicegm.cli.common import report, settings
from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold
from voicegm.table import equipment
from voicegm.table.inputs import standard_input
from voicegm.words import deck, theme
from voicegm.words.judges import Judges
from voicegm.words.verdict import Verdict


def run(args: Namespace) -> None:
    judges = equipment.judges(settings(args).lang)
    if args.words != ["-"]:
        _answer(args, judges, args.words)
        return
    for number, line in enumerate(standard_input(), 1):
        try:
            if line.strip():
                _answer(args, judges, [cell.strip() for cell in line.strip().split("\t")])
        except VoicegmError as error:
            raise VoicegmError(f"line {number}: {error}") from error


def ask(judges: Judges, judge: str, case: Sequence[str]) -> Verdict:
    if judge == "one-word":
        return judges.one_word(" ".join(case))
    if len(case) != 2:
        raise VoicegmError(f"{judge} takes {JUDGES[judge]}, but got {len(case)} argument(s)")
    first, word = case
    if judge == "theme":
        if fold(first) not in (known := theme.themes(judges.lang)):
            raise VoicegmError(f"there is no theme '{first}': choose from {', '.join(known)}")
        return judges.theme(fold(first), word)
    if judge == "visible":
        face = next((f for f in deck.built_in(judges.lang).faces if f.id == first.upper()), None)
        if face is None:
            raise VoicegmError(f"there is no card '{first}' in the deck (the bee is 1F41D)")
        return judges.visible(face, word)
    if judge == "family":
        return judges.family(first, word)
    return (judges.letter if judge == "letter" else judges.repeat)(first, word)


def _answer(args: Namespace, judges: Judges, case: Sequence[str]) -> None:
    verdict = ask(judges, args.judge, case)
    reason = verdict.reason(judges.lang)
    report(args, {"verdict": verdict.answer, "reason": reason}, f"{verdict.answer}: {reason}")
