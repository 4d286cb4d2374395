"""What an INICIO table may hear next, so that the voice can have it ready."""

from collections.abc import Iterator, Mapping

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.games.inicio.state import PILES, Placed, State
from voicegm.words.deck import Face

_OBVIOUS = 6  # a face's first words


def next_lines(book: Phrasebook, faces: Mapping[str, Face], state: State) -> Iterator[str]:
    """List what a ruling may start with, and then the cards that may come up after it."""
    for player in state.setup.players:
        yield book.text("claim_by", player=player)
        yield book.text("refused_to", player=player, why="")
    if bonus := state.bonus:
        key = "bonus_pile" if bonus.special == "sides" else "bonus_player"
        yield from (book.text(key, player=bonus.player, source=s) for s in bonus.choices)
    for rank in range(_OBVIOUS):
        for face in state.tops.values():
            yield from (f"{word}," for word in faces[face].words[rank : rank + 1])
    beneath = [(n, placed) for n in PILES for placed in state.pile(n)[1:2]]
    turned = [(n, Placed(top.card, not top.turned)) for n in PILES for top in state.pile(n)[:1]]
    for n, placed in (*beneath, *turned):
        if placed.face:
            yield book.text("pile_shows", pile=n, card=faces[placed.face].name)
