"""Putting an INICIO ruling to the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from voicegm.dialogue.host import Played
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, Question, Reply, Rewind
from voicegm.games.base import Refused
from voicegm.games.inicio import claims, moves
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Source, State, Word
from voicegm.words import verdict

_JUDGEMENTS = ("letter", "repeat", "not_visible", "commonplace")
_SEQUELS = (moves.TakeBonus, moves.DeclareSpecial, moves.DeclareTheft, moves.NameCard)


def last_ruling(book: Phrasebook, referee: Referee, past: Sequence[Played[State]]) -> Reply:
    for count, played in enumerate(reversed(past), 1):
        if isinstance(claim := played.move, Claim):
            ruling = claims.rule_on(played.before, claim)
            if claim.player and (isinstance(ruling, tuple) or ruling.reason in _JUDGEMENTS):
                return _Challenge(book, referee, played.before, claim, Rewind(count)).ask()
        if not isinstance(played.move, _SEQUELS):
            break
    return book.say("nothing_to_challenge")


class _Challenge:
    def __init__(
        self, book: Phrasebook, referee: Referee, before: State, claim: Claim, rewind: Rewind
    ) -> None:
        self._book, self._referee, self._teach = book, referee, referee.judges.teach
        self._state, self._claim, self._rewind = before, claim, rewind
        self._ruling = claims.rule_on(before, claim)

    def ask(self) -> Question:
        stands = partial(self._book.say, "ruling_stands")
        text = self._book.text("ask_challenge", words=", ".join(w.text for w in self._claim.words))
        if isinstance(self._ruling, Refused):
            return self._book.yes_no("challenge", text, lambda: self._allow(self._claim), stands)
        return self._book.yes_no("challenge", text, stands, partial(self._cancel, self._ruling))

    def _allow(self, claim: Claim) -> Reply:
        """Lift each objection in turn: the table has said that the claim is good."""
        ruling = claims.rule_on(self._state, claim)
        match ruling:
            case Refused(reason="letter"):
                self._teach("yes", self._referee.letter_judge, *(word.text for word in claim.words))
            case Refused(reason="repeat"):
                for earlier, word in claims.repeats(self._state, claim.words):
                    if earlier.text.lower() != word.text.lower():  # a favour, not a fact to keep
                        self._teach("no", "repeat", earlier.text, word.text)
            case Refused(reason="not_visible"):
                return self._locate(claim, ruling)
            case Refused(reason="commonplace"):
                pass
            case _:
                return [self._rewind, claim]
        return self._allow(replace(claim, waived=(*claim.waived, ruling.reason)))

    def _locate(self, claim: Claim, ruling: Refused) -> Reply:
        """On which card does the table see the word? We must know, to take it and to remember."""
        tops, faces = self._state.tops, self._referee.faces
        word = next((w for w in claim.words if w.text in ruling.words), claim.words[-1])
        others = [set(w.visible_on) for w in claim.words if w is not word]
        free = [s for s in tops if tops[s] not in word.visible_on and {tops[s]} not in others]
        free = [s for s in free if not claim.piles or s in claim.piles]
        if not free:
            return [self._rewind, claim]

        def seen_on(source: Source, *, known: bool = True) -> Reply:
            if known:
                self._teach("yes", "visible", faces[tops[source]], word.text)
            seen = replace(word, visible_on=(*word.visible_on, tops[source]))
            return self._allow(_with(claim, word, seen))

        lemmas = self._referee.judges.dictionary.lemmas
        tempting = [s for s in free if lemmas(word.text) & set(faces[tops[s]].absent)]
        if len(tempting or free) == 1:
            return seen_on((tempting or free)[0])
        wordings = (
            self._book.piles | self._book.numbers | {s: s for s in free if isinstance(s, str)}
        )
        answers: dict[str, Answer] = {
            w: partial(seen_on, s) for w, s in wordings.items() if s in free
        }
        guess = partial(seen_on, (tempting or free)[0], known=False)
        text, buttons = self._book.text("ask_which_pile", word=word.text), tuple(map(str, free))
        return Question("pile", text, answers, guess, buttons=buttons)

    def _cancel(self, piles: Sequence[Source]) -> Reply:
        cancelled: list[Reply] = [self._rewind, Refused(self._claim.player, "challenged")]
        if not piles:
            return cancelled
        words = {word.text: source for word, source in zip(self._claim.words, piles, strict=True)}

        def blame(answer: verdict.Answer, *texts: str) -> Reply:
            for text in texts:
                face = self._referee.faces[self._state.tops[words[text]]]
                self._teach(answer, "visible", face, text)
            return self._book.say("noted") if answer == "no" else None

        answers: dict[str, Answer] = {text: partial(blame, "no", text) for text in words}
        text = self._book.text("ask_which_word", words=self._book.listing(words, "or"))
        # Not knowing which was wrong, we will ask about each when it comes again.
        default = partial(blame, "unsure", *words)
        return [*cancelled, Question("word", text, answers, default, buttons=tuple(words))]


def _with(claim: Claim, old: Word, new: Word) -> Claim:
    return replace(claim, words=tuple(new if word is old else word for word in claim.words))
