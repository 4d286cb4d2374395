"""The host of INICIO."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from voicegm.config import Config
from voicegm.dialogue.actions import Action
from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.host import Button, Choice, Feat, Host, Played, Scene, Unplayable
from voicegm.dialogue.inicio import challenge, dealing, foresight, view
from voicegm.dialogue.inicio.announce import Announcer
from voicegm.dialogue.inicio.claiming import Claiming
from voicegm.dialogue.inicio.commands import ORDERS, Commands
from voicegm.dialogue.inicio.records import Records
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.inicio.story import story
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line, More, Question, Reply, pick
from voicegm.games.base import Event, GameOver, Move
from voicegm.games.inicio import events, moves, rules, variants
from voicegm.games.inicio.state import PILES, Bonus, Setup, Source, State
from voicegm.hearing.heard import Expected, Terms
from voicegm.language.spelling import plain
from voicegm.words.deck import Card
from voicegm.words.judges import Judges
from voicegm.words.named_cards import NAMED

_SMALL_DECK = 800  # words; a larger deck's are left to the dictionary until their card comes up
_BONUS_SECONDS = 5.0
_FAR_BEHIND, _LAST_CARDS = 4, 3  # cards
_PRACTICE = 12  # words
_NAMES = 5  # a face's first words are the ways to call it


class InicioHost(Host[State]):
    rules = rules.RULES
    alternatives = variants.ALTERNATIVES
    variants = variants.VARIANTS
    options = ("deck", "no_shuffle")
    picture = "1F41D"
    moments = ("claim", "bonus", "turned_over")
    unit = "card"
    plays = ("claim", "triple", "give", "team", "name_card")
    orders = ORDERS
    sequels = challenge.SEQUELS
    racing = True

    def __init__(
        self,
        setup: Setup,
        judges: Judges,
        manner: Manner | None = None,
        attendance: Attendance | None = None,
    ) -> None:
        super().__init__(setup, judges, manner, attendance)
        self._referee = referee = Referee(setup, judges)
        self._claiming = Claiming(self.book, referee)
        self._announcer = announcer = Announcer(self.book, referee.faces, setup)
        self._records = Records(self.book, judges.memory, announcer, setup)
        self._commands = Commands(self.book, referee, announcer, self._records, self.attendance)
        self._deck_words = tuple(dict.fromkeys(w for face in setup.faces for w in face.words))
        names = (judges.form.bare(face.name) for face in setup.faces)
        self._plain_words = frozenset(map(plain, (*self._deck_words, *names)))
        self._cards = _cards_by_name(setup) if "printed" in setup.variants else {}

    @classmethod
    def set_up(cls, choice: Choice, judges: Judges, config: Config) -> Setup:
        if reason := variants.conflict(choice.variants, len(choice.players)):
            raise Unplayable(Phrasebook(judges.lang, "inicio").text(f"refused_{reason}"))
        return dealing.deal(choice, judges, config)

    @classmethod
    def usual(cls, wanted: Sequence[str]) -> tuple[str, ...]:
        return variants.usual(wanted)

    @classmethod
    def variants_of(cls, setup: Setup) -> tuple[str, ...]:
        return setup.variants

    @classmethod
    def modes(cls, setup: Setup) -> tuple[str, ...]:
        return setup.variants if "box" in setup.variants else (*setup.variants, "seen")

    @classmethod
    def bars_bots(cls, variants: Sequence[str]) -> str | None:
        return "no_bots_with_the_box" if "box" in variants else None

    def scene(self, state: State, past: Sequence[Played[State]]) -> Scene:
        words: tuple[str, ...] = ()
        phase, player = "table", None
        last = next((p for p in reversed(past) if not isinstance(p.move, self.sequels)), None)
        if last and isinstance(last.move, moves.Claim):
            phase = "won" if isinstance(last.events[0], events.Claimed) else "refused"
            words, player = tuple(word.text for word in last.move.words), last.move.player
        return Scene(
            "over" if state.over else phase,
            self.players,
            state.setup.variants,
            state.player_to_move,
            words,
            player,
            {source: self._referee.faces[face].words for source, face in state.tops.items()},
            self._plain_words,
            tuple(self._cards),
            unnamed=bool(state.unnamed),
        )

    def expected(self, state: State) -> Expected:
        """List wrong words too, or every slip would be heard as a good claim."""
        showing = [self._referee.faces[face] for face in state.tops.values()]
        words = [word for face in showing for word in face.usual]
        rare = tuple(dict.fromkeys(word for face in showing for word in face.rare))
        words += [name for face in showing if " " in (name := self._judges.form.bare(face.name))]
        words += [form for word in words for form in self._judges.dictionary.irregular_forms(word)]
        used = [word.text for word in state.spent]
        wrong = [*used, *(self._deck_words if len(self._deck_words) <= _SMALL_DECK else ())]
        groups = [
            Terms(tuple(dict.fromkeys(words)), len(showing) / 12 if state.plays("box") else 0.5),
            Terms(rare, 0.0004 * len(rare)),
            Terms(tuple(dict.fromkeys(wrong)), min(0.2, 0.002 * len(wrong))),
        ]
        if self._cards:
            groups.append(Terms(tuple(self._cards), 0.5 if state.unnamed else 0.02))
        return Expected(tuple(groups), most_unlisted=3)

    def play(self, state: State, action: Action, past: Sequence[Played[State]]) -> Reply:
        match action.intent:
            case "claim" | "triple":
                return self._claiming.take(state, action)
            case "give":
                return challenge.hand_over(self.book, past, action)
            case "name_card" if state.plays("box"):
                return self._tell_card(action)
            case "empty_pile":
                return self._empty_pile(action, past)
            case "name_card":
                return self._name_card(state, action)
            case "team":
                move = moves.FormTeam(action.players)
                short = 2 * len(action.players) < len(self.players)
                return More(move) if action.spoken and short else move
        return self._commands.order(state, action)

    def answer(self, state: State, action: Action) -> Reply:
        return self._commands.answer(state, action)

    def challenge(self, state: State, past: Sequence[Played[State]], by: str | None) -> Reply:
        return challenge.last_ruling(self.book, self._referee, past, by)

    def explain(self, past: Sequence[Played[State]]) -> Reply:
        last = next((p for p in reversed(past) if not isinstance(p.move, self.sequels)), None)
        if not (last and isinstance(won := last.events[0], events.Claimed) and won.piles):
            return super().explain(past)
        book = self.book
        each = (
            book.text(
                "seen_on",
                word=word,
                where=book.text(
                    "on_pile" if isinstance(pile, int) else "on_score_pile", source=pile
                ),
            )
            for word, pile in zip(won.words, won.piles, strict=True)
        )
        return book.say("why_won", reasons=book.listing(each))

    def stands(self, action: Action, then: State, now: State) -> bool:
        """A claim is always ruled on, if only as too late. All else needs the same cards."""
        if action.intent in ("claim", "triple"):
            return True
        return replace(then, used=now.used) == now

    def stand_in(self, state: State) -> Reply:
        absent, player = self.attendance.absent, state.player_to_move
        if state.bonus:
            return moves.TakeBonus(state.bonus.choices[0]) if state.bonus.player in absent else None
        if player in absent and self.attendance.people(self.players):
            return [self.book.say("absent_passes", player=player), moves.Pass()]
        return None

    def question(self, state: State) -> Question | None:
        if state.bonus:
            return self._ask_bonus(state, state.bonus)
        blind = state.over or state.plays("box") or state.unnamed
        return None if blind or self._referee.evident_word(state) else self._commands.offer_turn()

    def announce(self, event: Event, state: State) -> list[Line]:
        if not isinstance(event, GameOver):
            return self._announcer.lines(event, state)
        won = self.tell_winners(event)
        if not state.plays("coop"):
            return [self.tell_scores(state), won]
        return [replace(won, text=self.book.text("well_played")) if event.winners else won]

    def foresee(self, state: State) -> Iterable[str]:
        yield from foresight.next_lines(self.book, self._referee.faces, state)
        yield from super().foresee(state)

    def teams(self, state: State) -> tuple[tuple[str, ...], ...]:
        return state.teams if state.plays("teams") else ()

    def is_timed(self, state: State) -> bool:
        return state.timed

    def buttons(self, state: State) -> list[Button]:
        if state.over or state.plays("box"):
            return []
        passing = [Button("pass", state.player_to_move)] if state.player_to_move else []
        rubbing = [Button("rub")] if state.opaque else []
        return [*passing, *rubbing, Button("stuck"), Button("table")]

    def note(self, game: str, state: State, told: Sequence[Event]) -> Reply:
        return self._records.note(game, told) if state.timed else None

    def view(self, state: State) -> dict[str, Any]:
        records = self._records.best() if state.timed else []
        return view.view(state, self._referee.faces) | {"records": records}

    def view_in_a_pause(self, state: State) -> dict[str, Any]:
        return view.covered(self.view(state)) if state.timed else self.view(state)

    def story(self, past: Sequence[Played[State]]) -> list[Feat]:
        return story(past, self._judges.dictionary)

    def early_end(self, state: State) -> Move | None:
        counts = any(state.scores.values()) and not (state.over or state.plays("coop"))
        return moves.CountNow() if counts else None

    def remark(self, event: Event, past: Sequence[Played[State]]) -> Line | None:
        state = past[-1].after
        if not isinstance(event, events.Claimed) or len(state.teams) < len(self.players):
            return None
        late = not state.plays("box") and sorted(map(len, state.piles))[1] <= _LAST_CARDS
        line = self._remark_on(past, far=_FAR_BEHIND, late=late)
        return replace(line, speech=()) if line and self._announcer.is_terse else line

    def is_practised(self, state: State) -> bool:
        return len(state.used) >= _PRACTICE

    def _ask_bonus(self, state: State, bonus: Bonus) -> Question:
        """Every pile or player is an answer, so that a wrong one can be refused for its reason."""
        pile, sides = self.book.wordings("pile")[0], bonus.special == "sides"
        labels = {source: f"{pile} {source}" if sides else str(source) for source in bonus.choices}
        sources: list[Source] = [*PILES] if sides else [*self.players]
        default = moves.TakeBonus(bonus.choices[0])

        def yields_to(action: Action) -> bool:
            if action.intent not in ("claim", "triple"):
                return not action.guest
            boards = (state, rules.play(state, default)[0])
            return any(self._claiming.may_win(board, action) for board in boards)

        key = f"ask_{bonus.special}_quickly" if self._announcer.is_terse else f"ask_{bonus.special}"
        return Question(
            "bonus",
            self.book.text(key, player=bonus.player),
            tuple(pick(s, partial(moves.TakeBonus, s), labels.get(s, "")) for s in sources),
            lambda: default,
            bonus.player,
            math.inf if state.plays("turns") else _BONUS_SECONDS,
            yields_to=yields_to,
        )

    def _tell_card(self, action: Action) -> Reply:
        if not (action.words and action.piles):
            return None
        move = moves.TellCard(action.piles[0], NAMED + " ".join(action.words))
        return move if action.sure else self.book.say("not_heard")

    def _empty_pile(self, action: Action, past: Sequence[Played[State]]) -> Reply:
        """Two people may tell of the same pile, and a second one ends the game."""
        move = moves.DeclareEmptyPile(next(iter(action.piles), None))
        last = next((played.move for played in reversed(past) if played.counted), None)
        if not (action.spoken and isinstance(last, moves.DeclareEmptyPile)) or (
            last.pile and move.pile
        ):
            return move
        text, no = self.book.text("ask_second_pile"), partial(self.book.say, "never_mind")
        return self.book.yes_no("second_pile", text, lambda: move, no)

    def _name_card(self, state: State, action: Action) -> Reply:
        """A name is for the pile said with it, or else for the first pile that lacks one."""
        card = self._cards.get(" ".join(action.words))
        pile = next(iter((*action.piles, *state.unnamed)), None)
        if card is None or pile is None:
            return [self.book.say("unknown_card"), *rules.awaited(state)[-1:]]
        return moves.NameCard(pile, card) if action.sure else self.book.say("not_heard")


def _cards_by_name(setup: Setup) -> dict[str, Card]:
    cards = {card.front: card for card in setup.cards}
    cards |= {card.back: Card(card.back, card.front) for card in setup.cards if card.back}
    # From the vaguest way to call a face to the most exact, which wins.
    ways = [
        (word, face)
        for rank in reversed(range(_NAMES))
        for face in setup.faces[::-1]
        for word in face.words[rank : rank + 1]
    ]
    ways += [(face.name, face) for face in setup.faces]
    return {wording: cards[face.id] for wording, face in ways}
