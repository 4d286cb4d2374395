"""The replies that a host can make to an action."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, TypeAlias

from voicegm.dialogue.actions import Action
from voicegm.dialogue.actions import Said as Said
from voicegm.games.base import Event, Move

BOARD = "board"  # the subject of whatever holds only until the next change of the board


class Spoken(NamedTuple):
    """This is a part of what the voice says of a line."""

    text: str
    subject: str = ""  # a later line that `outdates` it silences this part


@dataclass(frozen=True)
class Line:
    """This is one event as fronts get it."""

    event: str
    text: str = ""
    fields: Mapping[str, Any] = field(default_factory=dict)
    to: str | None = None
    sound: str | None = None
    grid: tuple[tuple[str, ...], ...] = ()  # rows of cells, for a screen
    fleeting: bool = False  # shown for a moment, and never repeated
    speech: tuple[Spoken, ...] | None = None  # what the voice says, if that is not just the text
    outdates: tuple[str, ...] = ()  # subjects, of which what has yet to be said is no longer true

    @property
    def spoken(self) -> tuple[Spoken, ...]:
        return (Spoken(self.text),) if self.speech is None else self.speech

    @property
    def aloud(self) -> str:
        return " ".join(part.text for part in self.spoken)

    def until_the_board_changes(self, speech: str | None = None) -> "Line":
        """Have this line, or this `speech` in its place, left unsaid once the board has changed."""
        text = self.text if speech is None else speech
        return replace(self, speech=(Spoken(text, BOARD),) if text else ())


class Preview(NamedTuple):
    """A word is shown to its owner alone before it is played."""

    word: str
    warning: str  # or ""
    objection: str = ""  # why it would be refused, whatever its owner's role


Answer: TypeAlias = Callable[[], "Reply"]


@dataclass(frozen=True)
class Option:
    """This is one answer that a question takes."""

    intent: str  # usually one of `actions.ANSWERS`
    then: Answer
    value: str | int | None = None  # the pile, player or word that is picked
    label: str = ""  # of its button; without one, a screen does not offer it
    barred: tuple[str, ...] = ()  # players who would gain by it, and so may not give it


@dataclass(frozen=True)
class Question:
    about: str
    text: str
    options: tuple[Option, ...]
    default: Answer | None = None  # without one, an unanswered question is dropped
    player: str | None = None  # the one who may answer, or anyone
    seconds: float = 12.0  # of quiet, before the default
    for_the_host: bool = False  # no guest may answer it
    owner: str | None = None  # whose action raised it
    replaceable: bool = False  # the owner's next move withdraws it, with no default
    seconded_by: str | None = None  # the same request from another player is a yes
    when_asked: Callable[[], None] = lambda: None  # a host may make a question that is never asked
    spelt: Callable[[str], "Reply"] | None = None  # takes any word, given letter by letter
    # For a claim that keeps its place in the race: whether this later move must wait for it.
    holds_back: Callable[[Action], bool] | None = None
    # Whether this later move ends the wait. By default, any move does that is not refused.
    yields_to: Callable[[Action], bool] | None = None

    def option_for(self, action: Action) -> Option | None:
        wanted = (action.intent, action.value if action.intent.startswith("pick_") else None)
        return next((o for o in self.options if (o.intent, o.value) == wanted), None)

    def takes(self, intent: str) -> bool:
        return any(option.intent == intent for option in self.options)


@dataclass(frozen=True)
class More:
    """A move has begun, and the table waits a moment for the rest."""

    otherwise: "Reply" = None


@dataclass(frozen=True)
class Rewind:
    """Go back to when the game had only so many moves, to play on otherwise."""

    keep: int


@dataclass(frozen=True)
class TakeBack:
    """Undo the moves at these places in the game, and leave the later ones standing."""

    places: tuple[int, ...]
    by: Move | None = None  # a move that undoes them, where they cannot simply be left out


@dataclass(frozen=True)
class Denied:
    """The action changes nothing, and its sender is told why."""

    line: Line


Step: TypeAlias = "Move | Event | Line | Question | More | Rewind | TakeBack | Denied"
Reply: TypeAlias = "Step | Sequence[Reply] | None"


def steps_of(reply: Reply) -> list[Step]:
    if isinstance(reply, Sequence):
        return [step for part in reply for step in steps_of(part)]
    return [] if reply is None else [reply]


def pick(source: str | int, then: Answer, label: str = "") -> Option:
    """Make the option that picks a pile, given by its number, or a player."""
    return Option("pick_pile" if isinstance(source, int) else "pick_player", then, source, label)
