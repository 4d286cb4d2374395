"""Moving cards: to a player, as a bonus, and the count that ends the game."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicegm.games.base import Event, GameOver, Refused, Step
from voicegm.games.inicio import dealer, events
from voicegm.games.inicio.state import PILES, Bonus, Placed, Source, Special, State

_EMPTY_PILES_TO_END = 2


def board(state: State, fresh: Iterable[Source] = ()) -> list[events.Board]:
    if state.plays("box"):
        return []
    return [
        events.Board(
            tops=tuple((pile[0].face or events.BLANK) if pile else None for pile in state.piles),
            sizes=tuple(map(len, state.piles)),
            fresh=tuple(n for n in PILES if n in set(fresh)),
            opaque=tuple(n for n in PILES if n in state.opaque),
            unnamed=state.unnamed,
            score_tops={s: face for s, face in state.tops.items() if isinstance(s, str)},
        )
    ]


def take(state: State, player: str, sources: Sequence[Source | None]) -> State:
    """The top cards go to a player's score pile. None is a pile that we cannot see."""
    piles, won, taken = list(state.piles), dict(state.won), []
    for source in sources:
        if source is None:
            taken.append(Placed(None))
            continue
        taken.append(state.pile(source)[0])
        if isinstance(source, int):
            piles[source - 1] = piles[source - 1][1:]
        else:
            won[source] = won[source][1:]
    won[player] = (*reversed(taken), *won[player])
    return dealer.bring_up(replace(state, piles=tuple(piles), won=won), sources)


def offer_bonus(state: State, player: str, special: Special, pair: Sequence[Source]) -> Step[State]:
    """The sides take a card from another pile; the centre steals one from an opponent."""
    sources: list[Source]
    if special == "sides":
        sources = [n for n in PILES if n not in pair]
    else:
        sources = [other for other in state.won if other not in state.team(player)]
    choices = sorted(filter(state.pile, sources), key=lambda source: -len(state.pile(source)))
    if not choices:
        return state, []
    state = replace(state, bonus=Bonus(player, special, tuple(choices)))
    return take_bonus(state, choices[0]) if len(choices) == 1 else (state, [])


def take_bonus(state: State, source: Source) -> Step[State]:
    bonus = state.bonus
    if bonus is None:
        return state, [Refused(None, "no_bonus")]
    if source not in bonus.choices:
        return state, [Refused(bonus.player, "not_there")]
    state = replace(take(state, bonus.player, [source]), bonus=None)
    told: list[Event] = [events.BonusTaken(bonus.player, source)]
    if isinstance(source, int) or state.plays("chiper"):
        told += board(state, [source])
    return state, told


def is_finished(state: State) -> bool:
    empty = state.emptied if state.plays("box") else state.piles.count(())
    return empty >= _EMPTY_PILES_TO_END and state.bonus is None


def give_up(state: State) -> Step[State]:
    """Count the cards of an unfinished game. Nobody wins in co-operation, or with no card."""
    if state.plays("coop") or not any(state.scores.values()):
        return replace(state, over=True), [GameOver((), state.scores)]
    return end(state)


def end(state: State, winner: str | None = None) -> Step[State]:
    """The `winner`'s side wins, or else the sides with the most cards."""
    scores = state.scores
    totals = {team: sum(scores[player] for player in team) for team in state.teams}
    best = max(totals.values())
    winners = state.team(winner) if winner else [p for p in scores if totals[state.team(p)] == best]
    return replace(state, over=True), [GameOver(tuple(winners), scores)]
