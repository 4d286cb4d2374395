"""What a player said, and the replies that a host can make."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeAlias

from voicegm.games.base import Event, Move


@dataclass(frozen=True)
class Said:
    text: str
    speaker: str | None = None  # known from a typed line; a spoken name is part of the text
    spoken: bool = False
    sure: bool = True
    others: tuple[str, ...] = ()  # what else it may have been, the likeliest first
    seen: Any = None  # the game's state when the player began to say it
    voice: str | None = None  # whose microphone or voice it was; a name that is said wins over it
    guest: bool = False  # it came from a phone, which may neither end nor change the game
    addressed: bool = False  # it came after a wake word, so it is no table talk


@dataclass(frozen=True)
class Line:
    """One event as fronts get it."""

    event: str
    text: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict)
    to: str | None = None
    sound: str | None = None
    grid: tuple[tuple[str, ...], ...] = ()  # rows of cells, for a screen
    fleeting: bool = False  # shown for a moment, and never repeated


class Preview(NamedTuple):
    """A word before it is played, for its owner's eyes."""

    word: str
    warning: str  # or ""


Answer: TypeAlias = Callable[[], "Reply"]


@dataclass(frozen=True)
class Question:
    about: str
    text: str
    answers: Mapping[str, Answer]  # by wording
    default: Answer | None = None  # without one, an unanswered question is dropped
    player: str | None = None  # the one who may answer, or anyone
    seconds: float = 12.0  # of quiet, before the default
    by_first_words: bool = False  # whatever follows an answer is only its reason
    buttons: tuple[str, ...] = ()  # the answers that a screen offers
    for_the_host: bool = False  # no guest may answer it
    spelt: Callable[[str], "Reply"] | None = None  # takes a word given letter by letter
    # For a claim that keeps its place in the race: whether this later move must wait for it.
    holds_back: Callable[[Said], bool] | None = None


@dataclass(frozen=True)
class More:
    """The beginning of a move: wait a moment for the rest."""

    otherwise: "Reply" = None


@dataclass(frozen=True)
class Rewind:
    """Take back the last moves, to play them otherwise."""

    count: int = 1


Reply: TypeAlias = "Move | Event | Line | Question | More | Rewind | Sequence[Reply] | None"
