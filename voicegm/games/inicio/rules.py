"""The rules of INICIO."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicegm.games.base import Event, GameOver, Refused, Rules, Step, check_players
from voicegm.games.inicio import events
from voicegm.games.inicio.claims import rule_on
from voicegm.games.inicio.moves import Claim, CountNow, TakeBonus, TurnOver
from voicegm.games.inicio.state import PILES, Bonus, Pile, Placed, Setup, Special, State

_ALL = range(1, PILES + 1)
_EMPTY_PILES_TO_END = 2


def start(setup: Setup) -> Step[State]:
    check_players("INICIO", setup.players, 1, 8)
    piles = tuple(tuple(map(Placed, setup.cards[n::PILES])) for n in range(PILES))
    state = State(setup, piles, dict.fromkeys(setup.players, ()))
    return state, recall(state)


def play(state: State, move: Claim | TakeBonus | TurnOver | CountNow) -> Step[State]:
    if state.over:
        return state, [Refused(None, "game_over")]
    if isinstance(move, TakeBonus):
        return _take_bonus(state, move.source)
    if state.bonus:
        return state, [Refused(None, "bonus_first")]
    match move:
        case Claim():
            return _claim(state, move)
        case TurnOver():
            state = replace(state, piles=tuple(map(_turned, state.piles)))
            return state, [events.TurnedOver(), board(state, _ALL)]
        case CountNow():
            return _end(state)


def recall(state: State) -> list[Event]:
    return [board(state, _ALL)]


def board(state: State, fresh: Iterable[int] = ()) -> events.Board:
    return events.Board(
        tops=tuple((pile[0].face or events.BLANK) if pile else None for pile in state.piles),
        sizes=tuple(map(len, state.piles)),
        fresh=tuple(sorted(fresh)),
        opaque=tuple(n for n in state.tops if state.piles[n - 1][0].card.opaque),
    )


def _claim(state: State, claim: Claim) -> Step[State]:
    used = state.used.union(*(word.lemmas for word in claim.words))
    piles = rule_on(state, claim)
    if isinstance(piles, Refused):
        return replace(state, used=used) if state.setup.every_word_counts else state, [piles]
    state = replace(state, used=used)
    for pile in piles:
        state = _take(state, claim.player, pile)
    special = state.setup.layout.special(piles)
    words = tuple(word.text for word in claim.words)
    told = [events.Claimed(claim.player, words, piles, special), board(state, piles)]
    if special == "triple":
        state, then = _end(state, [claim.player])
    elif special and (choices := _bonus_choices(state, claim.player, special, piles)):
        state = replace(state, bonus=Bonus(claim.player, special, choices))
        state, then = _take_bonus(state, choices[0]) if len(choices) == 1 else (state, [])
    else:
        state, then = _end_if_two_piles_are_empty(state)
    return state, [*told, *then]


def _bonus_choices(
    state: State, player: str, special: Special, taken: Sequence[int]
) -> tuple[int | str, ...]:
    """The sides take a card from another pile; the centre steals one from another player."""
    sizes: dict[int | str, int]
    if special == "sides":
        sizes = {n: len(state.piles[n - 1]) for n in _ALL if n not in taken}
    else:
        sizes = {other: len(cards) for other, cards in state.won.items() if other != player}
    return tuple(sorted((s for s in sizes if sizes[s]), key=lambda source: -sizes[source]))


def _take_bonus(state: State, source: int | str) -> Step[State]:
    bonus = state.bonus
    if bonus is None:
        return state, [Refused(None, "no_bonus")]
    if source not in bonus.choices:
        return state, [Refused(bonus.player, "not_there")]
    state = replace(_take(state, bonus.player, source), bonus=None)
    told: list[Event] = [events.BonusTaken(bonus.player, source)]
    if isinstance(source, int):
        told.append(board(state, [source]))
    state, ended = _end_if_two_piles_are_empty(state)
    return state, [*told, *ended]


def _take(state: State, player: str, source: int | str) -> State:
    piles, won = list(state.piles), dict(state.won)
    if isinstance(source, int):
        card, piles[source - 1] = piles[source - 1][0], piles[source - 1][1:]
    else:
        card, won[source] = won[source][0], won[source][1:]
    won[player] = (card, *won[player])
    return replace(state, piles=tuple(piles), won=won)


def _turned(pile: Pile) -> Pile:
    if not pile:
        return pile
    top, *rest = pile
    if top.card.back or top.card.opaque:
        return (replace(top, turned=not top.turned), *rest)
    return (*rest, top)


def _end_if_two_piles_are_empty(state: State) -> Step[State]:
    return _end(state) if state.piles.count(()) >= _EMPTY_PILES_TO_END else (state, [])


def _end(state: State, winners: Sequence[str] = ()) -> Step[State]:
    scores = state.scores
    winners = winners or [player for player in scores if scores[player] == max(scores.values())]
    return replace(state, over=True), [GameOver(tuple(winners), scores)]


RULES = Rules[State](
    "inicio", Setup, (Claim, TakeBonus, TurnOver, CountNow), start, play, recall, lambda s: s.over
)
