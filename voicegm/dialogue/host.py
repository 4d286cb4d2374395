"""What a game must provide to be played at the table."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Generic, NamedTuple

from voicegm.config import Config
from voicegm.dialogue import remarks
from voicegm.dialogue.actions import Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook, line_of
from voicegm.dialogue.talk import Line, Preview, Question, Reply, TakeBack
from voicegm.errors import VoicegmError
from voicegm.games.base import Event, GameOver, Move, Refused, Rules, State
from voicegm.hearing.heard import Expected
from voicegm.words.judges import Judges
from voicegm.words.memory import Lessons


class Unplayable(VoicegmError):
    """A game cannot be played as asked. `told` says why in the table's language."""

    def __init__(self, told: str, message: str | None = None) -> None:
        super().__init__(message or told)
        self.told = told


@dataclass(frozen=True)
class Choice:
    """This is the game that the players asked for."""

    game: str
    players: tuple[str, ...]
    seed: int
    variants: tuple[str, ...] = ()
    seeded: bool = False  # the seed was given, so earlier games must not change the deal
    shuffle: bool = True
    booklets: int | None = None  # their series; by default the last printed
    teams: tuple[tuple[str, ...], ...] = ()  # kept from the game before


@dataclass(frozen=True)
class Played(Generic[State]):
    before: State
    move: Move
    after: State
    events: Sequence[Event]
    follows: bool = False  # it came with the move before, and is undone with it
    taught: Lessons = field(default_factory=dict)  # what the table's ruling on it replaced

    @property
    def counted(self) -> bool:
        return self.after is not self.before

    @property
    def player(self) -> str | None:
        return getattr(self.move, "player", None)


@dataclass(frozen=True)
class Scene:
    """This is all that understanding may know of a game. It is public, and holds no role."""

    # LINQ: clue, given, vote, voted, spies, password. INICIO: table, won, refused. Or over.
    phase: str
    seats: tuple[str, ...]  # the players, and LINQ's spare booklet
    variants: tuple[str, ...] = ()
    turn: str | None = None  # who must give a word or a vote now
    last: tuple[str, ...] = ()  # the words that have just been read back or ruled on
    last_by: str | None = None  # who gave them, or who has just voted
    cards: Mapping[int | str, tuple[str, ...]] = field(default_factory=dict)  # words, by pile
    deck: frozenset[str] = frozenset()  # every word of the deck, without capitals or accents
    card_names: tuple[str, ...] = ()  # with printed cards, all the ways to name one
    given: tuple[tuple[str, str], ...] = ()  # LINQ's words of this round, each after its player
    unnamed: bool = False  # a printed card waits to be named


class Button(NamedTuple):
    intent: str
    player: str | None = None  # the only phone that shows it


class Feat(NamedTuple):
    """This is one part of a game's story. `phrases/stories.yaml` words it."""

    about: str
    player: str
    values: Mapping[str, object]


class Guesses(NamedTuple):
    """These are the other things that a player may have said, each playable with one press."""

    intent: str
    player: str
    words: Sequence[str]


