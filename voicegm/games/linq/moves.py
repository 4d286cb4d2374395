"""What players do in LINQ. A move carries the judges' verdicts, so a replay needs no judge."""

from dataclasses import dataclass

from voicegm.games.base import Move
from voicegm.words.verdict import Answer


@dataclass(frozen=True)
class GiveWord(Move):
    name = "word"
    player: str
    word: str
    one_word: bool = True
    on_theme: bool = True
    family: Answer = "no"


@dataclass(frozen=True)
class Vote(Move):
    name = "vote"
    player: str
    seats: tuple[str, ...]


@dataclass(frozen=True)
class RuleOnFamily(Move):
    """The table's answer about the first doubtful word of a spy."""

    name = "rule_on_family"
    same_family: bool
