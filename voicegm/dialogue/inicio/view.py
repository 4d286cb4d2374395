"""INICIO as a screen shows it. An opaque card's face is never in it."""

from collections.abc import Mapping
from typing import Any

from voicegm.games.inicio.state import PILES, Source, State
from voicegm.words.deck import Face


def view(state: State, faces: Mapping[str, Face]) -> dict[str, Any]:
    seen, full = not state.plays("box"), -(-len(state.setup.cards) // len(PILES))
    return {
        "variants": state.setup.variants,
        "layout": vars(state.setup.layout),
        "piles": [_pile(state, faces, n) for n in PILES if seen],
        "score_piles": [_pile(state, faces, s) for s in state.tops if isinstance(s, str)],
        "full": min(full, state.setup.pile_size or full),
        "triple": state.triple,
        "specials": state.has_specials,
        "told": [{"source": n, "name": faces[face].name} for n, face in sorted(state.told.items())],
        "used": [word.text for word in state.used],
        "teams": state.teams if state.plays("teams") else (),
        "turn": state.player_to_move,
        "timed": state.timed,
    }


def covered(shown: dict[str, Any]) -> dict[str, Any]:
    """Turn a view's cards face down, so that nobody searches while the clock stands still."""
    piles = [
        {"source": pile["source"], "size": pile["size"], "shows": "covered"}
        for pile in shown["piles"]
    ]
    return shown | {"piles": piles}


def card(state: State, face: Face) -> dict[str, Any]:
    shown = not state.plays("hidden")
    return {"name": face.name, "description": face.description, "face": face.id if shown else None}


def _pile(state: State, faces: Mapping[str, Face], source: Source) -> dict[str, Any]:
    pile = {"source": source, "size": len(state.pile(source))}
    if source in state.opaque:
        return pile | {"shows": "opaque"}
    if source in state.tops:
        return pile | {"shows": "face", **card(state, faces[state.tops[source]])}
    unnamed = source in state.unnamed
    return pile | {"shows": "unnamed" if unnamed else "blank" if state.pile(source) else "empty"}
