"""Who plays first, who the spies are, and what each player is told."""

from voicegm.games.base import shuffled
from voicegm.games.linq.events import Role
from voicegm.games.linq.state import Round, Setup

PLAYERS_FOR_HINTS = 7
_BOOKLET_NUMBERS = range(100)


def deal(setup: Setup, number: int, count: int) -> Round:
    """Round `number`, after `count` earlier deals."""
    players, seed = setup.players, setup.seed
    first = (players.index(shuffled(players, seed, "first")[0]) + number - 1) % len(players)
    order = players[first:] + players[:first]
    chief = setup.chiefs[(number - 1) % len(setup.chiefs)] if setup.chiefs else None
    if setup.box:
        drawn = shuffled(_BOOKLET_NUMBERS, seed, "numbers")[count % len(_BOOKLET_NUMBERS)]
        return Round(number, count, order, "", frozenset(), {}, chief, drawn)
    seats = shuffled(setup.seats, seed, f"roles {count}")
    spies, innocents = frozenset(seats[:2]), seats[2:]
    hints = {
        player: next(p for p in shuffled(innocents, seed, f"hint {count} {seat}") if p != player)
        for seat, player in enumerate(innocents)
        if len(players) >= PLAYERS_FOR_HINTS
    }
    password = setup.passwords[count % len(setup.passwords)]
    return Round(number, count, order, password, spies, hints, chief, None)


def role(current: Round, player: str) -> Role:
    spy = player in current.spies
    return Role(spy, current.password if spy else None, current.hints.get(player), to=player)
