"""`voicegm check`."""

from argparse import Namespace
from collections.abc import Sequence
from dataclasses import dataclass

from voicegm.cli.arguments import JUDGES
from voicegm.cli.common import report, settings
from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold
from voicegm.table import equipment
from voicegm.table.inputs import standard_input
from voicegm.words.deck import Deck, Face
from voicegm.words.deck_file import chosen_deck
from voicegm.words.judges import Judges
from voicegm.words.packs import read_pack
from voicegm.words.verdict import Verdict


def run(args: Namespace) -> None:
    config = settings(args)
    judges, own = equipment.judges(config.lang), config.words
    judges.add(read_pack(own.passwords, own.themes, judges.form))
    deck = chosen_deck(own.deck, judges.dictionary)
    court = Court(judges, deck, second=args.second, spoken=args.spoken)
    if args.words != ["-"]:
        _answer(args, court, args.words)
        return
    for number, line in enumerate(standard_input(), 1):
        try:
            if line.strip():
                _answer(args, court, [cell.strip() for cell in line.strip().split("\t")])
        except VoicegmError as error:
            raise VoicegmError(f"line {number}: {error}") from error


@dataclass(frozen=True)
class Court:
    judges: Judges
    deck: Deck
    second: bool = False
    spoken: bool = False

    def ask(self, judge: str, case: Sequence[str]) -> Verdict:
        judges = self.judges
        if judge == "one-word":
            return judges.one_word(" ".join(case))
        if len(case) != 2:
            raise VoicegmError(f"{judge} takes {JUDGES[judge]}, but got {len(case)} argument(s)")
        first, word = case
        match judge:
            case "family":
                return judges.family(first, word, spoken=self.spoken)
            case "letter":
                return judges.letter(first, word, int(self.second))
            case "repeat":
                return judges.repeat(first, word)
            case "visible":
                return judges.visible(self._face(first), word)
        if fold(first) not in (known := judges.theme_names()):
            raise VoicegmError(f"there is no theme '{first}': choose from {', '.join(known)}")
        return judges.theme(fold(first), word)

    def _face(self, card: str) -> Face:
        face = next((face for face in self.deck.faces if fold(face.id) == fold(card)), None)
        if face is None:
            example = self.deck.faces[0]
            raise VoicegmError(f"the deck has no card '{card}' ({example.id} is {example.name})")
        return face


def _answer(args: Namespace, court: Court, case: Sequence[str]) -> None:
    verdict = court.ask(args.judge, case)
    reason = verdict.reason(court.judges.lang)
    report(args, {"verdict": verdict.answer, "reason": reason}, f"{verdict.answer}: {reason}")
