"""A third game, whole: take one or two sticks in turn, and win with the last."""

from dataclasses import dataclass, replace

from voicegm.bots.bot import Bot
from voicegm.dialogue.actions import Action
from voicegm.dialogue.host import Button, Host
from voicegm.dialogue.phrasebook import line_of
from voicegm.games.base import GameOver, Move, Refused, Rules, Turn

PHRASES = {
    "commands": {"always": {"take_one": "j'en prends un", "take_two": "j'en prends deux"}},
    "words": {},
    "lines": {
        "welcome": "Les bâtons !",
        "turn": "Il en reste {left}. À toi, {player}.",
        "refused": "Pas toi, {player}.",
    },
    "set-up": {
        "words": {"sticks": "sticks | bâtons"},
        "lines": {
            "at_sticks": "aux bâtons",
            "about_sticks": "Aux bâtons, qui prend le dernier gagne.",
            "how_many_sticks": "Il faut être deux.",
        },
    },
    "pages": {
        "lines": {
            "about_sticks": "Qui prend le dernier gagne.",
            "scores_sticks": "Bâtons pris",
            "do_take_one": "Un bâton",
            "do_take_two": "Deux bâtons",
        }
    },
}


@dataclass(frozen=True)
class Setup:
    players: tuple[str, ...]


@dataclass(frozen=True)
class State:
    setup: Setup
    scores: dict[str, int]
    left: int = 4
    turns: int = 0

    @property
    def player(self):
        return self.setup.players[self.turns % 2]


@dataclass(frozen=True)
class Take(Move):
    name = "take"
    player: str
    count: int


def start(setup):
    state = State(setup, dict.fromkeys(setup.players, 0))
    return state, awaited(state)


def play(state, move):
    if move.player != state.player:
        return state, [Refused(move.player, "not_your_turn")]
    count = min(move.count, state.left)
    scores = state.scores | {move.player: state.scores[move.player] + count}
    state = replace(state, scores=scores, left=state.left - count, turns=state.turns + 1)
    return state, awaited(state) if state.left else [GameOver((move.player,), scores)]


def awaited(state):
    return [Turn(state.player)] if state.left else []


class SticksHost(Host):
    rules = Rules(
        "sticks", Setup, (Take,), start, play, awaited, awaited, lambda s: not s.left, range(2, 3)
    )
    orders = ("take_one", "take_two")

    @classmethod
    def set_up(cls, choice, judges, config):
        return Setup(choice.players)

    @classmethod
    def bars_bots(cls, variants):
        return None

    def play(self, state, action, past):
        return Take(action.author or state.player, self.orders.index(action.intent) + 1)

    def announce(self, event, state):
        if isinstance(event, GameOver):
            return [self.tell_winners(event)]
        return [line_of(event, self.book.text(event.name, player=event.player, left=state.left))]

    def buttons(self, state):
        return [Button(intent, state.player) for intent in self.orders if state.left]


class SticksBot(Bot):
    def tell(self, line):
        if line.event == "turn" and line.fields["player"] == self.name:
            self._think(1)
        else:
            self._rest()

    def _decide(self):
        return Action("take_one")


def seat(setup, names, speed, judges, seed):
    return [SticksBot(name, seed) for name in names]