class Host(ABC, Generic[State]):
    """A host turns actions into moves, and events into lines. It changes nothing itself."""

    rules: ClassVar[Rules[Any]]
    variants: ClassVar[tuple[str, ...]] = ()
    alternatives: ClassVar[tuple[tuple[str, ...], ...]] = ()  # of which a game has one at most
    options: ClassVar[tuple[str, ...]] = ()  # those of `voicegm play` that only this game takes
    picture: ClassVar[str] = "1F3B2"  # an OpenMoji code
    moments: ClassVar[tuple[str, ...]] = ()  # the events that make up a game's history
    unit: ClassVar[str] = "point"  # what scores count, as a key of the phrasebook
    # These intents may change the game. Any other is a request, which leaves a question open.
    plays: ClassVar[tuple[str, ...]] = ()  # the host deals with a doubt about them
    orders: ClassVar[tuple[str, ...]] = ()  # the table has a doubtful one confirmed first
    sequels: ClassVar[tuple[type[Move], ...]] = ()  # moves that complete the one before
    racing: ClassVar[bool] = False  # all play at once, so phones listen and bots have a speed

    def __init__(
        self,
        setup: Any,
        judges: Judges,
        manner: Manner | None = None,
        attendance: Attendance | None = None,
    ) -> None:
        self.players: tuple[str, ...] = setup.players
        self.attendance = attendance or Attendance()
        self.book = Phrasebook(
            judges.lang, self.rules.name, self.players, self.modes(setup), manner
        )
        self._judges = judges

    # Before the game.

    @classmethod
    @abstractmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Any:
        """Decide all that chance and the lexicons decide before the first move."""

    @classmethod
    def variants_of(cls, setup: Any) -> tuple[str, ...]:
        return ()

    @classmethod
    def usual(cls, variants: Sequence[str]) -> tuple[str, ...]:
        """Give the variants that a conversation or the lobby adds to these. `play` adds none."""
        return ()

    @classmethod
    def modes(cls, setup: Any) -> tuple[str, ...]:
        """Name the sections of the phrase file's commands that apply to this game."""
        return cls.variants_of(setup)

    @classmethod
    def tells_secrets(cls, choice: Choice) -> bool:
        """Tell whether each player will need a private channel."""
        return False

    @classmethod
    def bars_bots(cls, variants: Sequence[str]) -> str | None:
        """Give the key of the line that says why no bot can play these variants, if none can."""
        return "no_bots"

    # From actions to moves.

    @abstractmethod
    def play(self, state: State, action: Action, past: Sequence[Played[State]]) -> Reply:
        """Reply to one of `plays` or `orders`. None means that it was only talk."""

    def answer(self, state: State, action: Action) -> Reply:
        """Reply to a request, by default with the line that has its name."""
        return self.book.say(action.intent)

    def challenge(self, state: State, past: Sequence[Played[State]], by: str | None) -> Reply:
        """Put the last ruling to the table."""
        return self.book.say("nothing_to_challenge")

    def explain(self, past: Sequence[Played[State]]) -> Reply:
        """Say why the last move was ruled as it was."""
        if not (past and past[-1].events and isinstance(refusal := past[-1].events[0], Refused)):
            return self.book.say("why")
        reason = " ".join(line.text for line in self.announce(refusal, past[-1].after))
        return self.book.say("why_refused", reason=reason)

    def question(self, state: State) -> Question | None:
        """Ask what this state leaves to be decided."""
        return None

    def stands(self, action: Action, then: State, now: State) -> bool:
        """Tell whether a move that was meant for an earlier state still means the same."""
        return then is now

    def take_back(self, state: State, past: Sequence[Played[State]], player: str) -> Reply:
        """Undo this player's own last move, with its sequels."""
        own = [i for i, played in enumerate(past) if played.counted and played.player == player]
        if not own:
            return self.book.deny("nothing_of_yours", player=player)
        places = [own[-1]]
        for place in range(own[-1] + 1, len(past)):
            if isinstance(past[place].move, self.sequels):
                places.append(place)
            elif past[place].counted:
                break
        return TakeBack(tuple(places))

    def superseded(self, past: Sequence[Played[State]], place: int) -> tuple[int, ...]:
        """List the earlier moves that the one at this place replaced: they are undone with it."""
        return ()

    def reseat(
        self, state: State, players: tuple[str, ...], past: Sequence[Played[State]]
    ) -> Move | None:
        """Give the move that seats these players, or None if they need another game."""
        return None

    def stand_in(self, state: State) -> Reply:
        """Play what is awaited of an absent player, so that the game does not wait for them."""
        return None

    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        """Keep what should outlast this game. It is called after each change, never in a replay."""
        return None

    # What the table sees and hears.

    @abstractmethod
    def announce(self, event: Event, state: State) -> list[Line]: ...

    def foresee(self, state: State) -> Iterable[str]:
        """List what may be said soon, for the voice, on whose thread this runs. Never a secret."""
        return self.book.foreseen(self.players)

    def scene(self, state: State, past: Sequence[Played[State]]) -> Scene:
        return Scene("over" if self.rules.is_over(state) else "play", self.players)

    def expected(self, state: State) -> Expected:
        """List the words that a move may hold now. Understanding adds the ways to say it."""
        return Expected()

    def view(self, state: State) -> dict[str, Any]:
        """Give what a screen that everyone sees may show, as JSON."""
        return {}

    def view_in_a_pause(self, state: State) -> dict[str, Any]:
        return self.view(state)

    def own_view(self, state: State, player: str) -> dict[str, Any]:
        """Give what this player has done in secret, for their phone alone."""
        return {}

    def guesses(self, state: State, past: Sequence[Played[State]]) -> Guesses | None:
        """Give the recogniser's other guesses at the word that was last heard."""
        return None

    def story(self, past: Sequence[Played[State]]) -> list[Feat]:
        """Pick the feats of a game that is over."""
        return []

    def early_end(self, state: State) -> Move | None:
        """Give the move that finds a winner now, for a table that wants to stop."""
        return None

    def buttons(self, state: State) -> list[Button]:
        """List this game's own commands that a screen offers now."""
        return []

    def scores(self, state: State) -> dict[str, int]:
        scores: dict[str, int] = state.scores  # type: ignore[attr-defined]
        return scores

    def teams(self, state: State) -> tuple[tuple[str, ...], ...]:
        """List the teams, where the players have formed some."""
        return ()

    def totals(self, state: State) -> dict[str, int]:
        """Give the score of each side: a team, or else a player."""
        scores, listing = self.scores(state), self.book.listing
        teams = {listing(team): sum(scores[p] for p in team) for team in self.teams(state)}
        return teams or scores

    def is_timed(self, state: State) -> bool:
        return False

    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        """Say a word on how the game is going, after this event of the last move."""
        return None

    def is_practised(self, state: State) -> bool:
        """Tell whether the table has played enough to know the rules."""
        return False

    def secret(self, state: State, player: str) -> Line | None:
        """Give what this player alone may know now."""
        return None

    def deal(self, state: State) -> int:
        """Give a number that changes whenever the secrets are dealt again."""
        return 0

    def preview(self, state: State, player: str, text: str) -> Preview | None:
        """Show a word to its owner before it is played. It takes as long for every player."""
        return None

    def recap(self, state: State) -> Reply:
        """Tell where things stood, for a table that comes back."""
        return self.tell_scores(state)

    def next_players(self, state: State) -> tuple[str, ...]:
        """List who will play once the changes of seats that are waiting take effect."""
        return self.players

    def tell_scores(self, state: State) -> Line:
        book, totals = self.book, self.totals(state)
        sides = [*totals] if self.teams(state) else sorted(totals, key=lambda side: -totals[side])
        each = (
            book.text("one_score", player=side, amount=book.count(self.unit, totals[side]))
            for side in sides
        )
        return Line("score", " ".join(each), {"scores": self.scores(state)})

    def tell_winners(self, event: GameOver) -> Line:
        if not event.winners:
            return line_of(event, self.book.text("no_winner"))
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
