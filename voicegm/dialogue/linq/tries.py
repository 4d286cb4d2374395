"""What was guessed and refused of the word that a player is trying to give."""

from collections.abc import Sequence

from voicegm.games.linq.state import State


class Tries:
    """This changes how the next try is heard, and never the game. It forgets at each new turn."""

    def __init__(self) -> None:
        self._turn: tuple[int, int] | None = None
        self._guessed: list[str] = []
        self._refused: set[str] = set()

    def guesses(self, state: State) -> tuple[str, ...]:
        """List the earlier guesses that may still be right."""
        return tuple(self._guessed) if self._turn == _turn(state) else ()

    def was_guessed(self, state: State, word: str) -> bool:
        """Tell whether the try before had the same first guess: two doubts that agree are none."""
        return self.guesses(state)[:1] == (word,)

    def offer(self, state: State, guesses: Sequence[str]) -> None:
        self._follow(state)
        self._guessed = list(guesses)

    def refuse(self, state: State, word: str) -> None:
        self._follow(state)
        self._refused.add(word)
        self._guessed = [guess for guess in self._guessed if guess != word]

    def without_the_refused(self, state: State, guesses: Sequence[str]) -> list[str]:
        refused = self._refused if self._turn == _turn(state) else ()
        return [guess for guess in guesses if guess not in refused]

    def _follow(self, state: State) -> None:
        if self._turn != _turn(state):
            self._turn, self._guessed, self._refused = _turn(state), [], set()


def _turn(state: State) -> tuple[int, int]:
    return state.round.deal, len(state.round.clues)
