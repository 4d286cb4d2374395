"""Putting an INICIO ruling to the table."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from voicegm.dialogue.actions import ME, Action
from voicegm.dialogue.host import Played
from voicegm.dialogue.inicio.claiming import interested
from voicegm.dialogue.inicio.referee import Referee, is_good
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Option, Question, Reply, Rewind, pick
from voicegm.games.base import Refused
from voicegm.games.inicio import claims, moves
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Source, State, Word
from voicegm.words import verdict

_WAIVED = (
    "commonplace",
    "not_aligned",
    "not_adjacent",
    "not_your_turn",
    "no_specials",
    "no_triple",
)
SEQUELS = (
    moves.TakeBonus,
    moves.DeclareSpecial,
    moves.DeclareTheft,
    moves.NameCard,
    moves.TellCard,
)


def last_ruling(
    book: Phrasebook, referee: Referee, past: Sequence[Played[State]], by: str | None
) -> Reply:
    for place in reversed(range(len(past))):
        played = past[place]
        if isinstance(claim := played.move, Claim):
            rewind: list[Reply] = [Rewind(place)]
            if bonus := played.before.bonus:  # an earlier pair's, which must be taken first
                taken = (p.move for p in past[place:] if p.counted and p.before.bonus)
                chosen = (move for move in taken if isinstance(move, moves.TakeBonus))
                rewind.append(next(chosen, moves.TakeBonus(bonus.choices[0])))
            return _Challenge(book, referee, played.before, claim, rewind).ask(by)
        if not isinstance(played.move, SEQUELS):
            break
    return book.say("nothing_to_challenge")


def hand_over(book: Phrasebook, past: Sequence[Played[State]], action: Action) -> Reply:
    """Give the last pair to the player who really said it. They cannot just take it."""
    place = max((i for i, p in enumerate(past) if not isinstance(p.move, SEQUELS)), default=None)
    player = action.author if action.players == (ME,) else action.players[0]
    if place is None or not (past[place].counted and isinstance(claim := past[place].move, Claim)):
        return book.deny("nothing_to_give")
    given = replace(claim, player=player)
    if player is None or not is_good(past[place].before, given):
        return book.deny("nothing_to_give")
    later = (p.move for p in past[place + 1 :] if p.counted)
    kept = [
        m
        for m in later
        if not isinstance(m, moves.DeclareTheft) and not isinstance(getattr(m, "source", 0), str)
    ]
    change: list[Reply] = [Rewind(place), given, *kept]
    trusted = action.at_keyboard or action.author == claim.player or not action.author
    if action.sure and trusted:
        return change
    text, stands = book.text("ask_give", player=player), partial(book.say, "ruling_stands")
    return book.yes_no("give", text, lambda: change, stands, wants_yes=[player])


class _Challenge:
    def __init__(
        self, book: Phrasebook, referee: Referee, before: State, claim: Claim, rewind: Reply
    ) -> None:
        self._book, self._referee, self._teach = book, referee, referee.judges.teach
        self._state, self._claim, self._rewind = before, claim, rewind
        self._ruling = claims.rule_on(before, claim)

    def ask(self, by: str | None) -> Question:
        book, claim = self._book, self._claim
        stands, side = partial(book.say, "ruling_stands"), interested(self._state, claim.player)
        text = book.text("ask_challenge", words=", ".join(word.text for word in claim.words))
        if isinstance(self._ruling, Refused):
            return book.yes_no(
                "challenge", text, lambda: self._allow(claim), stands, wants_yes=side
            )
        cancel = partial(self._cancel, self._ruling)
        against = () if by in side else interested(self._state, by)
        return book.yes_no("challenge", text, stands, cancel, wants_yes=side, wants_no=against)

    def _allow(self, claim: Claim) -> Reply:
        """Lift each objection in turn: the table has said that the claim is good."""
        if claim.player is None:
            options = (
                pick(p, partial(self._allow, replace(claim, player=p)), p)
                for p in self._state.setup.players
            )
            words = ", ".join(word.text for word in claim.words)
            return Question("who", self._book.text("ask_who", words=words), tuple(options))
        ruling = claims.rule_on(self._state, claim)
        match ruling:
            case Refused(reason="two_words" | "three_words"):
                return self._regroup(claim)
            case Refused(reason="letter"):
                self._teach("yes", self._referee.letter_judge, *(word.text for word in claim.words))
            case Refused(reason="repeat"):
                for earlier, word in claims.repeats(self._state, claim.words):
                    if earlier.text.lower() != word.text.lower():  # a favour, not a fact to keep
                        self._teach("no", "repeat", earlier.text, word.text)
            case Refused(reason="abstract"):
                for word in (word for word in claim.words if word.abstract):
                    self._teach("yes", "seeable", word.text)
            case Refused(reason="not_visible"):
                return self._locate(claim, ruling)
            case Refused(reason=reason) if reason in _WAIVED:
                pass
            case _:
                return [self._rewind, claim]
        return self._allow(replace(claim, waived=(*claim.waived, ruling.reason)))

    def _regroup(self, claim: Claim) -> Reply:
        """Take too many words for things of several: each begins with the claim's letter."""
        needed = 3 if claim.triple else 2
        starts = [i for i, word in enumerate(claim.words) if word.letter == claim.words[0].letter]
        if len(starts) < needed:
            return self._book.say("cannot_be_allowed")
        bounds = pairwise([*starts[:needed], len(claim.words)])
        texts = [" ".join(word.text for word in claim.words[a:b]) for a, b in bounds]
        return self._allow(self._referee.claim(self._state, claim, texts))

    def _locate(self, claim: Claim, ruling: Refused) -> Reply:
        """Find the card on which the table sees the word, to take that card and to remember it."""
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
        options = tuple(pick(source, partial(seen_on, source), str(source)) for source in free)
        guess = partial(seen_on, (tempting or free)[0], known=False)
        return Question("pile", self._book.text("ask_which_pile", word=word.text), options, guess)

    def _cancel(self, piles: Sequence[Source]) -> Reply:
        cancelled: list[Reply] = [self._rewind, Refused(self._claim.player, "challenged")]
        if not piles or not set(piles) <= set(self._state.tops):
            return cancelled
        words = {word.text: source for word, source in zip(self._claim.words, piles, strict=True)}

        def blame(answer: verdict.Answer, *texts: str) -> Reply:
            for text in texts:
                face = self._referee.faces[self._state.tops[words[text]]]
                self._teach(answer, "visible", face, text)
            return self._book.say("noted") if answer == "no" else None

        options = tuple(Option("pick_word", partial(blame, "no", w), w, w) for w in words)
        text = self._book.text("ask_which_word", words=self._book.listing(words, "or"))
        # Not knowing which was wrong, we will ask about each when it comes again.
        default = partial(blame, "unsure", *words)
        return [*cancelled, Question("word", text, options, default)]


def _with(claim: Claim, old: Word, new: Word) -> Claim:
    return replace(claim, words=tuple(new if word is old else word for word in claim.words))
