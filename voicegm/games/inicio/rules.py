"""The rules of INICIO."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicegm.games.base import Event, Move, Refused, Rules, Step, Turn, check_players
from voicegm.games.inicio import box, cards, claims, dealer, events, moves
from voicegm.games.inicio.state import PILES, Pile, Placed, Setup, State
from voicegm.words.deck import Card

SEATS = range(1, 9)


def start(setup: Setup) -> Step[State]:
    players = setup.players
    check_players("INICIO", players, SEATS)
    dealt = [Placed(None if "printed" in setup.variants else card) for card in setup.cards]
    piles = tuple(tuple(dealt[n - 1 :: len(PILES)][: setup.pile_size]) for n in PILES)
    sides = 1 if "coop" in setup.variants else 2 if "teams" in setup.variants else len(players)
    teams = setup.teams or tuple(players[side::sides] for side in range(sides))
    state = dealer.bring_up(State(setup, piles, dict.fromkeys(players, ()), teams), PILES)
    return state, recall(state)


def play(state: State, move: Move) -> Step[State]:
    if state.over:
        return state, [Refused(None, "game_over")]
    if state.bonus and not isinstance(move, moves.TakeBonus):
        wrong = isinstance(move, moves.Claim) and isinstance(claims.rule_on(state, move), Refused)
        if not wrong:
            return state, [Refused(None, "bonus_first")]
    before, (state, told) = state, _apply(state, move)
    if state.over or any(isinstance(event, Refused) for event in told):
        return state, told
    if not cards.is_finished(state):
        told += _card_awaited(state)
        if state.turns != before.turns or before.bonus is not None:
            told += _turn(state)
        return state, told
    state, ended = cards.end(state)
    if state.timed:
        told.append(events.ClockStopped(move.at))
    return state, [*told, *ended]


def recall(state: State) -> list[Event]:
    before: list[Event] = [events.Teams(state.teams)] if state.plays("teams") else []
    real = state.plays("box") or state.plays("printed")
    if real and (size := state.setup.pile_size) and not any(state.won.values()):
        before.append(events.PilesAwaited(size))
    return [*before, *cards.board(state, PILES), *_card_awaited(state), *_turn(state)]


def awaited(state: State) -> list[Event]:
    """Tell where things stand after an undo, which gives no second look at an opaque card."""
    return [
        *cards.board(state, set(PILES) - set(state.opaque)),
        *_card_awaited(state),
        *_turn(state),
    ]


def is_whole(setup: Setup, played: Sequence[Move]) -> bool:
    def faces(named: Iterable[Card]) -> set[str]:
        return {face for card in named for face in (card.front, card.back or card.front)}

    dealt = faces(setup.cards)
    called = faces(move.card for move in played if isinstance(move, moves.NameCard))
    worded = all(face.words for face in setup.faces)
    seated = not setup.teams or sorted(sum(setup.teams, ())) == sorted(setup.players)
    return worded and seated and called <= dealt == {face.id for face in setup.faces}


def _apply(state: State, move: Move) -> Step[State]:
    match move:
        case moves.Claim():
            return _claim(state, move)
        case moves.TakeBonus():
            return cards.take_bonus(state, move.source)
        case moves.TurnOver():
            state = replace(state, piles=tuple(map(_turned, state.piles)), claimant=None, told={})
            state = dealer.bring_up(state, PILES)
            return state, [events.TurnedOver(), *cards.board(state, PILES)]
        case moves.Pass() if state.plays("turns"):
            return replace(state, turns=state.turns + 1), []
        case moves.CountNow():
            return cards.give_up(state)
        case moves.FormTeam():
            return _form_team(state, move.players)
        case moves.NameCard() if state.plays("printed") and state.pile(move.pile):
            piles = list(state.piles)
            piles[move.pile - 1] = (Placed(move.card), *state.pile(move.pile)[1:])
            state = replace(state, piles=tuple(piles))
            return state, [*cards.board(state, [move.pile])]
        case moves.TellCard():
            return box.tell_card(state, move)
        case moves.DeclareSpecial() | moves.DeclareTheft() | moves.DeclareEmptyPile():
            return box.declare(state, move)
    return state, [Refused(None, "not_now")]


def _claim(state: State, claim: moves.Claim) -> Step[State]:
    piles = claims.rule_on(state, claim)
    said = replace(state, used=(*state.used, *claim.words))
    if isinstance(piles, Refused):
        counts = state.setup.every_word_counts and piles.reason != "not_your_turn"
        return said if counts else state, [piles]
    if claim.player not in state.won or claim.player is None:
        return state, [Refused(None, "not_now")]
    said = replace(said, turns=said.turns + state.plays("turns"))
    if state.plays("box"):  # the players declare its specials, and turn its next cards up
        said, piles = box.without(said, piles), ()
    state = cards.take(said, claim.player, piles or [None] * len(claim.words))
    special = "triple" if claim.triple else claims.special(state, piles)
    words = tuple(word.text for word in claim.words)
    wins = claim.triple and (state.triple == "wins" or state.plays("coop"))
    fresh = () if wins else piles  # no card needs describing once the game is over
    told = [events.Claimed(claim.player, words, piles, special), *cards.board(state, fresh)]
    then: list[Event] = []
    if wins:
        state, then = cards.end(state, claim.player)
    elif claim.triple:
        state = replace(state, claimant=None)
    elif special:
        state, then = cards.offer_bonus(state, claim.player, special, piles)
    elif state.plays("box"):
        state = replace(state, claimant=claim.player)
    return state, [*told, *then]


def _form_team(state: State, named: tuple[str, ...]) -> Step[State]:
    players = state.setup.players
    team = tuple(player for player in players if player in named)
    if not state.plays("teams") or any(state.won.values()):
        return state, [Refused(None, "not_now")]
    if 2 * len(team) != len(players):
        return state, [Refused(None, "uneven_teams")]
    teams = (team, tuple(player for player in players if player not in team))
    return replace(state, teams=teams), [events.Teams(teams)]


def _turned(pile: Pile) -> Pile:
    if not pile or pile[0].card is None:
        return pile
    top, *rest = pile
    if pile[0].card.back or pile[0].card.opaque:
        return (replace(top, turned=not top.turned), *rest)
    return (*rest, top)


def _card_awaited(state: State) -> list[Event]:
    return [events.CardAwaited(n) for n in state.unnamed[:1] if state.bonus is None]


def _turn(state: State) -> list[Event]:
    player = state.player_to_move
    return [Turn(player)] if player and state.bonus is None else []


RULES = Rules[State](
    "inicio",
    Setup,
    (
        moves.Claim,
        moves.TakeBonus,
        moves.TurnOver,
        moves.Pass,
        moves.CountNow,
        moves.FormTeam,
        moves.NameCard,
        moves.DeclareSpecial,
        moves.DeclareTheft,
        moves.DeclareEmptyPile,
        moves.TellCard,
    ),
    start,
    play,
    recall,
    awaited,
    lambda state: state.over,
    SEATS,
    is_whole=is_whole,
)
