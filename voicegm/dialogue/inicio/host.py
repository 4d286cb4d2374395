"""The host of INICIO."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.host import Choice, Host, Played
from voicegm.dialogue.inicio import challenge, view
from voicegm.dialogue.inicio.announce import Announcer
from voicegm.dialogue.inicio.claiming import Claiming
from voicegm.dialogue.inicio.commands import Commands
from voicegm.dialogue.inicio.naming import Naming
from voicegm.dialogue.inicio.parse import Parser
from voicegm.dialogue.inicio.records import Records
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Command, Phrasebook
from voicegm.dialogue.talk import Answer, Line, More, Question, Reply, Said
from voicegm.errors import VoicegmError
from voicegm.games.base import Event, GameOver, shuffled
from voicegm.games.inicio import events, moves, rules, variants
from voicegm.games.inicio.state import Bonus, Layout, Setup, Source, State
from voicegm.hearing.heard import Expected, Terms
from voicegm.words.deck import Card, Deck
from voicegm.words.deck_file import chosen_deck
from voicegm.words.judges import Judges

_SMALL_DECK = 800  # words; a larger deck's are left to the dictionary until their card comes up
_BONUS_SECONDS = 5.0
_FAR_BEHIND, _LAST_CARDS = 4, 3  # cards
_PRACTICE = 12  # words


class InicioHost(Host[State]):
    rules = rules.RULES
    variants = variants.VARIANTS
    moments = ("claim", "bonus", "turned_over")
    unit = "card"
    phones_listen = True

    def __init__(self, setup: Setup, judges: Judges, manner: Manner | None = None) -> None:
        self.players, box = setup.players, "box" in setup.variants
        self.book = Phrasebook(
            judges.lang, "inicio", setup.players, [*setup.variants, *["seen"] * (not box)], manner
        )
        self._judges = judges
        self._referee = Referee(setup, judges)
        self._parser = Parser(self.book, judges, setup)
        self._claiming = Claiming(self.book, self._referee, self._parser)
        self._naming = Naming(self.book, judges, setup) if "printed" in setup.variants else None
        self._announcer = Announcer(self.book, self._referee.faces, setup)
        self._records = Records(self.book, judges.memory, self._announcer, setup)
        self._commands = Commands(self.book, self._referee, self._announcer, self._records)
        self._deck_words = tuple(dict.fromkeys(w for face in setup.faces for w in face.words))

    @classmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Setup:
        if reason := variants.conflict(choice.variants, len(choice.players)):
            raise VoicegmError(Phrasebook(judges.lang, "inicio").text(f"refused_{reason}"))
        deck, own = Deck((), ()), config.words.deck
        if "box" not in choice.variants:
            deck = chosen_deck(own, judges.dictionary)
        cards = list(deck.cards)
        if choice.shuffle:
            cards = shuffled(cards, choice.seed, "cards")
        if choice.shuffle and not own:  # a user's deck says which side is the front
            for i in shuffled(range(len(cards)), choice.seed, "sides")[::2]:
                cards[i] = Card(back, cards[i].front) if (back := cards[i].back) else cards[i]
        return Setup(
            choice.players,
            tuple(cards),
            deck.faces,
            tuple(variant for variant in cls.variants if variant in choice.variants),
            Layout(**config.inicio.layout.model_dump()),
            config.inicio.every_word_counts,
            config.inicio.any_word_in_triples,
        )

    @classmethod
    def variants_of(cls, setup: Setup) -> tuple[str, ...]:
        return setup.variants

    def expected(self, state: State) -> Expected:
        """Wrong words are listed too, or every slip would be heard as a good claim."""
        showing = [self._referee.faces[face] for face in state.tops.values()]
        words = [word for face in showing for word in (*face.words, *face.absent)]
        words += [form for word in words for form in self._judges.dictionary.irregular_forms(word)]
        used = [word.text for word in state.used]
        wrong = [*used, *(self._deck_words if len(self._deck_words) <= _SMALL_DECK else ())]
        keywords = [w for w in self._parser.wordings if w not in self.players]
        groups = [
            Terms(tuple(dict.fromkeys(words)), 0.5),
            Terms(tuple(dict.fromkeys(wrong)), min(0.2, 0.002 * len(wrong))),
            Terms(self.players, 0.2),
            Terms((*keywords, *self.book.wordings("team") * state.plays("teams")), 0.05),
        ]
        if self._naming:
            groups.append(Terms(tuple(self._naming.wordings), 0.5 if state.unnamed else 0.02))
        return Expected(tuple(groups), most_unlisted=3, complete=self._claiming.is_whole(state))

    def understand(self, state: State, said: Said, past: Sequence[Played[State]]) -> Reply:
        if self._naming and (named := self._naming.understand(state, said)):
            return named
        if state.unnamed and not said.spoken and len(self._parser.parse(said.text, None).words) < 2:
            return [self.book.say("unknown_card"), *rules.awaited(state)[-1:]]
        if state.plays("teams") and (team := self._team(said)):
            return team
        return self._claiming.understand(state, said)

    def obey(self, state: State, command: Command) -> Reply:
        return self._commands.obey(state, command)

    def challenge(self, state: State, past: Sequence[Played[State]]) -> Reply:
        return challenge.last_ruling(self.book, self._referee, past)

    def question(self, state: State) -> Question | None:
        if state.bonus:
            return self._ask_bonus(state, state.bonus)
        blind = state.over or state.plays("box") or state.unnamed
        return None if blind or self._referee.working_letter(state) else self._commands.offer_turn()

    def announce(self, event: Event, state: State) -> list[Line]:
        if not isinstance(event, GameOver):
            return self._announcer.lines(event, state)
        won = self.tell_winners(event)
        if state.plays("coop"):
            return [replace(won, text=self.book.text("well_played"))]
        return [self.tell_scores(state), won]

    def scores(self, state: State) -> dict[str, int]:
        return state.scores

    def tell_scores(self, state: State) -> Line:
        line = super().tell_scores(state)
        if not state.plays("teams"):
            return line
        totals = (
            self.tell_score(self.book.listing(team), sum(state.scores[player] for player in team))
            for team in state.teams
        )
        return replace(line, text=" ".join(totals))

    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        return self._records.note(game, told) if state.timed else None

    def view(self, state: State) -> dict[str, Any]:
        records = self._records.best() if state.timed else []
        return view.view(state, self._referee.faces) | {"records": records}

    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        state = past[-1].after
        if not isinstance(event, events.Claimed) or len(state.teams) < len(self.players):
            return None
        late = not state.plays("box") and sorted(map(len, state.piles))[1] <= _LAST_CARDS
        return self._remark_on(past, far=_FAR_BEHIND, late=late)

    def is_practised(self, state: State) -> bool:
        return len(state.used) >= _PRACTICE

    def parts(self, said: Said) -> list[Said]:
        return self._claiming.parts(said)

    def _ask_bonus(self, state: State, bonus: Bonus) -> Question:
        wordings: dict[str, Source] = {player: player for player in self.players}
        if bonus.special == "sides":
            wordings = {**self.book.piles, **self.book.numbers}
        answers: dict[str, Answer] = {w: partial(moves.TakeBonus, s) for w, s in wordings.items()}
        text = self.book.text(f"ask_{bonus.special}", player=bonus.player)
        default = partial(moves.TakeBonus, bonus.choices[0])
        pile = self.book.wordings("pile")[0]
        buttons = tuple(s if isinstance(s, str) else f"{pile} {s}" for s in bonus.choices)
        seconds = math.inf if state.plays("turns") else _BONUS_SECONDS
        return Question("bonus", text, answers, default, bonus.player, seconds, buttons=buttons)

    def _team(self, said: Said) -> Reply:
        marked, rest = self.book.phrases("team").leading(said.text)
        players = tuple(player for player, _ in self.book.names.scan(rest) if player)
        if not (marked and players):
            return None
        move = moves.FormTeam(players)
        return More(move) if said.spoken and 2 * len(players) < len(self.players) else move
