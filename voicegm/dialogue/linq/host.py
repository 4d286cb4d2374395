"""The host of LINQ."""

from collections.abc import Sequence
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.host import Choice, Host, Played
from voicegm.dialogue.linq import booklets
from voicegm.dialogue.linq import view as screen
from voicegm.dialogue.linq.announce import Announcer
from voicegm.dialogue.linq.challenge import Challenges
from voicegm.dialogue.linq.chiefs import chiefs
from voicegm.dialogue.linq.clues import Clues
from voicegm.dialogue.linq.seats import Seats
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Command, Phrasebook
from voicegm.dialogue.talk import Line, Preview, Question, Reply, Rewind, Said
from voicegm.errors import VoicegmError
from voicegm.games.base import Event, GameOver, Move, shuffled
from voicegm.games.linq import dealing, events, rules
from voicegm.games.linq.moves import Reseat, RuleOnFamily, TellPassword
from voicegm.games.linq.state import Booklets, Setup, State, view
from voicegm.hearing.heard import Expected, Terms
from voicegm.words.judges import Judges
from voicegm.words.packs import read_pack

_DEALS = 60  # passwords kept with a game: more than any will need


class LinqHost(Host[State]):
    rules = rules.RULES
    variants = ("chef", "box", "booklets")
    moments = ("round", "word", "reveal", "round_scored")
    unit = "point"

    def __init__(self, setup: Setup, judges: Judges, manner: Manner | None = None) -> None:
        self.players = setup.players
        mode = "dealt" if setup.tells_roles else "box"
        self.book = Phrasebook(judges.lang, "linq", setup.players, [mode], manner)
        self._judges, self._chiefs = judges, chiefs(judges.lang, setup.pack.themes)
        judges.add(setup.pack)
        for key in setup.chiefs:  # loaded now, not at the first word
            if (chief := self._chiefs.get(key)) and chief.theme:
                judges.themes(chief.theme)
        self._clues = Clues(self.book, judges, self._chiefs)
        own = setup.pack.passwords.items()
        self._own_words = tuple(w for word, lists in own for w in (word, *lists["family"]))
        self._seats = Seats(self.book, setup.seats)
        self._challenges = Challenges(self.book, judges, self._clues)
        self._announcer = Announcer(self.book, self._chiefs, setup)

    @classmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Setup:
        pack = read_pack(config.words.passwords, config.words.themes, judges.form)
        known = [*(pack.passwords or judges.families.passwords)]
        series = _series(choice, judges.lang, known) if "booklets" in choice.variants else None
        deals = shuffled(enumerate(series.passwords if series else known), choice.seed, "passwords")
        if not choice.seeded:  # the new ones first, then those dealt longest ago
            age = {password: i for i, password in enumerate(judges.memory.dealt(judges.lang))}
            deals.sort(key=lambda deal: age.get(deal[1], -1))
        numbers, passwords = zip(*deals[:_DEALS], strict=True)
        keys = [*chiefs(judges.lang, pack.themes)]
        opening = max(1, len(pack.themes))
        keys[opening:] = shuffled(keys[opening:], choice.seed, "chiefs")
        return Setup(
            choice.players,
            choice.seed,
            () if "box" in choice.variants else passwords,
            tuple(keys) if "chef" in choice.variants else (),
            config.linq.target,
            config.linq.strict_family,
            box="box" in choice.variants,
            pack=pack,
            booklets=Booklets(series.seed, numbers) if series else None,
        )

    @classmethod
    def variants_of(cls, setup: Setup) -> tuple[str, ...]:
        played = (setup.chiefs, setup.box, setup.booklets)
        return tuple(variant for variant, on in zip(cls.variants, played, strict=True) if on)

    @classmethod
    def tells_secrets(cls, choice: Choice) -> bool:
        return {"box", "booklets"}.isdisjoint(choice.variants)

    def expected(self, state: State) -> Expected:
        """From the public view alone: the password gets no more help than any word."""
        table = view(state)
        no = Terms(tuple(self.book.wordings("no")), 0.1)
        if table.phase not in ("words", "password"):
            return Expected((Terms(tuple(self._seats.wordings), 0.8), no), most_unlisted=1)
        groups = [
            Terms((*self.players, *self.book.wordings("my_word")), 0.05),
            Terms(self._judges.form.proper_nouns, 0.01),
            Terms(self._own_words, min(0.1, 0.001 * len(self._own_words))),
            no,
        ]
        chief = self._chiefs.get(table.chief or "")
        if chief and chief.theme and table.phase == "words":
            groups.append(Terms(self._judges.themes(chief.theme).words["fits"], 0.3))
        return Expected(tuple(groups), any_word=True, most_terms=4, complete=self._clues.is_whole)

    def understand(self, state: State, said: Said, past: Sequence[Played[State]]) -> Reply:
        if correction := self._clues.correct(said, past):
            return correction
        match state.phase:
            case "words" if not self._seats.sounds_like_a_vote(said):
                return self._clues.understand(state, said)
            case "words" | "votes":
                return self._seats.vote(state, said)
            case "spies":
                return self._seats.spies(said)
            case "password":
                return self._password(state, said)
        return None

    def obey(self, state: State, command: Command) -> Reply:
        table = view(state)
        given = {p: [word for by, word in table.words if by == p] for p in state.round.order}
        match command:
            case Command("whose_turn") if self._silent_voters(state):
                return self.book.say("votes_awaited", players=self.book.listing(state.round.voters))
            case Command("whose_turn"):
                return rules.awaited(state)[-1:]
            case Command("words"):
                return Line("say", self._announcer.words(given), {"about": "words"})
            case Command("words_of", player):
                text = self._announcer.words({player: given[player]})
                return Line("say", text, {"about": "words"})
            case Command("constraint") if table.chief:
                return Line("say", self._announcer.chief(table.chief), {"about": "constraint"})
            case Command("roles"):
                return [dealing.role(state.round, player) for player in state.round.order]
            case Command("spell") if player := table.turn:
                return self._clues.ask_to_spell(state, player)
            case Command("number"):
                return self.book.say("drawn", number=state.round.drawn)
        return self.book.say(command.intent, target=self.book.count("point", state.setup.target))

    def challenge(self, state: State, past: Sequence[Played[State]]) -> Reply:
        return self._challenges.last_ruling(state, past)

    def question(self, state: State) -> Question | None:
        if state.phase != "ruling":
            return None
        word = state.round.spies_clues("unsure")[0].word
        return self._challenges.family(state.round, word, lambda: RuleOnFamily(word, False))

    def announce(self, event: Event, state: State) -> list[Line]:
        if isinstance(event, GameOver):
            return [self.tell_winners(event)]
        if isinstance(event, events.RoundScored):
            return [self._announcer.line(event), self.tell_scores(state)]
        if isinstance(event, events.VoteAwaited):
            return [self._announcer.call_voter(event, self._seats.next_aloud(state))]
        return [self._announcer.line(event)]

    def scores(self, state: State) -> dict[str, int]:
        return state.scores

    def view(self, state: State) -> dict[str, Any]:
        return screen.view(view(state), self._chiefs) | {"roles": state.setup.tells_roles}

    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        if not isinstance(event, events.RoundScored):
            return None
        late = max(event.scores.values()) >= past[-1].after.setup.target - 2
        return self._remark_on(past, far=1, late=late)

    def is_practised(self, state: State) -> bool:
        return state.round.number > 1

    def secret(self, state: State, player: str) -> Line | None:
        if state.setup.box or player not in state.round.order or state.phase == "over":
            return None
        return self._announcer.line(dealing.role(state.round, player))

    def preview(self, state: State, player: str, text: str) -> Preview | None:
        return self._clues.preview(state, player, text) if state.phase == "words" else None

    def reseat(self, state: State, players: tuple[str, ...]) -> Move | None:
        return None if state.setup.booklets else Reseat(players)

    def recap(self, state: State) -> Reply:
        mid_words = state.phase == "words" and state.round.clues
        intent = "words" if mid_words else "whose_turn" if self._silent_voters(state) else None
        return [super().recap(state), self.obey(state, Command(intent)) if intent else None]

    def next_players(self, state: State) -> tuple[str, ...]:
        return state.next_players or self.players

    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        if not state.setup.box and any(isinstance(e, events.RoundBegan) for e in told):
            self._judges.memory.deal(self._judges.lang, state.round.password)
        return None

    def _silent_voters(self, state: State) -> bool:
        return state.phase == "votes" and not self.book.manner.apart.isdisjoint(state.round.voters)

    def _password(self, state: State, said: Said) -> Reply:
        if self.book.phrases("no").leading(said.text)[0]:  # those were not the spies
            return Rewind()
        password = self._judges.form.bare(self.book.phrases("password_is").leading(said.text)[1])
        if not said.sure or self._clues.is_no_word(password) or self._seats.names_two(password):
            return rules.awaited(state)
        verdicts = (self._judges.family(password, clue.word) for clue in state.round.clues)
        return TellPassword(password, tuple(verdict.answer for verdict in verdicts))


def _series(choice: Choice, lang: str, passwords: Sequence[str]) -> booklets.Series:
    book, seats = Phrasebook(lang, "linq"), max(4, len(choice.players))
    if "box" in choice.variants:
        raise VoicegmError(book.text("box_and_booklets"))
    if choice.booklets is not None:
        return booklets.make(choice.booklets, lang, seats, passwords)
    if series := booklets.printed(lang, seats):
        return series
    raise VoicegmError(book.text("no_booklets", count=len(choice.players)))
