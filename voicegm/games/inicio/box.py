"""With the publisher's cards: we cannot see them, so the players declare what happens."""

from collections.abc import Collection
from dataclasses import replace

from voicegm.games.base import Refused, Step
from voicegm.games.inicio import cards, events
from voicegm.games.inicio.moves import DeclareEmptyPile, DeclareSpecial, DeclareTheft, TellCard
from voicegm.games.inicio.state import PILES, Source, State


def tell_card(state: State, move: TellCard) -> Step[State]:
    if not state.plays("box") or move.pile not in PILES or move.pile in state.empty:
        return state, [Refused(None, "not_there")]
    told = state.told | {move.pile: move.face}
    return replace(state, told=told), [events.CardTold(move.pile, move.face)]


def without(state: State, piles: Collection[Source]) -> State:
    """Forget what these piles showed."""
    return replace(state, told={n: face for n, face in state.told.items() if n not in piles})


def declare(state: State, move: DeclareSpecial | DeclareTheft | DeclareEmptyPile) -> Step[State]:
    if not state.plays("box"):
        return state, [Refused(None, "not_now")]
    if isinstance(move, DeclareEmptyPile):
        if move.pile in state.empty:
            return state, [Refused(None, "already_empty")]
        empty = (*state.empty, move.pile) if move.pile else state.empty
        state = replace(without(state, empty), emptied=state.emptied + 1, empty=empty)
        return state, [events.PileEmptied()]
    if (not state.has_specials and isinstance(move, DeclareSpecial)) or state.plays("coop"):
        return state, [Refused(state.claimant, "no_specials")]
    if (player := state.claimant) is None:
        return state, [Refused(None, "no_bonus")]
    settled = replace(state, claimant=None)
    if isinstance(move, DeclareTheft):
        if not state.plays("chiper") or move.victim == player or not state.won.get(move.victim):
            return state, [Refused(player, "not_there")]
        won = state.won | {move.victim: state.won[move.victim][1:]}  # the pair is already counted
        return replace(settled, won=won), [events.BonusTaken(player, move.victim)]
    if move.special == "sides":
        return cards.take(settled, player, [None]), [events.BonusTaken(player, None)]
    robbing, told = cards.offer_bonus(settled, player, "centre", ())
    return (robbing, told) if robbing is not settled else (state, [Refused(player, "no_victim")])
