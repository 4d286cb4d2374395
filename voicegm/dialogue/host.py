"""What a game must provide to be played at the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from voicegm.config import Config
from voicegm.dialogue.phrasebook import Command, Phrasebook, line_of
from voicegm.dialogue.talk import Line, Question, Reply, Said
from voicegm.games.base import Event, GameOver, Move, Rules, State
from voicegm.hearing.heard import Expected
from voicegm.words.judges import Judges


@dataclass(frozen=True)
class Choice:
    """The game that the players asked for."""

    game: str
    players: tuple[str, ...]
    seed: int
    variants: tuple[str, ...] = ()
    seeded: bool = False  # the seed was given, so earlier games must not change the deal
    shuffle: bool = True


@dataclass(frozen=True)
class Played(Generic[State]):
    before: State
    move: Move
    after: State
    events: Sequence[Event]
    follows: bool = False  # it came with the move before, and is undone with it


class Host(ABC, Generic[State]):
    rules: ClassVar[Rules[Any]]
    variants: ClassVar[tuple[str, ...]]
    unit: ClassVar[str]  # what scores count, as a key of the phrasebook

    book: Phrasebook
    players: tuple[str, ...]

    @abstractmethod
    def __init__(self, setup: Any, judges: Judges) -> None: ...

    @classmethod
    @abstractmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Any:
        """All that chance and the lexicons decide before the first move."""

    @abstractmethod
    def expected(self, state: State) -> Expected:
        """What a move may sound like now; the table adds commands and answers."""

    @abstractmethod
    def understand(self, state: State, said: Said, past: Sequence[Played[State]]) -> Reply:
        """Changes nothing. None means that it was not meant for the game."""

    @abstractmethod
    def obey(self, state: State, command: Command) -> Reply:
        """A command of this game's own phrasebook."""

    @abstractmethod
    def challenge(self, state: State, past: Sequence[Played[State]]) -> Reply:
        """Put the last ruling to the table."""

    @abstractmethod
    def question(self, state: State) -> Question | None:
        """What this state leaves to be decided."""

    @abstractmethod
    def announce(self, event: Event, state: State) -> list[Line]: ...

    @abstractmethod
    def scores(self, state: State) -> dict[str, int]: ...

    @abstractmethod
    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        """Keep what should outlast this game. Called after each change, never in a replay."""

    def recap(self, state: State) -> Reply:
        """Where things stood, for a table that comes back."""
        return self.tell_scores(state)

    def tell_scores(self, state: State) -> Line:
        scores = self.scores(state)
        ranked = sorted(scores, key=lambda player: -scores[player])
        each = (self.tell_score(player, scores[player]) for player in ranked)
        return Line("score", " ".join(each), {"scores": scores})

    def tell_score(self, side: str, score: int) -> str:
        return self.book.text("one_score", player=side, amount=self.book.count(self.unit, score))

    def tell_winners(self, event: GameOver) -> Line:
        key = "winner" if len(event.winners) == 1 else "winners"
        won = self.book.text(key, players=self.book.listing(event.winners))
        return line_of(event, won, "won")
