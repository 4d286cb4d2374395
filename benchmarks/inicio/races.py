"""Whole games between simulated people, under the real rules, dealer and judges."""

import statistics
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from random import Random

from benchmarks.inicio.players import Hunter, Player, first_thoughts
from voicegm.config import Config
from voicegm.dialogue import hosts
from voicegm.dialogue.host import Choice
from voicegm.dialogue.inicio.referee import Referee, is_good
from voicegm.games.base import GameOver, Move
from voicegm.games.inicio import moves, rules
from voicegm.games.inicio.state import Setup, State
from voicegm.words.judges import Judges

NAMES = ("Lola", "Pedro", "Jack")  # the last one hunts triples, where there are any
_A_CLAIM = 4.0  # seconds in which nobody thinks: it is said and ruled on, and all see the new cards
_A_BONUS = 3.0
_PATIENCE = 60.0  # seconds without a claim, after which the cards are turned over
_CHILD = 2.0  # times an adult's time to think


@dataclass
class Race:
    setup: Setup
    played: list[Move] = field(default_factory=list)
    seconds: float = 0.0
    winners: tuple[str, ...] = ()

    @property
    def claims(self) -> list[moves.Claim]:
        return [move for move in self.played if isinstance(move, moves.Claim)]


def races(
    judges: Judges, variants: tuple[str, ...], seeds: range, *, dealer: bool = True
) -> Iterator[Race]:
    thoughts = first_thoughts()
    for seed in seeds:
        setup = hosts.set_up(Choice("inicio", NAMES, seed, variants), judges, Config())
        words = {f.id: [*dict.fromkeys([*thoughts[f.id], *f.words])] for f in setup.faces}
        yield _race(setup if dealer else replace(setup, obvious={}), judges, words, Random(seed))


def _race(setup: Setup, judges: Judges, words: dict[str, list[str]], chance: Random) -> Race:
    race, state, referee = Race(setup), rules.start(setup)[0], Referee(setup, judges)
    kinds = (Player, Player, Player if state.triple == "none" else Hunter)
    pace = _CHILD if state.plays("gentle") else 1.0
    people = [kind(n, referee, words, chance, pace) for kind, n in zip(kinds, NAMES, strict=True)]
    while not state.over:
        seconds, move = _next_move(state, people)
        race.seconds += seconds
        race.played.append(move)
        state, told = rules.play(state, move)
        race.winners = next((e.winners for e in told if isinstance(e, GameOver)), ())
    return race


def _next_move(state: State, people: list[Player]) -> tuple[float, Move]:
    """Let each think in turn, the one who has used the least time first, until one speaks."""
    if state.bonus:
        return _A_BONUS, moves.TakeBonus(state.bonus.choices[0])
    clocks, ready = dict.fromkeys(people, 0.0), {}
    while len(state.tops) > 1 and clocks[person := min(clocks, key=clocks.__getitem__)] < _PATIENCE:
        if (claim := ready.get(person)) and is_good(state, claim):
            return clocks[person] + _A_CLAIM, claim
        seconds, ready[person] = person.think(state)
        clocks[person] += seconds
    return _PATIENCE, moves.TurnOver()


def summary(label: str, games: list[Race]) -> str:
    def share(count: int) -> str:
        return f"{count / len(games):4.0%}"

    wins = rules.start(games[0].setup)[0].triple == "wins"
    ended = [len(game.claims) for game in games if wins and game.claims[-1].triple]
    triples = sum(claim.triple for game in games for claim in game.claims)
    stuck = sum(isinstance(move, moves.TurnOver) for game in games for move in game.played)
    return (
        f"{label:24} a triple ends {share(len(ended))}, {share(sum(n < 10 for n in ended))} before "
        f"claim 10, {share(ended.count(1))} at once; {triples / len(games):.1f} triples and "
        f"{stuck / len(games):.1f} turnings a game; Jack wins "
        f"{share(sum(NAMES[-1] in game.winners for game in games))}; "
        f"median {statistics.median(len(game.claims) for game in games):.0f} claims, "
        f"{statistics.median(game.seconds for game in games) / 60:.1f} min"
    )
