"""What players do in LINQ. A move carries the judges' verdicts, so a replay needs no judge."""

from dataclasses import dataclass, field

from voicegm.games.base import Move
from voicegm.games.linq.state import OwnChief
from voicegm.words.verdict import Answer


@dataclass(frozen=True)
class GiveWord(Move):
    name = "word"
    player: str
    word: str
    one_word: bool = True
    on_theme: bool = True
    family: Answer = "no"
    others: tuple[str, ...] = ()  # what else may have been said


@dataclass(frozen=True)
class WithdrawWord(Move):
    """A player takes their last word back. Later words stay, and the turn comes back to them."""

    name = "withdraw_word"
    player: str


@dataclass(frozen=True)
class Vote(Move):
    name = "vote"
    player: str
    seats: tuple[str, ...]
    aloud: bool = False  # the whole table has heard it


@dataclass(frozen=True)
class Report(Move):
    """One person tells how everyone pointed."""

    name = "report"
    right: tuple[str, ...]  # who pointed at both spies
    spies: tuple[str, ...] = ()  # with the box, unless an innocent found them


@dataclass(frozen=True)
class DrawNumber(Move):
    """The table has drawn its own number for the publisher's booklets."""

    name = "draw_number"
    number: int


@dataclass(frozen=True)
class TellChief(Move):
    name = "tell_chief"
    chief: OwnChief


@dataclass(frozen=True)
class CheckWords(Move):
    """A table that reports its results wants its words heard and checked too, or no longer."""

    name = "check_words"
    wanted: bool


@dataclass(frozen=True)
class RuleOnFamily(Move):
    """The table decides on a spy's word in the round that has just been revealed."""

    name = "rule_on_family"
    word: str
    same_family: bool


@dataclass(frozen=True)
class NameSpies(Move):
    """With the publisher's booklets, the game master learns the roles only after the vote."""

    name = "name_spies"
    seats: tuple[str, ...]


@dataclass(frozen=True)
class TellPassword(Move):
    name = "tell_password"
    password: str
    families: tuple[Answer, ...]  # of each word of the round


@dataclass(frozen=True)
class Reseat(Move):
    """Players come or go. Newcomers wait for the next deal if the round has a word already."""

    name = "reseat"
    players: tuple[str, ...]
    at_once: bool = False  # those who leave do so now; in older games they finished the round
    scores: dict[str, int] = field(default_factory=dict)  # of those who come back
