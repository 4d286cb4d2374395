"""Decides what an utterance is for, during a game.

An exact wording or a bare move is taken at once. Anything else is read by the network.
"""

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from voicegm.dialogue import hosts, utterances
from voicegm.dialogue.actions import ANSWERS, EVENING, PIECE, TALK, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Command, Phrasebook, Phrases
from voicegm.dialogue.understanding import answers, evening
from voicegm.dialogue.understanding.by_sound import BySound
from voicegm.dialogue.understanding.guessing import Guess, warm_up
from voicegm.dialogue.understanding.inicio import InicioMoves
from voicegm.dialogue.understanding.linq import LinqMoves
from voicegm.dialogue.understanding.lone_words import may_mean
from voicegm.dialogue.understanding.moves import Bare, Moves
from voicegm.dialogue.understanding.situation import Situation
from voicegm.hearing.heard import Expected, Reading
from voicegm.language.spelling import split
from voicegm.words.judges import Judges

if TYPE_CHECKING:
    from voicegm.dialogue.understanding.learnt.slots import Slots

_MOVES: dict[str, type[Moves]] = {"linq": LinqMoves, "inicio": InicioMoves}
_PHASES = ("clue", "given", "vote", "voted", "password", "result", "table", "won", "refused")
_COSTLY = ("yes", "no", "challenge", "undo", "stuck", "quit")
# A line with the shape of a move stands if the network gives a move so much chance, or, when its
# player has typed their name before it, unless the network gives talk so much.
_MAY_BE_A_MOVE, _SURELY_TALK = 0.15, 0.9


