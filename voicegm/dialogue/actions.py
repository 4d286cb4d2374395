"""Actions: all that a person, a button or a bot can ask of a table."""

from dataclasses import dataclass, field
from typing import Any

TALK = "talk"  # it was not meant for the game master
PIECE = "piece"  # it may be the start of a move, such as a name alone
ANSWERS = ("yes", "no", "pick_pile", "pick_player", "pick_word")
MANNERS = ("faster", "slower", "louder", "softer", "be_brief", "be_full", "tell_all")
ARRIVALS = ("joins", "leaves", "rename", "add_bot")
# The evening takes these, where there is one, rather than the game.
EVENING = (
    *("standings", "the_code", "new_phone", *ARRIVALS),
    *("choose_game", "another_game", "rematch", "resume_game"),
)
ME = "(me)"  # among an action's players, whoever turns out to make it; nobody can have this name


@dataclass(frozen=True)
class Said:
    """Someone typed or spoke these words, which have yet to be understood."""

    text: str
    speaker: str | None = None  # known from a typed line; a spoken name is part of the text
    spoken: bool = False
    sure: bool = True
    others: tuple[str, ...] = ()  # what else it may have been, the likeliest first
    seen: Any = None  # the game's state when the player began to say it
    voice: str | None = None  # whose microphone or voice it was; a name that is said wins over it
    guest: bool = False  # it came from a phone, which acts for its owner alone
    addressed: bool = False  # it came after a wake word, so it is no table talk
    target: str | None = None  # the table's `target` when the player began to type it


@dataclass(frozen=True)
class Action:
    """An intent with its slots, its author, and the moment of the game that it was meant for."""

    intent: str
    words: tuple[str, ...] = ()  # a clue, a claim's words, a password, a card's name, a letter
    players: tuple[str, ...] = ()  # seated: voted for, robbed, leaving, asked about
    finders: tuple[str, ...] = ()  # in a report, who found the spies, who are its `players`
    piles: tuple[int, ...] = ()
    number: int | None = None  # that the table drew
    names: tuple[str, ...] = ()  # of people who are not seated yet
    game: str | None = None
    variants: tuple[str, ...] = ()
    bots: int = 0
    special: str | None = None  # "sides" or "centre", declared with a claim on the box's cards

    author: str | None = None  # the player who makes it, if that is known
    named: bool = False  # the author was named, rather than known from a voice or a microphone
    guest: bool = False  # it came from a phone; anything else speaks for the whole table
    target: str | None = None  # the table's `target` as its sender saw it; None means now

    sure: bool = True  # if not, the table asks before it does anything that matters
    others: tuple[tuple[str, ...], ...] = ()  # what else its words may be, the likeliest first
    said: Said | None = field(default=None, compare=False)  # None for a button or a bot
    seen: Any = field(default=None, compare=False, repr=False)  # the state that its author saw

    @classmethod
    def of(cls, said: Said, intent: str, *, by: str | None = None, **slots: Any) -> "Action":
        """Make the action that these words mean. `by` is a player whom they name as its author."""
        # A phone's microphone may catch a neighbour's claim. All else on it is its owner's.
        if said.guest and intent not in ("claim", "triple", PIECE):
            by = by if by == said.voice else None
        named = said.speaker or by
        return cls(
            intent,
            author=named or said.voice,
            named=named is not None,
            guest=said.guest,
            target=said.target,
            said=said,
            seen=said.seen,
            **{"sure": said.sure, **slots},
        )

    @property
    def spoken(self) -> bool:
        return self.said is not None and self.said.spoken

    @property
    def addressed(self) -> bool:
        return self.said is not None and self.said.addressed

    @property
    def at_keyboard(self) -> bool:
        """Tell whether it was typed at the table's own keyboard, or sent by a program."""
        return self.said is not None and not (self.said.spoken or self.guest)

    @property
    def value(self) -> str | int | None:
        """Give the one pile, player or word that an answer picks."""
        values: tuple[str | int, ...] = (*self.piles, *self.players, *self.words)
        return next((self.author if value == ME else value for value in values), None)
