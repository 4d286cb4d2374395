"""Deciding what an utterance is for: an answer, a command, a request to the evening, or a move."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Protocol

from voicegm.dialogue import hosts, utterances
from voicegm.dialogue.actions import ME, PIECE, TALK, Action, Said
from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Command, Phrasebook, Phrases
from voicegm.dialogue.talk import Question
from voicegm.dialogue.understanding import evening
from voicegm.dialogue.understanding.inicio import InicioMoves
from voicegm.dialogue.understanding.linq import LinqMoves
from voicegm.dialogue.understanding.situation import Situation
from voicegm.hearing.heard import Expected, Terms
from voicegm.words.judges import Judges


class _Moves(Protocol):
    def parts(self, said: Said) -> list[Said]: ...
    def move(self, said: Said, scene: Scene) -> Action: ...
    def terms(self, scene: Scene) -> Sequence[Terms]: ...
    def is_whole(self, situation: Situation, terms: tuple[str, ...]) -> bool: ...


# A game that is not here is played with the commands of its phrase file alone.
_MOVES: dict[str, Callable[[Phrasebook, Judges, Scene], _Moves]] = {
    "linq": LinqMoves,
    "inicio": InicioMoves,
}


class Understanding:
    """One is made for each game, and again whenever its players change."""

    def __init__(self, game: str, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self.book, self._set_up = book, hosts.set_up_book(judges.lang)
        self._moves = _MOVES[game](book, judges, scene) if game in _MOVES else None

    def actions(self, said: Said, situation: Situation) -> list[Action]:
        """Give at least one action. Only claims said in one breath give more."""
        parts = self._moves.parts(said) if self._moves else [said]
        return [self._action(part, situation) for part in parts]

    def expected(self, situation: Situation, words: Expected) -> Expected:
        """Add all that can be said now to the words that the host expects in a move."""
        book, question = self.book, situation.question
        if question and question.spelt and not situation.paused:
            return Expected(any_word=True, spelling=True)
        if situation.paused or situation.briefing:
            awaited = book.wordings("go_on" if situation.paused else "ready")
            words = Expected(tuple(utterances.terms(awaited, 0.5)))
        elif self._moves:
            groups = (*words.groups, *self._moves.terms(situation.scene))
            words = replace(words, groups=groups, complete=partial(self._moves.is_whole, situation))
        groups = (
            *words.groups,
            *utterances.terms((wording for wording in book.commands if " " not in wording), 0.04),
            *utterances.terms((wording for wording in book.commands if " " in wording), 0.02),
            *utterances.terms(evening.wordings(self._set_up) if situation.evening else (), 0.005),
            *utterances.terms(self._answer_wordings(question) if question else (), 0.5),
        )
        return replace(words, groups=groups, meaning=lambda text: book.command(text) or text)

    def _action(self, said: Said, situation: Situation) -> Action:
        book, texts = self.book, self._texts(said)
        command = next(filter(None, map(book.command, texts)), None)
        if situation.paused and self._ends_the_pause(said, texts):
            return Action.of(said, "go_on")
        if situation.briefing and not situation.paused and not command:
            keys = ("ready",) if said.spoken else ("ready", "yes")  # a passing yes shows nothing
            if said.sure and any(map(book.phrases(*keys).match, texts)):
                return Action.of(said, "ready")
        request = evening.request(said, self._set_up) if situation.evening else None
        if request and request.intent == "choose_game":
            return request
        if situation.question and (answer := self._answer(said, situation.question, texts)):
            return answer
        if situation.agreed and any(map(book.phrases("yes").match, texts)):
            return Action.of(said, "yes")
        if command:
            return _command(said, command)
        if request:
            return request
        if said.addressed and said.spoken and (name := book.names.match(said.text)):
            return Action.of(said, PIECE, by=name)
        return self._moves.move(said, situation.scene) if self._moves else Action.of(said, TALK)

    def _texts(self, said: Said) -> list[str]:
        """Give the text as it is, without the name that may come first, and without padding."""
        name, rest = self.book.names.leading(said.text)
        texts = [said.text, rest] if name and rest and not said.speaker else [said.text]
        return [*texts, *(self.book.without("padding", text) for text in texts)]

    def _ends_the_pause(self, said: Said, texts: list[str]) -> bool:
        """Typed at the keyboard, the bare word that began a pause also ends it."""
        again = not (said.spoken or said.guest) and said.text == self.book.wording_of("pause")
        return again or any(map(self.book.phrases("go_on").match, texts))

    def _answer(self, said: Said, question: Question, texts: list[str]) -> Action | None:
        book = self.book
        if question.spelt and question.player and said.speaker not in (None, question.player):
            return None
        if question.spelt and book.phrases("no").match(said.text):
            return Action.of(said, "no", sure=True)
        if question.spelt and not book.command(said.text):
            word = "".join(said.text.replace(",", " ").replace(".", " ").split())
            words = (word if said.spoken else word.lower(),)
            return Action.of(said, "pick_word", words=words, sure=True) if word else None
        if not said.sure:
            return None
        if question.takes("rematch") and (answer := evening.after_the_game(said, self._set_up)):
            return answer
        if question.takes("pick_player") and book.phrases("me").match(said.text):
            return Action.of(said, "pick_player", players=(ME,))
        answers = Phrases(self._answers(said, question).items())
        with_a_reason = question.takes("yes")  # whatever follows a yes or a no only explains it
        found = (answers.leading(t)[0] if with_a_reason else answers.match(t) for t in texts)
        return next(filter(None, found), None)

    def _answers(self, said: Said, question: Question) -> dict[str, Action]:
        book = self.book
        answers: dict[str, Action] = {}
        piles = book.piles | book.numbers
        for option in question.options:
            action, value = Action.of(said, option.intent), option.value
            if option.intent == "pick_pile":
                wordings = [wording for wording in piles if piles[wording] == value]
                action = replace(action, piles=(int(value or 0),))
            elif option.intent == "pick_player":
                ways = book.wordings("it_was") if question.about == "who" else ["{player}"]
                wordings = [way.format(player=value) for way in ways]
                action = replace(action, players=(str(value),))
            elif option.intent == "pick_word":
                wordings, action = [str(value)], replace(action, words=(str(value),))
            elif option.intent == "no" and question.takes("pick_word"):
                wordings = book.wordings("none")
            else:
                wordings = book.wordings(option.intent) if option.intent in ("yes", "no") else []
            answers |= dict.fromkeys(wordings, action)
        return answers

    def _answer_wordings(self, question: Question) -> list[str]:
        keys = ("rematch", "another_game", "end_evening", *hosts.HOSTS)
        after = keys if question.takes("rematch") else ()
        more = (wording for key in after for wording in self._set_up.wordings(key))
        return [*self._answers(Said(""), question), *more]


def _command(said: Said, command: Command) -> Action:
    intent, argument = command
    if argument is None:
        return Action.of(said, intent)
    if isinstance(argument, int):
        return Action.of(said, intent, piles=(argument,))
    if intent == "used_with":
        return Action.of(said, intent, words=(argument,))
    return Action.of(said, intent, players=(argument,))
