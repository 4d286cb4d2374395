"""An INICIO claim, with the questions that it may raise."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Literal

from voicegm.dialogue.actions import Action
from voicegm.dialogue.inicio import by_ear
from voicegm.dialogue.inicio.referee import Referee, is_good
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import More, Question, Reply, pick
from voicegm.games.base import Refused
from voicegm.games.inicio import claims
from voicegm.games.inicio.moves import Claim, DeclareSpecial
from voicegm.games.inicio.state import State
from voicegm.language.spelling import fold

_HELD_SECONDS = 8.0
_SPECIALS: dict[str | None, Literal["sides", "centre"]] = {"sides": "sides", "centre": "centre"}


@dataclass(frozen=True)
class Parts:
    """A claim as it was made, before the judges have seen its words."""

    player: str | None
    words: tuple[str, ...]
    triple: bool
    piles: tuple[int, ...]
    special: Literal["sides", "centre"] | None

    @classmethod
    def of(cls, state: State, action: Action) -> "Parts":
        player, special = action.author or state.player_to_move, _SPECIALS.get(action.special)
        return cls(player, action.words, action.intent == "triple", action.piles, special)

    @property
    def needed(self) -> int:
        return 3 if self.triple else 2


class Claiming:
    def __init__(self, book: Phrasebook, referee: Referee) -> None:
        self._book, self._referee = book, referee
        # The guesses that were last offered and last refused, which bear only on the next try.
        self._doubted: tuple[State, tuple[str, ...]] | None = None
        self._denied: tuple[State, tuple[str, ...]] | None = None

    def take(self, state: State, action: Action) -> Reply:
        reply = self._take(state, action)
        if not (isinstance(reply, Question) and action.spoken):
            return reply
        return replace(reply, holds_back=partial(_is_another, action), seconds=_HELD_SECONDS)

    def may_win(self, state: State, action: Action) -> bool:
        """Tell whether a claim is good, or would be if the table settled its doubts that way."""
        parts = Parts.of(state, action)
        return self._would_win(state, self._respelt(state, parts) if action.spoken else parts)

    def _take(self, state: State, action: Action) -> Reply:
        parts, seen = Parts.of(state, action), action.seen
        changed = seen is not None and seen is not state
        if changed and not self._would_win(state, parts) and self._would_win(seen, parts):
            return Refused(parts.player, "too_late", parts.words)
        if action.said and not action.said.speaker:  # it may be a transcript, spelt by ear
            parts = self._respelt(state, parts)
        if not (action.spoken or action.sure):
            return self._confirm(state, parts) if self._would_win(state, parts) else None
        if not action.spoken:
            return self._attribute(state, parts) if parts.words else None
        meant = action.named and action.sure
        if len(parts.words) < parts.needed:
            if meant and parts.words:
                return More(self._attribute(state, parts))
            return More(by_ear.half_heard(self._book, self._referee, state, action))
        if len(parts.words) > parts.needed and not meant:
            return None
        if not action.sure:
            others = (self._respelt(state, replace(parts, words=other)) for other in action.others)
            winning = (r for r in (parts, *others) if self._would_win(state, r))
            doubtful = next((r for r in winning if (state, r.words) != self._denied), None)
            if doubtful and (state, doubtful.words) == self._doubted:  # twice alike is no doubt
                return self._attribute(state, doubtful)
            if doubtful:
                return self._confirm(state, doubtful)
            if not action.named or (state, parts.words) == self._denied:
                return None
        if self._is_talk_over_the_box(state, parts):
            return None
        # Two nouns in passing, on no card and under no name, are only talk.
        named = action.named or len(state.setup.players) == 1
        if not named and not any(word.visible_on for word in self._claim(state, parts).words):
            return self._attribute(state, parts) if self._would_win(state, parts) else None
        return self._attribute(state, parts)

    def _is_talk_over_the_box(self, state: State, parts: Parts) -> bool:
        """Words that no picture can show get a ruling only where all else makes them a claim."""
        words = self._claim(state, parts).words
        ideas = sum(word.abstract for word in words)
        return ideas > 1 or (ideas == 1 and len({word.letter for word in words}) > 1)

    def _respelt(self, state: State, parts: Parts) -> Parts:
        if len(parts.words) != parts.needed:
            return parts
        spelt = self._referee.best_spelling(state, _shape(parts), parts.words)
        return replace(parts, words=tuple(spelt))

    def _claim(self, state: State, parts: Parts, *, doubts: bool = False) -> Claim:
        return self._referee.claim(state, _shape(parts), parts.words, doubts=doubts)

    def _would_win(self, state: State, parts: Parts) -> bool:
        return is_good(state, self._claim(state, parts, doubts=True))

    def _confirm(self, state: State, parts: Parts) -> Question:
        def asked() -> None:
            self._doubted = state, parts.words

        def denied() -> Reply:
            self._doubted, self._denied = None, (state, parts.words)
            return self._book.say("never_mind")

        words = ", ".join(parts.words)
        key = "ask_heard" if parts.player else "ask_heard_anyone"
        question = self._book.yes_no(
            "heard",
            self._book.text(key, player=parts.player, words=words),
            lambda: self._attribute(state, parts),
            denied,
        )
        return replace(question, when_asked=asked)

    def _attribute(self, state: State, parts: Parts) -> Reply:
        """Ask who spoke only about a claim that wins, since a wrong one has no penalty."""
        players = state.setup.players
        if parts.player is None and len(players) == 1:
            parts = replace(parts, player=players[0])
        if parts.player or not self._would_win(state, parts):
            return self._rule(state, parts)
        options = (
            pick(p, partial(self._rule, state, replace(parts, player=p)), p) for p in players
        )
        return Question(
            "who", self._book.text("ask_who", words=", ".join(parts.words)), (*options,)
        )

    def _rule(self, state: State, parts: Parts) -> Reply:
        claim = self._claim(state, parts)
        if is_good(state, claim):
            return [claim, DeclareSpecial(parts.special) if parts.special else None]
        piles = claims.rule_on(state, self._claim(state, parts, doubts=True))
        if not isinstance(piles, tuple):
            return claim
        face, text = next(
            (self._referee.faces[state.tops[source]], word.text)
            for source, word in zip(piles, claim.words, strict=True)
            if source in state.tops and state.tops[source] not in word.visible_on
        )

        def decided(seen: bool) -> Reply:
            self._referee.judges.teach("yes" if seen else "no", "visible", face, text)
            return self._rule(state, parts)

        source = piles[parts.words.index(text)]
        key = "on_pile" if isinstance(source, int) else "on_score_pile"
        where = self._book.text(key, source=source)
        ask = self._book.text("ask_visible", word=text, where=where)
        yes, no = partial(decided, True), partial(decided, False)
        side = interested(state, parts.player)
        question = self._book.yes_no("visible", ask, yes, no, lambda: claim, wants_yes=side)
        return replace(question, owner=parts.player)


def interested(state: State, player: str | None) -> tuple[str | None, ...]:
    """List those who gain if this player's claim counts."""
    return state.team(player) if state.plays("teams") else (player,)


def _is_another(first: Action, later: Action) -> bool:
    """Tell whether the later action is a new claim, rather than the first one said again."""
    if first.author and later.author:
        return later.author != first.author
    return {*map(fold, later.words)}.isdisjoint(map(fold, first.words))


def _shape(parts: Parts) -> Claim:
    return Claim(parts.player, (), parts.triple, parts.piles)
