"""What happens in LINQ."""

from dataclasses import dataclass
from typing import Literal

from voicegm.games.base import Event

Outcome = Literal["unmasked", "spies", "jammed"]


@dataclass(frozen=True)
class RoundBegan(Event):
    name = "round"
    number: int
    chief: str | None
    drawn: int | None  # the number to look up in the booklets


@dataclass(frozen=True)
class NumberDrawn(Event):
    name = "number_drawn"
    number: int


@dataclass(frozen=True)
class ChiefTold(Event):
    name = "chief_told"
    constraint: str
    checked: bool  # we rule on it, rather than the table


@dataclass(frozen=True)
class WordsChecked(Event):
    name = "words_checked"
    wanted: bool


@dataclass(frozen=True)
class ReportAwaited(Event):
    name = "report_awaited"
    first: str | None  # who begins, in a round whose words we do not follow


@dataclass(frozen=True)
class Role(Event):
    name = "role"
    spy: bool
    password: str | None
    hint: str | None


@dataclass(frozen=True)
class Reseated(Event):
    name = "reseated"
    players: tuple[str, ...]
    now: bool  # rather than from the next round


@dataclass(frozen=True)
class Skipped(Event):
    """These players have left, and the round goes on without them."""

    name = "skipped"
    players: tuple[str, ...]


@dataclass(frozen=True)
class WordWithdrawn(Event):
    name = "word_withdrawn"
    player: str


@dataclass(frozen=True)
class WordGiven(Event):
    name = "word"
    player: str
    word: str


@dataclass(frozen=True)
class VotingBegan(Event):
    name = "voting"
    words: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class VoteAwaited(Event):
    name = "vote_awaited"
    player: str


@dataclass(frozen=True)
class Voted(Event):
    """This tells who has voted, and never for whom."""

    name = "voted"
    player: str


@dataclass(frozen=True)
class SpiesAwaited(Event):
    name = "spies_awaited"


@dataclass(frozen=True)
class PasswordAwaited(Event):
    name = "password_awaited"
    spies: tuple[str, ...]


@dataclass(frozen=True)
class Revealed(Event):
    name = "reveal"
    spies: tuple[str, ...]
    password: str
    votes: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class RoundScored(Event):
    name = "round_scored"
    outcome: Outcome
    points: dict[str, int]
    scores: dict[str, int]
