"""With the publisher's cards: we cannot see them, so the players declare what happens."""

from dataclasses import replace

from voicegm.games.base import Refused, Step
from voicegm.games.inicio import cards, events
from voicegm.games.inicio.moves import DeclareEmptyPile, DeclareSpecial, DeclareTheft
from voicegm.games.inicio.state import State


def declare(state: State, move: DeclareSpecial | DeclareTheft | DeclareEmptyPile) -> Step[State]:
    if not state.plays("box"):
        return state, [Refused(None, "not_now")]
    if isinstance(move, DeclareEmptyPile):
        return replace(state, emptied=state.emptied + 1), [events.PileEmptied()]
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
