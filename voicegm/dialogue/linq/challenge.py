"""Putting a LINQ ruling to the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voicegm.dialogue.host import Played
from voicegm.dialogue.linq.clues import Clues
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, Option, Question, Reply, Rewind
from voicegm.games.base import Refused
from voicegm.games.linq.moves import GiveWord, Report, RuleOnFamily
from voicegm.games.linq.rules import can_undo
from voicegm.games.linq.state import Round, State
from voicegm.words.judges import Judges


class Challenges:
    def __init__(self, book: Phrasebook, judges: Judges, clues: Clues) -> None:
        self._book, self._judges, self._clues = book, judges, clues

    def last_ruling(self, state: State, past: Sequence[Played[State]], by: str | None) -> Reply:
        if past and isinstance(move := past[-1].move, GiveWord):
            before, first = past[-1].before, past[-1].events[0]
            reason = first.reason if isinstance(first, Refused) else None
            if reason in ("not_one_word", "theme") or (not reason and can_undo(before, state)):
                if not reason and move.word.isalnum() and not self._clues.chief(before):
                    return self._book.say("family_later")
                return self._word(before, move, reason, Rewind(len(past) - 1), by)
            if reason == "family":  # the strict rule has told all: only the lesson can be kept
                return self.family(replace(before.round, clues=()), move.word, by)
        if revealed := state.before_scoring:
            if not any(clue.player in revealed.round.spies for clue in revealed.round.clues):
                return self._report(past)
            return self._families(revealed.round, by)
        return self._book.say("nothing_to_challenge")

    def family(
        self, current: Round, word: str, by: str | None = None, default: Answer | None = None
    ) -> Question:
        """Ask whether a word is of the password's family. The round has been revealed by then."""
        return self._book.yes_no(
            "family",
            self._book.text("ask_family", word=word, password=current.password),
            partial(self._rule_on_family, current, word, True),
            partial(self._rule_on_family, current, word, False),
            default,
            wants_yes=[] if by in current.spies else [by],
            wants_no=sorted(current.spies),
        )

    def _report(self, past: Sequence[Played[State]]) -> Reply:
        """Where no spy's word was heard, all that can be wrong is the result that we were told."""
        told = (i for i, p in enumerate(past) if p.counted and isinstance(p.move, Report))
        if (place := max(told, default=None)) is None:
            return self._book.say("nothing_to_challenge")
        text, stands = self._book.text("ask_report_again"), partial(self._book.say, "ruling_stands")
        return self._book.yes_no("report_again", text, partial(Rewind, place), stands)

    def _word(
        self, before: State, move: GiveWord, reason: str | None, rewind: Rewind, by: str | None
    ) -> Question:
        chief = self._clues.chief(before)
        subject = chief.subject if chief and reason != "not_one_word" else None

        def decided(good: bool) -> Reply:
            about = ("theme", subject) if subject else ("one-word",)
            self._judges.teach("yes" if good else "no", *about, move.word)
            if good == (reason is None):
                return self._book.say("ruling_stands")
            if subject:
                return [rewind, replace(move, on_theme=good)]
            judged = replace(move, one_word=good)
            return [rewind, self._clues.under_chief(before, judged) if good else judged]

        return self._book.yes_no(
            "challenge",
            self._book.text("ask_challenge", words=move.word),
            partial(decided, True),
            partial(decided, False),
            wants_yes=[move.player],
            wants_no=[] if by == move.player or reason else [by],
        )

    def _families(self, current: Round, by: str | None) -> Question:
        book = self._book
        if fouls := current.spies_clues("yes"):
            return self.family(current, fouls[0].word, by)
        words = list(dict.fromkeys(c.word for c in current.clues if c.player in current.spies))
        options = [Option("pick_word", partial(self.family, current, w, by), w, w) for w in words]
        stands = partial(book.say, "ruling_stands")
        options.append(Option("no", stands, label=book.wordings("none")[0]))
        choices = book.listing(words, "or")
        text = book.text("ask_which_family", words=choices, password=current.password)
        return Question("challenge", text, tuple(options))

    def _rule_on_family(self, current: Round, word: str, same: bool) -> Reply:
        self._judges.teach("yes" if same else "no", "family", current.password, word)
        ruled = {clue.family for clue in current.clues if clue.word == word}
        if not ruled:
            return self._book.say("noted")
        if ruled == {"yes" if same else "no"}:
            return self._book.say("ruling_stands")
        return RuleOnFamily(word, same)
