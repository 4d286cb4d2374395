"""A game of LINQ at one moment, and what the table may know of it."""

from collections import Counter
from dataclasses import dataclass, field, replace
from typing import Literal

from voicegm.words.packs import Pack
from voicegm.words.verdict import Answer

Phase = Literal["words", "votes", "spies", "password", "ruling", "over"]

TURNS = 2  # times around the table
SPARE = "(spare)"  # the fourth seat of three players; no player can have this name


@dataclass(frozen=True)
class Booklets:
    """These are our own printed booklets, whose seed gives the roles at each number."""

    seed: int
    numbers: tuple[int, ...]  # of the passwords, in the same order


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]
    seed: int
    passwords: tuple[str, ...]  # in the order of their deals
    chiefs: tuple[str, ...] = ()  # likewise; none without Chef de mission
    target: int = 3
    strict_family: bool = False
    box: bool = False  # the publisher's booklets give the roles
    pack: Pack = field(default_factory=Pack)
    booklets: Booklets | None = None
    pointing: bool = False  # all point at once, and one person reports the result
    checks: bool = False  # the players asked to dictate their words and votes with the box

    @property
    def tells_roles(self) -> bool:
        """Tell whether we give the roles out, rather than leave the players to look them up."""
        return not (self.box or self.booklets)

    @property
    def seats(self) -> tuple[str, ...]:
        return (*self.players, SPARE) if len(self.players) == 3 else self.players

    def seated(self, seats: frozenset[str]) -> tuple[str, ...]:
        return tuple(seat for seat in self.seats if seat in seats)


@dataclass(frozen=True)
class Clue:
    player: str
    word: str
    family: Answer  # of the password's, whoever gave it


@dataclass(frozen=True)
class OwnChief:
    """This is the constraint of a chief from the table's own box."""

    constraint: str  # in the table's words
    theme: str = ""  # ours that is the same, if any
    form: str = ""  # or a regular expression that is


@dataclass(frozen=True)
class Round:
    number: int
    deal: int  # a round may be dealt again
    order: tuple[str, ...]  # from the first player
    password: str
    spies: frozenset[str]
    hints: dict[str, str]
    chief: str | None
    drawn: int | None
    clues: tuple[Clue, ...] = ()
    votes: tuple[tuple[str, frozenset[str]], ...] = ()
    heard: tuple[str, ...] = ()  # who has voted aloud, in that order
    gone: frozenset[str] = frozenset()  # who has left, and is not waited for
    own_chief: OwnChief | None = None
    reported: tuple[str, ...] | None = None  # who pointed at both spies, where no vote was taken

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(player for player in self.order if player not in self.gone)

    @property
    def speaker(self) -> str | None:
        given = Counter(clue.player for clue in self.clues)
        return next((p for lap in range(TURNS) for p in self.present if given[p] <= lap), None)

    def with_clue(self, clue: Clue) -> "Round":
        """Add a clue at its place in the turn order, even if it replaces one withdrawn."""
        laps: Counter[str] = Counter()
        places = []
        for each in (*self.clues, clue):
            places.append((laps[each.player], self.order.index(each.player), each))
            laps[each.player] += 1
        return replace(self, clues=tuple(each for _, _, each in sorted(places)))

    @property
    def voters(self) -> tuple[str, ...]:
        """List those who have still to vote."""
        return tuple(player for player in self.present if player not in dict(self.votes))

    def spies_clues(self, family: Answer) -> list[Clue]:
        return [c for c in self.clues if c.player in self.spies and c.family == family]


@dataclass(frozen=True)
class Reveal:
    number: int
    spies: tuple[str, ...]
    password: str
    words: tuple[tuple[str, str], ...]
    votes: dict[str, tuple[str, ...]]


@dataclass(frozen=True)
class State:
    setup: Setup
    round: Round
    scores: dict[str, int]
    phase: Phase = "words"
    # The round just scored, as it stood before: the table can still overrule a family.
    before_scoring: "State | None" = None
    next_players: tuple[str, ...] = ()  # from the next deal, if someone comes or goes
    last_reveal: Reveal | None = None
    returning: dict[str, int] = field(default_factory=dict)  # the points of those who come back
    own_numbers: bool = False  # the table draws them, so we do not
    own_chiefs: bool = False  # likewise
    checks_words: bool = False  # the table has asked for it, though it reports its results

    @property
    def takes_a_report(self) -> bool:
        """A round with the box can be reported at any time, and any other once it is played."""
        if self.setup.box:
            return self.phase in ("words", "votes", "spies")
        return self.setup.pointing and self.phase == "votes"

    @property
    def awaits_a_report(self) -> bool:
        """Tell whether nobody is called on. A word or a vote that is dictated anyway ends that."""
        current, own = self.round, self.round.own_chief
        if self.phase == "words":
            checked = current.clues or current.chief or (own and (own.theme or own.form))
            return self.setup.pointing and self.setup.box and not (checked or self.checks_words)
        return self.setup.pointing and self.phase == "votes" and not current.votes


@dataclass(frozen=True)
class View:
    """This is what everyone at the table knows."""

    seats: tuple[str, ...]
    scores: dict[str, int]
    target: int
    phase: Phase
    number: int
    deal: int
    drawn: int | None
    chief: str | None
    turn: str | None
    words: tuple[tuple[str, str], ...]  # player and word
    voted: tuple[str, ...]
    gone: tuple[str, ...]
    reveal: Reveal | None  # of the last round, until the next is well under way


def view(state: State) -> View:
    current = state.round
    fresh = state.phase in ("ruling", "over") or len(current.clues) < len(current.order) - 1
    return View(
        state.setup.seats,
        state.scores,
        state.setup.target,
        state.phase,
        current.number,
        current.deal,
        current.drawn,
        current.chief,
        None if state.awaits_a_report else current.speaker,
        _words(current),
        tuple(player for player, _ in current.votes),
        state.setup.seated(current.gone),
        state.last_reveal if fresh else None,
    )


def reveal(state: State) -> Reveal:
    current, seated = state.round, state.setup.seated
    votes = {player: seated(seats) for player, seats in current.votes}
    return Reveal(current.number, seated(current.spies), current.password, _words(current), votes)


def _words(current: Round) -> tuple[tuple[str, str], ...]:
    return tuple((clue.player, clue.word) for clue in current.clues)
