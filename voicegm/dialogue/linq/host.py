"""The host of LINQ."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.actions import Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Button, Choice, Feat, Guesses, Host, Played, Scene, Unplayable
from voicegm.dialogue.linq import booklets
from voicegm.dialogue.linq.announce import Announcer
from voicegm.dialogue.linq.challenge import Challenges
from voicegm.dialogue.linq.chiefs import chiefs, recognised
from voicegm.dialogue.linq.clues import Clues, read_back
from voicegm.dialogue.linq.reports import Reports
from voicegm.dialogue.linq.story import story
from voicegm.dialogue.linq.votes import Votes, cast_by
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, Preview, Question, Reply, Rewind, TakeBack
from voicegm.games.base import Event, GameOver, Move, shuffled
from voicegm.games.linq import dealing, events, rules
from voicegm.games.linq.moves import (
    CheckWords,
    DrawNumber,
    GiveWord,
    NameSpies,
    Report,
    Reseat,
    RuleOnFamily,
    TellChief,
    TellPassword,
    Vote,
)
from voicegm.games.linq.state import Booklets, Setup, State, view
from voicegm.hearing.heard import Expected, Terms
from voicegm.words import associations
from voicegm.words.judges import Judges
from voicegm.words.packs import read_pack

_DEALS = 60  # passwords kept with a game: more than any will need


class LinqHost(Host[State]):
    rules = rules.RULES
    variants = ("chef", "box", "booklets", "pointing", "checks")
    alternatives = (("box", "booklets"), ("pointing", "checks"))
    options = ("passwords", "theme")
    picture = "1F575"
    moments = ("round", "word", "reveal", "round_scored")
    plays = ("clue", "correct", "vote", "correct_vote", "same_vote", "tell_password")
    orders = (
        "spell",
        "report",
        "unmasked",
        "met",
        "missed",
        "draw",
        "own_chief",
        "check_words",
        "stop_checking",
    )

    def __init__(
        self,
        setup: Setup,
        judges: Judges,
        manner: Manner | None = None,
        attendance: Attendance | None = None,
    ) -> None:
        super().__init__(setup, judges, manner, attendance)
        self._chiefs = chiefs(judges.lang, setup.pack.themes)
        judges.add(setup.pack)
        for key in setup.chiefs:  # loaded now, not at the first word
            if (chief := self._chiefs.get(key)) and chief.theme:
                judges.themes(chief.theme)
        self._clues = Clues(self.book, judges, self._chiefs, self.attendance)
        own = setup.pack.passwords.items()
        self._own_words = tuple(w for word, lists in own for w in (word, *lists["family"]))
        self._votes = Votes(self.book, self.attendance)
        self._reports = Reports(self.book)
        self._challenges = Challenges(self.book, judges, self._clues)
        self._announcer = Announcer(self.book, self._chiefs, setup, self.attendance)

    @classmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Setup:
        if {"pointing", "checks"} <= set(choice.variants):
            raise Unplayable(Phrasebook(judges.lang, "linq").text("pointing_and_checks"))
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
            pointing="pointing" in choice.variants,
            checks="checks" in choice.variants,
        )

    @classmethod
    def usual(cls, variants: Sequence[str]) -> tuple[str, ...]:
        unsaid = {"pointing", "checks"}.isdisjoint(variants)
        return ("pointing",) if "box" in variants and unsaid else ()

    @classmethod
    def variants_of(cls, setup: Setup) -> tuple[str, ...]:
        played = (setup.chiefs, setup.box, setup.booklets, setup.pointing, setup.checks)
        return tuple(variant for variant, on in zip(cls.variants, played, strict=True) if on)

    @classmethod
    def tells_secrets(cls, choice: Choice) -> bool:
        return {"box", "booklets"}.isdisjoint(choice.variants)

    @classmethod
    def modes(cls, setup: Setup) -> tuple[str, ...]:
        reported = ("reported",) if setup.box or setup.pointing else ()
        light = ("unchecked",) if setup.box and setup.pointing else ()
        return ("dealt" if setup.tells_roles else "box", *reported, *light)

    @classmethod
    def bars_bots(cls, variants: Sequence[str]) -> str | None:
        if "box" in variants:
            return "no_bots_with_the_box"
        return "no_bots_when_pointing" if "pointing" in variants else None

    def scene(self, state: State, past: Sequence[Played[State]]) -> Scene:
        table, variants = view(state), self.variants_of(state.setup)
        phase = {"words": "clue", "votes": "vote"}.get(table.phase, table.phase)
        phase = "result" if state.awaits_a_report else phase
        turn = self._votes.next_in_public(state.round) if phase == "vote" else table.turn
        scene = Scene(phase, table.seats, variants, turn, given=tuple(table.words))
        place = read_back(past)
        if place is not None and isinstance(move := past[place].move, GiveWord):
            phase = "given" if phase == "clue" else phase
            return replace(scene, phase=phase, last=(move.word,), last_by=move.player)
        if phase == "vote" and (voter := self._last_voter(state, past)):
            return replace(scene, phase="voted", last_by=voter)
        return scene

    def expected(self, state: State) -> Expected:
        """List likely words from the public view alone: the password gets no help of its own."""
        table = view(state)
        if state.awaits_a_report and table.phase == "words":
            return Expected(most_unlisted=3, unhurried=True)
        if table.phase not in ("words", "password"):
            return Expected(most_unlisted=1, unhurried=True)
        groups = [
            Terms(self._judges.form.proper_nouns, 0.01),
            Terms(self._own_words, min(0.1, 0.001 * len(self._own_words))),
        ]
        chief = self._clues.chief(state)
        if chief and chief.theme and table.phase == "words":
            groups.append(Terms(self._judges.themes(chief.theme).words["fits"], 0.3))
        said, tried = [word for _, word in table.words], self._clues.tries.guesses(state)
        if near := associations.near(said, self._judges.lang):
            groups.append(Terms(near, min(0.15, 0.002 * len(near))))
        if tried:
            groups.append(Terms(tried, 0.3))
        return Expected(tuple(groups), any_word=True, most_terms=4)

    def play(self, state: State, action: Action, past: Sequence[Played[State]]) -> Reply:
        match action.intent, state.phase:
            case "clue", _:
                return self._clues.take(state, action)
            case "spell", _:
                return self._spell(state, action)
            case "correct", "password":  # those were not the spies
                told = (i for i, p in enumerate(past) if isinstance(p.move, NameSpies | Report))
                return Rewind(max(i for i in told if past[i].counted))
            case "correct", _:
                return self._clues.correct(state, action, past)
            case "vote", "spies":
                return self._votes.name_spies(action)
            case "vote", _:
                return self._votes.vote(state, action, action.author)
            case "correct_vote", _:
                voter = action.author or self._last_voter(state, past)
                return self._votes.vote(state, action, voter)
            case "same_vote", "votes":
                model = next(iter(action.players), self._last_voter(state, past))
                return self._votes.copy(state, action, model)
            case "report" | "unmasked" | "met" | "missed", _:
                return self._reports.take(state, action, past)
            case "draw", _ if action.number is not None:
                same = state.own_numbers and action.number == state.round.drawn
                return self.book.say("noted") if same else DrawNumber(action.number)
            case "check_words" | "stop_checking", _:
                return CheckWords(action.intent == "check_words")
            case "own_chief", _ if action.words:
                return TellChief(recognised(action.words[0], self._chiefs, self._judges))
            case "tell_password", "password":
                return self._password(state, action)
        return None

    def answer(self, state: State, action: Action) -> Reply:
        table, current = view(state), state.round
        given = {p: [word for by, word in table.words if by == p] for p in current.order}
        match action.intent:
            case "whose_turn" if self._silent_voters(state):
                return self.book.say("votes_awaited", players=self.book.listing(current.voters))
            case "whose_turn":
                return rules.awaited(state)[-1:]
            case "words" | "words_of":
                wanted = {p: given[p] for p in action.players if p in given} or given
                return Line("say", self._announcer.words(wanted), {"about": "words"})
            case "constraint" if chief := self._clues.chief(state):
                return Line("say", self._announcer.chief(chief), {"about": "constraint"})
            case "how_vote" | "help" if state.setup.pointing:
                key = f"{action.intent}_{'box' if state.setup.box else 'pointing'}"
                return Line("say", self.book.text(key), {"about": action.intent})
            case "number" if current.drawn is None:
                return self.book.say("draw_your_own")
            case "roles":
                return [dealing.role(current, player) for player in current.present]
            case "round":
                left = 2 * len(current.present) - len(table.words)
                return self.book.say("round_so_far", number=current.number, count=max(0, left))
            case "number":
                return self.book.say("drawn", number=current.drawn)
        return self.book.say(action.intent, target=self.book.count("point", state.setup.target))

    def challenge(self, state: State, past: Sequence[Played[State]], by: str | None) -> Reply:
        return self._challenges.last_ruling(state, past, by)

    def question(self, state: State) -> Question | None:
        if state.phase != "ruling":
            return None
        word = state.round.spies_clues("unsure")[0].word
        return self._challenges.family(state.round, word, default=lambda: RuleOnFamily(word, False))

    def stands(self, action: Action, then: State, now: State) -> bool:
        same_round = then.round.deal == now.round.deal
        if action.intent in ("vote", "correct_vote", "same_vote"):
            return same_round and then.phase == now.phase
        if action.intent == "correct" and action.guest and now.phase != "password":
            return same_round
        return same_round and then.phase == now.phase and then.round.clues == now.round.clues

    def take_back(self, state: State, past: Sequence[Played[State]], player: str) -> Reply:
        if player not in dict(state.round.votes):
            return self._clues.withdraw(state, past, player)
        if state.phase != "votes" or self._votes.phones_are_closed(state.round):
            return self.book.deny("votes_closed", player=player)
        return TakeBack(cast_by(player, past))

    def superseded(self, past: Sequence[Played[State]], place: int) -> tuple[int, ...]:
        move = past[place].move
        return cast_by(move.player, past[: place + 1])[:-1] if isinstance(move, Vote) else ()

    def announce(self, event: Event, state: State) -> list[Line]:
        if isinstance(event, GameOver):
            return [self.tell_winners(event)]
        if isinstance(event, events.RoundScored):
            return [self._announcer.line(event), self.tell_scores(state)]
        if isinstance(event, events.VoteAwaited):
            return [self._announcer.call_voter(event, self._votes.next_in_public(state.round))]
        return [self._announcer.line(event)]

    def view(self, state: State) -> dict[str, Any]:
        table, current = view(state), state.round
        chief = self._clues.chief(state)
        voting = table.phase == "votes" and not state.awaits_a_report
        closed = self._votes.phones_are_closed(current)
        private = current.voters if closed else current.present
        return asdict(table) | {
            "chief": chief and {k: getattr(chief, k) for k in ("name", "character", "constraint")},
            "roles": state.setup.tells_roles,
            "awaits_report": state.awaits_a_report,
            "private_voters": [p for p in private if voting and p in self.attendance.phones],
            "public_voter": self._votes.next_in_public(current) if voting else None,
        }

    def own_view(self, state: State, player: str) -> dict[str, Any]:
        return {"vote": state.setup.seated(dict(state.round.votes).get(player, frozenset()))}

    def guesses(self, state: State, past: Sequence[Played[State]]) -> Guesses | None:
        if (speaker := state.round.speaker) and (tried := self._clues.tries.guesses(state)):
            return Guesses("clue", speaker, tried)
        place = read_back(past)
        if place is not None and isinstance(move := past[place].move, GiveWord) and move.others:
            return Guesses("correct", move.player, move.others)
        return None

    def story(self, past: Sequence[Played[State]]) -> list[Feat]:
        return story(past)

    def buttons(self, state: State) -> list[Button]:
        if not state.awaits_a_report:
            return [Button("words")]
        first = "words" if state.round.clues else "count_of_three"
        return [Button(intent) for intent in (first, "unmasked", "met", "missed")]

    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        if not isinstance(event, events.RoundScored):
            return None
        late = max(event.scores.values()) >= past[-1].after.setup.target - 2
        return self._remark_on(past, far=1, late=late)

    def is_practised(self, state: State) -> bool:
        return state.round.number > 1

    def secret(self, state: State, player: str) -> Line | None:
        if state.setup.box or player not in state.round.present or state.phase == "over":
            return None
        return self._announcer.line(dealing.role(state.round, player))

    def deal(self, state: State) -> int:
        return state.round.deal

    def preview(self, state: State, player: str, text: str) -> Preview | None:
        return self._clues.preview(state, player, text) if state.phase == "words" else None

    def reseat(
        self, state: State, players: tuple[str, ...], past: Sequence[Played[State]]
    ) -> Move | None:
        if state.setup.booklets:  # a newcomer has none
            players = tuple(player for player in self.players if player in players)
        if players == self.next_players(state):
            return None
        earlier = {name: score for played in past for name, score in played.before.scores.items()}
        known = earlier | state.scores
        return Reseat(players, at_once=True, scores={p: known[p] for p in players if p in known})

    def recap(self, state: State) -> Reply:
        mid_words = state.phase == "words" and state.round.clues
        intent = "words" if mid_words else "whose_turn" if self._silent_voters(state) else None
        return [super().recap(state), self.answer(state, Action(intent)) if intent else None]

    def next_players(self, state: State) -> tuple[str, ...]:
        return state.next_players or self.players

    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        if not state.setup.box and any(isinstance(e, events.RoundBegan) for e in told):
            self._judges.memory.deal(self._judges.lang, state.round.password)
        return None

    def _silent_voters(self, state: State) -> bool:
        voting = state.phase == "votes" and not state.awaits_a_report
        return voting and not self.attendance.apart.isdisjoint(state.round.voters)

    def _last_voter(self, state: State, past: Sequence[Played[State]]) -> str | None:
        """Give the last person in the room to have voted in this round."""
        voted = dict(state.round.votes).keys() - self.attendance.apart
        votes = (p.player for p in reversed(past) if isinstance(p.move, Vote) and p.counted)
        return next((player for player in votes if player in voted), None)

    def _spell(self, state: State, action: Action) -> Reply:
        player = state.round.speaker
        if player is None or (action.guest and action.author != player):
            return self.book.deny("spell")
        return self._clues.ask_to_spell(state, player)

    def _password(self, state: State, action: Action) -> Reply:
        password = self._judges.form.bare(" ".join(action.words))
        if not (action.sure and password):
            return rules.awaited(state)
        verdicts = (self._judges.family(password, clue.word) for clue in state.round.clues)
        return TellPassword(password, tuple(verdict.answer for verdict in verdicts))


def _series(choice: Choice, lang: str, passwords: Sequence[str]) -> booklets.Series:
    book, seats = Phrasebook(lang, "linq"), max(4, len(choice.players))
    if "box" in choice.variants:
        raise Unplayable(book.text("box_and_booklets"))
    if choice.booklets is not None:
        return booklets.make(choice.booklets, lang, seats, passwords)
    if series := booklets.printed(lang, seats):
        return series
    raise Unplayable(book.text("no_booklets", count=len(choice.players)))
