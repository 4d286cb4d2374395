"""Moves as people really make them: in pieces, and while a question is still open."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from voicegm.dialogue import utterances
from voicegm.dialogue.actions import PIECE, Action, Said
from voicegm.dialogue.talk import Denied, Line, More, Question, Reply
from voicegm.table.game import Game

GAP = 1.8  # seconds of quiet that part two moves, rather than two parts of one
_LONGEST_BREAK = 6.0  # seconds, quiet or not, that half a move waits for the rest
_NAME_KEPT = 30.0  # seconds that a name, said alone after a wake word, waits for its move
_PATIENCE = 6.0  # seconds, quiet or not, that a claim waits behind a question
_MOST_HELD = 8


@dataclass
class _Begun:
    action: Action
    said: Said
    otherwise: Reply
    since: float  # on the game's clock

    @property
    def is_a_call(self) -> bool:
        return self.action.intent == PIECE and self.action.named and self.said.addressed


class PendingMoves:
    def __init__(self, game: Game, understand: Callable[[Said], list[Action]]) -> None:
        self._game, self._understand = game, understand
        self._begun: dict[str | None, _Begun] = {}  # by voice, the latest last
        self._held: list[Action] = []
        self._waited = 0.0

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def offer(self, action: Action) -> None:
        """Take a move, a piece of one, or talk."""
        game, question = self._game, self._game.question
        action, reply = self._with_what_was_begun(action)
        if isinstance(reply, More):
            self._begin(action, reply)
        elif reply is None:  # talk that is not for us leaves a question standing
            if not action.spoken:
                game.carry_out(game.host.book.say(self._unmeant))
        elif question and question.holds_back and question.holds_back(action):
            if len(self._held) < _MOST_HELD:
                self._held.append(action)
            else:
                game.carry_out(game.host.book.deny("answer_first"))
        else:
            self._play(action, reply)

    def give_up_waiting(self, *, quiet: bool) -> bool:
        """Stop waiting for the rest of old moves, or of all if it is `quiet`. Tell if any was."""
        ended = False
        for voice, begun in list(self._begun.items()):
            age = self._game.clock - begun.since
            if age > _NAME_KEPT if begun.is_a_call else (quiet or age > _LONGEST_BREAK):
                del self._begun[voice]
                if not begun.otherwise or self._game.timeline.over:
                    continue
                if not isinstance(begun.otherwise, Line):
                    self._play(begun.action, begun.otherwise, again=False)
                elif not self._game.question:  # a mere remark neither settles one nor talks over it
                    self._game.carry_out(begun.otherwise)
                ended = True
        return ended

    def forget(self, voice: str | None) -> None:
        """Forget the move that this voice had begun."""
        self._begun.pop(voice, None)

    def forget_all(self) -> None:
        self._begun, self._held = {}, []

    def has_waited_enough(self, seconds: float) -> bool:
        """Count these seconds against the question that claims wait behind."""
        self._waited = self._waited + seconds if self._held else 0.0
        return self._waited > _PATIENCE

    def release(self) -> None:
        """Play what was held, in its order, once the earlier claim and its bonus are settled."""
        game = self._game
        while self._held:
            if game.question and (game.question.holds_back or game.question.player):
                return
            self._waited = 0.0
            action = self._held.pop(0)
            if (reply := self._reply(action)) and not isinstance(reply, More):
                self._play(action, reply)
            game.ask_what_is_open()

    @property
    def _unmeant(self) -> str:
        return "game_is_over" if self._game.timeline.over else "not_understood"

    def _begin(self, action: Action, more: More) -> None:
        if action.said:
            self.forget(action.said.voice)
            begun = _Begun(action, action.said, more.otherwise, self._game.clock)
            self._begun[action.said.voice] = begun
            if begun.is_a_call:
                self._game.carry_out(self._game.host.book.say("listening", player=action.author))

    def _with_what_was_begun(self, action: Action) -> tuple[Action, Reply]:
        """Join a spoken piece to the one before it, unless it is someone else's own move."""
        alone, said = self._reply(action), action.said
        if not (said and said.spoken):
            return action, alone
        fitting = (v for v in reversed(self._begun) if said.voice in (None, v or said.voice))
        voice = next(fitting, "")
        if voice not in self._begun:
            return action, alone
        begun = self._begun[voice]
        whole = alone is not None and not isinstance(alone, More)
        if whole and action.named and action.author != begun.action.author:
            begun.otherwise = None  # it was cut short, and deserves no reproach
            return action, alone
        seen = said.seen if begun.is_a_call else begun.said.seen
        joined, *rest = self._understand(replace(utterances.joined(begun.said, said), seen=seen))
        reply = None if rest else self._reply(joined)
        if reply or alone:
            del self._begun[voice]
        return (joined, reply) if reply else (action, alone)

    def _play(self, action: Action, reply: Reply, *, again: bool = True) -> None:
        """Carry a move out. If it ends an open question, it is judged `again` after the default."""
        game, question = self._game, self._game.question
        if question and not isinstance(reply, Denied) and self._ends(question, action, reply):
            if question.replaceable and action.named and action.author == question.owner:
                game.drop_question()
            else:
                game.settle_questions()
            if again:
                reply = self._reply(action) or game.host.book.say(self._unmeant)
        elif question and not game.refuses(reply):
            reply = game.host.book.deny("answer_first")
        game.carry_out(reply)

    def _ends(self, question: Question, action: Action, reply: Reply) -> bool:
        if action.at_keyboard and action.author in (None, question.player):
            return True
        if question.yields_to:
            return question.yields_to(action)
        if not action.guest or action.author == question.owner:
            return True
        # Another phone's doubt waits, but a race is never held up by a question.
        waits = isinstance(reply, Question) and question.owner and not self._game.host.racing
        return not (waits or self._game.refuses(reply))

    def _reply(self, action: Action) -> Reply:
        game, host = self._game, self._game.host
        if game.timeline.over:
            return None
        if action.intent == PIECE:
            return More() if action.spoken else None
        if action.intent not in (*host.plays, *host.orders):
            return None
        return host.play(game.state, action, game.timeline.past)