class Understanding:
    """One is made for each game, and again whenever its players change."""

    def __init__(self, game: str, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._game, self.book, self._judges = game, book, judges
        self._set_up = hosts.set_up_book(judges.lang)
        self._moves = _MOVES.get(game, Moves)(book, judges, scene)
        self._sounds_like = BySound(book.commands, judges.dictionary)

    def actions(self, said: Said, situation: Situation) -> list[Action]:
        """Give at least one action. Only claims said in one breath give more."""
        found = [self._action(part, situation) for part in self._moves.parts(said)]
        if len(found) > 1 or not (said.others and found[0].words):
            return found
        others = (
            self._action(replace(said, text=text, sure=True), situation) for text in said.others
        )
        alike = (other.words for other in others if other.intent == found[0].intent)
        return [replace(found[0], others=tuple(filter(None, alike)))]

    def expected(self, situation: Situation, words: Expected) -> Expected:
        """Add all that can be said now to the words that the host expects in a move."""
        warm_up(self._judges.lang)
        book, question, terms = self.book, situation.question, utterances.terms
        if question and question.spelt and not situation.paused:
            return Expected(any_word=True, spelling=True)
        if situation.paused or situation.briefing:
            words = Expected(
                (*terms(book.wordings("go_on" if situation.paused else "ready"), 0.5),)
            )
        else:
            groups = (*words.groups, *self._moves.terms(situation.scene))
            words = replace(words, groups=groups, complete=partial(self._is_whole, situation))
        requests = evening.wordings(self._set_up, over=self._is_over(situation))
        groups = (
            *words.groups,
            *terms((wording for wording in book.commands if " " not in wording), 0.04),
            *terms((wording for wording in book.commands if " " in wording), 0.02),
            *terms(
                requests if situation.evening else (), 0.3 if self._is_over(situation) else 0.005
            ),
            *terms(answers.wordings(Said(""), question, book) if question else (), 0.5),
        )
        meaning = partial(self._meaning, situation)
        return replace(words, groups=groups, sentences=True, meaning=meaning)

    def _meaning(self, situation: Situation, text: str) -> Hashable:
        said = Said(text, spoken=True)
        actions = tuple(self._action(part, situation) for part in self._moves.parts(said))
        if actions[0].intent != TALK:
            return tuple(replace(action, sure=True) for action in actions)
        bare = self._moves.bare(said, situation.scene)  # after a name, it may yet be a claim
        return bare.action if bare and bare.action.intent == "claim" else None

    def _is_whole(self, situation: Situation, reading: Reading) -> bool:
        said = Said(reading.text, spoken=True)
        bare = None if self._exact(said, situation) else self._moves.bare(said, situation.scene)
        return bool(bare and bare.certain and self._moves.is_whole(bare.action, situation))

    def _action(self, said: Said, situation: Situation) -> Action:
        if own := self._own_reading(said, situation):
            return own
        if exact := self._exact(said, situation):
            return exact
        bare = self._moves.bare(said, situation.scene)
        question = situation.question
        # While a question is open, a lone word is more often its answer than a move.
        doubted = question and bare and len(bare.action.words) < 2 and not said.speaker
        if bare and bare.certain and not doubted:
            return bare.action
        if command := self._sounds_like(said.text):
            return _command(said, command)
        if not question or situation.paused:
            return self._guessed(said, situation, self._phase(situation), bare)
        answer = self._guessed(said, situation, answers.situation_of(question), None)
        if answer.intent in (TALK, *self._moves.intents):
            answer = self._guessed(said, situation, self._phase(situation), bare)
        if answer.intent == "challenge" and question.about == "challenge":  # it takes a side
            side = {"won": "no", "refused": "yes"}.get(situation.scene.phase)
            return replace(answer, intent=side) if side and question.takes(side) else answer
        return answer

    def _own_reading(self, said: Said, situation: Situation) -> Action | None:
        if situation.paused or situation.briefing or self.book.command(said.text):
            return None
        guess = partial(self._guessed, said, situation, bare=None)
        return self._moves.reading(said, situation, guess)

    def _phase(self, situation: Situation) -> str:
        """Name the situation of the example lines. Those of a pause serve any game."""
        phase = {"spies": "vote"}.get(situation.scene.phase, situation.scene.phase)
        if situation.briefing and not situation.paused:
            return "ready"
        return phase if phase in _PHASES and not situation.paused else "paused"

    def _guessed(self, said: Said, situation: Situation, when: str, bare: Bare | None) -> Action:
        possible = {*self.book.intents, *self._moves.intents}
        if len(split(said.text)) > 1 or not said.spoken:  # a passing word must not show a secret
            possible.add("ready")
        possible |= set(EVENING) if situation.evening else set()
        possible |= {"go_on"} if situation.paused else set()
        if situation.question and said.sure:
            possible |= {option.intent for option in situation.question.options}
        guess = Guess(said, self._judges.lang, when, situation.in_play)
        action = guess.action(possible, partial(self._fill, said, situation))
        if not bare or (action.intent != TALK and action.sure and not bare.certain):
            return action
        if bare.certain:
            return bare.action
        if said.speaker:
            return bare.action if guess.chance(TALK) < _SURELY_TALK else action
        return bare.action if guess.chance(*self._moves.intents) > _MAY_BE_A_MOVE else action

    def _fill(
        self, said: Said, situation: Situation, intent: str, slots: "Slots"
    ) -> dict[str, Any] | None:
        scene = situation.scene
        if intent in self._moves.intents:
            return self._moves.fill(intent, slots, said, scene)
        # A lone noun may be half a claim, or a second try at a word.
        costly = intent in _COSTLY or (said.spoken and not intent.startswith("pick_"))
        if costly and not may_mean(said.text, intent, self._judges.dictionary):
            return None
        if intent in ANSWERS:
            assert situation.question
            return answers.fill(intent, slots, situation.question, scene, self._judges.dictionary)
        by = None if said.speaker else slots.author()
        match intent:
            case "undo" if scene.phase == "given" and said.spoken:
                return {"intent": "correct"}  # which offers the next guess
            case "describe" | "empty_pile":
                return {"piles": slots.piles()[:1]}
            case "words_of" | "theft":
                return {"players": slots.players(1), "by": by}
            case "used_with":
                return {"words": slots.letter()}
            case "was_used":
                return {"words": (word,)} if (word := slots.word(0.001)) else {"intent": "words"}
        fields = evening.fill(intent, slots, self._game, over=self._is_over(situation))
        return None if fields is None else {**fields, "by": by}

    def _is_over(self, situation: Situation) -> bool:
        return bool(situation.question and situation.question.takes("rematch"))

    def _exact(self, said: Said, situation: Situation) -> Action | None:
        book, question = self.book, situation.question
        name, rest = book.names.leading(said.text)
        texts = [said.text, rest] if name and rest and not said.speaker else [said.text]
        texts += [book.without("padding", text) for text in texts]
        command = next(filter(None, map(book.command, texts)), None)
        if situation.paused and self._ends_the_pause(said, texts):
            return Action.of(said, "go_on")
        if situation.briefing and not situation.paused and not command:
            keys = ("ready",) if said.spoken else ("ready", "yes")  # a passing yes shows nothing
            if said.sure and any(map(book.phrases(*keys).match, texts)):
                return Action.of(said, "ready")
        if question and question.spelt and (word := answers.spelled(said, question, book)):
            return word
        if question and said.sure:
            ways = Phrases(answers.wordings(said, question, book).items())
            if answer := next(filter(None, map(ways.match, texts)), None):
                return answer
        if situation.agreed and any(map(book.phrases("yes").match, texts)):
            return Action.of(said, "yes")
        if command:
            return _command(said, command)
        over, seats = self._is_over(situation), situation.scene.seats
        if situation.evening and (request := evening.exact(said, self._set_up, seats, over=over)):
            others = set(hosts.HOSTS) - {self._game}
            if over and request.intent == "another_game" and len(others) == 1:
                return replace(request, intent="choose_game", game=others.pop())
            return request
        if said.addressed and said.spoken and name and not rest:
            return Action.of(said, PIECE, by=name)
        return None

    def _ends_the_pause(self, said: Said, texts: list[str]) -> bool:
        """Typed at the keyboard, the bare word that began a pause also ends it."""
        again = not (said.spoken or said.guest) and said.text == self.book.wording_of("pause")
        return again or any(map(self.book.phrases("go_on").match, texts))


def _command(said: Said, command: Command) -> Action:
    intent, argument = command
    if argument is None:
        return Action.of(said, intent)
    if isinstance(argument, int):
        return Action.of(said, intent, piles=(argument,))
    if intent == "used_with":
        return Action.of(said, intent, words=(argument,))
    return Action.of(said, intent, players=(argument,))
