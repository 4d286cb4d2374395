"""Who plays first, who the spies are, and what each player is told."""

from collections.abc import Sequence

from voicegm.games.base import T, shuffled
from voicegm.games.linq.events import Role
from voicegm.games.linq.state import Round, Setup

PLAYERS_FOR_HINTS = 7
BOOKLET_NUMBERS = range(100)


def deal(setup: Setup, number: int, count: int) -> Round:
    """Deal round `number`, after `count` earlier deals."""
    players, seed = setup.players, setup.seed
    first = (players.index(shuffled(players, seed, "first")[0]) + number - 1) % len(players)
    order = players[first:] + players[:first]
    chief = setup.chiefs[(number - 1) % len(setup.chiefs)] if setup.chiefs else None
    if setup.box:
        drawn = shuffled(BOOKLET_NUMBERS, seed, "numbers")[count % len(BOOKLET_NUMBERS)]
        return Round(number, count, order, "", frozenset(), {}, chief, drawn)
    index, booklets = count % len(setup.passwords), setup.booklets
    password = setup.passwords[index]
    if booklets:
        drawn = booklets.numbers[index]
        spies, hints = cast(setup.seats, booklets.seed, drawn)
        return Round(number, count, order, password, spies, hints, chief, drawn)
    return Round(number, count, order, password, *cast(setup.seats, seed, count), chief, None)


def cast(seats: Sequence[T], seed: int, count: int) -> tuple[frozenset[T], dict[T, T]]:
    """Draw the spies and each innocent's Indice. Saved games and printed booklets rely on it."""
    drawn = shuffled(seats, seed, f"roles {count}")
    innocents = drawn[2:]
    hints = {
        player: next(p for p in shuffled(innocents, seed, f"hint {count} {seat}") if p != player)
        for seat, player in enumerate(innocents)
        if len(seats) >= PLAYERS_FOR_HINTS
    }
    return frozenset(drawn[:2]), hints


def role(current: Round, player: str) -> Role:
    spy = player in current.spies
    return Role(spy, current.password if spy else None, current.hints.get(player), to=player)
