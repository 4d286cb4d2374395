"""The moves, events and rules that every game is made of."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from voicegm.errors import VoicegmError

T = TypeVar("T")
State = TypeVar("State")


@dataclass(frozen=True, kw_only=True)
class Move:
    """Journals store a move under its `name`, with its fields, so neither may be renamed."""

    name: ClassVar[str]
    at: float = 0.0  # seconds of play, pauses apart


@dataclass(frozen=True, kw_only=True)
class Event:
    name: ClassVar[str]
    to: str | None = None  # the one player who may learn it, or everyone


@dataclass(frozen=True)
class Refused(Event):
    name = "refused"
    player: str | None
    reason: str
    words: tuple[str, ...] = ()  # those at fault


@dataclass(frozen=True)
class Turn(Event):
    name = "turn"
    player: str


@dataclass(frozen=True)
class GameOver(Event):
    name = "game_over"
    winners: tuple[str, ...]
    scores: dict[str, int]


Step = tuple[State, list[Event]]


@dataclass(frozen=True)
class Rules(Generic[State]):
    name: str
    setup: type  # all that chance and the lexicons decide before the first move
    moves: tuple[type[Move], ...]
    start: Callable[[Any], Step[State]]
    play: Callable[[State, Any], Step[State]]  # a refused move gives back the very same state
    recall: Callable[[State], list[Event]]  # where things stand, for a table that comes back
    awaited: Callable[[State], list[Event]]  # what comes next, once a move has been undone
    is_over: Callable[[State], bool]
    seats: range  # how many may play
    can_undo: Callable[[State, State], bool] = lambda before, after: True
    lasting: tuple[type[Move], ...] = ()  # moves that are kept when an earlier one is overruled
    # Whether a saved game's setup and moves refer only to things that it holds.
    is_whole: Callable[[Any, Sequence[Move]], bool] = lambda setup, moves: True


def shuffled(items: Iterable[T], seed: int, purpose: str) -> list[T]:
    """Shuffle with `random()` alone, the one method whose results Python promises to keep."""
    chance = Random(f"{seed} {purpose}")
    return sorted(items, key=lambda _: chance.random())


def check_players(game: str, players: Sequence[str], seats: range) -> None:
    if len(players) not in seats:
        raise VoicegmError(f"{game} is for {seats[0]} to {seats[-1]} players, not {len(players)}")
