"""From what was said to an INICIO claim, with the questions that it may raise."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from voicegm.dialogue.inicio.parse import Parser, Parts
from voicegm.dialogue.inicio.referee import Referee, is_good
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Answer, More, Question, Reply, Said
from voicegm.games.base import Refused
from voicegm.games.inicio import claims
from voicegm.games.inicio.moves import Claim, DeclareSpecial
from voicegm.games.inicio.state import State
from voicegm.language.spelling import fold

_HELD_SECONDS = 8.0


class Claiming:
    def __init__(self, book: Phrasebook, referee: Referee, parser: Parser) -> None:
        self._book, self._referee, self._parser = book, referee, parser

    def parts(self, said: Said) -> list[Said]:
        texts = self._parser.cut(said.text) if said.spoken else [said.text]
        return [replace(said, text=text, others=()) for text in texts] if texts[1:] else [said]

    def is_whole(self, state: State) -> Callable[[tuple[str, ...]], bool] | None:
        """Unless a name is still to come, or a special is to be declared."""
        known = state.player_to_move or len(state.setup.players) == 1 or self._book.manner.apart

        def test(terms: tuple[str, ...]) -> bool:
            parts = self._parser.parse(" ".join(terms), None)
            return len(parts.words) == parts.needed and bool(parts.player or known)

        return None if state.plays("box") else test

    def understand(self, state: State, said: Said) -> Reply:
        reply = self._understand(state, said)
        if not (isinstance(reply, Question) and said.spoken):
            return reply
        parts = self._parser.parse(said.text, None)
        parts.player = parts.player or said.voice
        return replace(reply, holds_back=partial(self._is_another, parts), seconds=_HELD_SECONDS)

    def _is_another(self, first: Parts, said: Said) -> bool:
        """Rather than the same claim, said again."""
        later = self._parser.parse(said.text, said.speaker)
        if first.player and (player := later.player or said.voice):
            return player != first.player
        return {*map(fold, later.words)}.isdisjoint(map(fold, first.words))

    def _understand(self, state: State, said: Said) -> Reply:
        parts = self._parser.parse(said.text, said.speaker)
        called = parts.player is not None
        parts.player = parts.player or said.voice or state.player_to_move
        changed = said.seen is not None and said.seen is not state
        if changed and not self._would_win(state, parts) and self._would_win(said.seen, parts):
            return Refused(parts.player, "too_late", tuple(parts.words))
        if not said.spoken:
            answer_only = not parts.words or self._book.names.match(said.text)
            return None if answer_only else self._attribute(state, parts)
        if len(parts.words) < parts.needed:
            begun = called and parts.words
            return More(self._attribute(state, parts) if begun and said.sure else None)
        if len(parts.words) > parts.needed and not (called and said.sure):
            return None
        parts = self._respelt(state, parts)
        if not said.sure:
            others = (self._parser.parse(other, None) for other in said.others)
            readings = [parts, *(self._respelt(state, other) for other in others)]
            if doubtful := next((r for r in readings if self._would_win(state, r)), None):
                return self._confirm(state, replace(doubtful, player=parts.player))
        # Two nouns in passing, on no card and under no name, are only talk.
        named = called or len(state.setup.players) == 1
        if not named and not any(word.visible_on for word in self._claim(state, parts).words):
            return self._attribute(state, parts) if self._would_win(state, parts) else None
        return self._attribute(state, parts)

    def _respelt(self, state: State, parts: Parts) -> Parts:
        if len(parts.words) != parts.needed:
            return parts
        return replace(
            parts, words=[*self._referee.best_spelling(state, _shape(parts), parts.words)]
        )

    def _claim(self, state: State, parts: Parts, *, doubts: bool = False) -> Claim:
        return self._referee.claim(state, _shape(parts), parts.words, doubts=doubts)

    def _would_win(self, state: State, parts: Parts) -> bool:
        return is_good(state, self._claim(state, parts, doubts=True))

    def _confirm(self, state: State, parts: Parts) -> Question:
        words = ", ".join(parts.words)
        key = "ask_heard" if parts.player else "ask_heard_anyone"
        return self._book.yes_no(
            "heard",
            self._book.text(key, player=parts.player, words=words),
            lambda: self._attribute(state, parts),
            lambda: self._book.say("never_mind"),
        )

    def _attribute(self, state: State, parts: Parts) -> Reply:
        """Who spoke matters only for a claim that wins: a wrong one has no penalty."""
        players = state.setup.players
        if parts.player is None and len(players) == 1:
            parts = replace(parts, player=players[0])
        if parts.player or not self._would_win(state, parts):
            return self._rule(state, parts)
        answers: dict[str, Answer] = {
            wording.format(player=player): partial(self._rule, state, replace(parts, player=player))
            for player in players
            for wording in self._book.wordings("it_was")
        }
        text = self._book.text("ask_who", words=", ".join(parts.words))
        return Question("who", text, answers, buttons=players)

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
            if state.tops[source] not in word.visible_on
        )

        def decided(seen: bool) -> Reply:
            self._referee.judges.teach("yes" if seen else "no", "visible", face, text)
            return self._rule(state, parts)

        source = piles[parts.words.index(text)]
        key = "on_pile" if isinstance(source, int) else "on_score_pile"
        where = self._book.text(key, source=source)
        ask = self._book.text("ask_visible", word=text, where=where)
        yes, no = partial(decided, True), partial(decided, False)
        return self._book.yes_no("visible", ask, yes, no, default=lambda: claim)


def _shape(parts: Parts) -> Claim:
    return Claim(parts.player, (), parts.triple, tuple(parts.piles))
