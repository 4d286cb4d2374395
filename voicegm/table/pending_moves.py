"""Moves as people really make them: in pieces, and while another is still in question."""

from voicegm.dialogue import utterances
from voicegm.dialogue.talk import More, Reply, Said
from voicegm.table.game import Game

GAP = 1.8  # seconds of quiet that part two moves, rather than two parts of one
_PATIENCE = 6.0  # seconds, quiet or not, that a claim waits behind a question
_MOST_HELD = 8


class PendingMoves:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._begun: tuple[Said, More] | None = None
        self._held: list[Said] = []
        self._waited = 0.0

    @property
    def begun(self) -> bool:
        return self._begun is not None

    @property
    def holding(self) -> bool:
        return bool(self._held)

    def offer(self, said: Said) -> None:
        """Something that is neither a command nor an answer."""
        game, begun, self._begun = self._game, self._begun, None
        goes_on = begun and said.spoken and said.voice in (None, begun[0].voice or said.voice)
        attempts = [utterances.joined(begun[0], said), said] if begun and goes_on else [said]
        said, reply = next(((s, r) for s in attempts if (r := self._understand(s))), (said, None))
        holds_back = game.question and game.question.holds_back
        if isinstance(reply, More):
            self._begun = (said, reply)
        elif reply and holds_back and holds_back(said):
            self._held = [*self._held, said][:_MOST_HELD]
        elif reply or not said.spoken:  # talk that is not for us leaves a question standing
            if game.question:
                game.settle_questions()
                reply = self._understand(said)
            unmeant = "game_is_over" if game.timeline.over else "not_understood"
            game.carry_out(reply or game.host.book.say(unmeant))

    def give_up_waiting(self) -> None:
        begun, self._begun = self._begun, None
        if begun and begun[1].otherwise:
            self._game.settle_questions()
            self._game.carry_out(begun[1].otherwise)

    def forget(self, *, held: bool = False) -> None:
        """The move that was begun; with `held`, those that wait too."""
        self._begun, self._held = None, [] if held else self._held

    def has_waited_enough(self, seconds: float) -> bool:
        """Counts these seconds against the question that claims wait behind."""
        self._waited = self._waited + seconds if self._held else 0.0
        return self._waited > _PATIENCE

    def release(self) -> None:
        """Plays what was held, in its order, once the earlier claim and its bonus are settled."""
        game = self._game
        while self._held:
            if game.question and (game.question.holds_back or game.question.player):
                return
            self._waited = 0.0
            self.offer(self._held.pop(0))
            game.ask_what_is_open()

    def _understand(self, said: Said) -> Reply:
        game = self._game
        return (
            None
            if game.timeline.over
            else game.host.understand(game.state, said, game.timeline.past)
        )
