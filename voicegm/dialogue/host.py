"""What a game must provide to be played at the table."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic

from voicegm.config import Config
from voicegm.dialogue import remarks
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Command, Phrasebook, line_of
from voicegm.dialogue.talk import Line, Preview, Question, Reply, Said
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
    booklets: int | None = None  # their series; by default the last printed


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
    moments: ClassVar[tuple[str, ...]]  # the events that make up a game's history
    unit: ClassVar[str]  # what scores count, as a key of the phrasebook
    phones_listen: ClassVar[bool] = False  # whether a phone may be an open microphone

    book: Phrasebook
    players: tuple[str, ...]

    @abstractmethod
    def __init__(self, setup: Any, judges: Judges, manner: Manner | None = None) -> None: ...

    @classmethod
    @abstractmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Any:
        """All that chance and the lexicons decide before the first move."""

    @classmethod
    @abstractmethod
    def variants_of(cls, setup: Any) -> tuple[str, ...]: ...

    @classmethod
    def tells_secrets(cls, choice: Choice) -> bool:
        """Whether each player will need a private channel."""
        return False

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

    @abstractmethod
    def view(self, state: State) -> dict[str, Any]:
        """What a screen that everyone sees may show, as JSON."""

    @abstractmethod
    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        """A word on how the game is going, after this event of the last move."""

    @abstractmethod
    def is_practised(self, state: State) -> bool:
        """Whether the table has played enough to know the rules."""

    def parts(self, said: Said) -> list[Said]:
        """One utterance may hold several moves."""
        return [said]

    def secret(self, state: State, player: str) -> Line | None:
        """What this player alone may know now."""
        return None

    def preview(self, state: State, player: str, text: str) -> Preview | None:
        """Changes nothing, and takes as long for every player."""
        return None

    def reseat(self, state: State, players: tuple[str, ...]) -> Move | None:
        """None where other players would need another game."""
        return None

    def recap(self, state: State) -> Reply:
        """Where things stood, for a table that comes back."""
        return self.tell_scores(state)

    def next_players(self, state: State) -> tuple[str, ...]:
        """Once the changes that it has been told of take effect."""
        return self.players

    def tell_scores(self, state: State) -> Line:
        scores = self.scores(state)
        ranked = sorted(scores, key=lambda player: -scores[player])
        each = (self.tell_score(player, scores[player]) for player in ranked)
        return Line("score", " ".join(each), {"scores": scores})

    def tell_score(self, side: str, score: int) -> str:
        return self.book.text("one_score", player=side, amount=self.book.count(self.unit, score))

    def tell_winners(self, event: GameOver) -> Line:
        key = "winner" if len(event.winners) == 1 else "winners"
        won = self.book.tell(key, players=self.book.listing(event.winners))
        return line_of(event, won, "won")

    def _remark_on(self, past: Sequence[Played[State]], *, far: int, late: bool) -> Line | None:
        if self.book.manner.length == "brief" or self.rules.is_over(past[-1].after):
            return None
        history = [self.scores(past[0].before), *(self.scores(played.after) for played in past)]
        if not (noticed := remarks.notice(history, far=far, late=late)):
            return None
        text = self.book.tell(noticed.key, players=self.book.listing(noticed.players))
        return Line("remark", text, {"about": noticed.key})
