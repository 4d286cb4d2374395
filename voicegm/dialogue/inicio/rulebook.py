"""INICIO's rules in words, as they are in this game."""

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.games.inicio.state import State


def rule(book: Phrasebook, state: State, topic: str) -> str:
    """Word one of the `how_` lines, or all the rules for "teach"."""
    if topic == "teach":
        return " ".join(rule(book, state, each) for each in _topics(state))
    if topic == "how_triple" and state.triple != "none":
        limit = "" if state.setup.any_word_in_triples else f" {book.text('triple_limit')}"
        return book.text(f"how_triple_{state.triple}") + limit
    if topic in ("how_sides", "how_centre") and not state.has_specials:
        return book.text("no_specials")
    keys = (book.closest(topic, variant) for variant in state.setup.variants)
    return book.text(next((key for key in keys if key != topic), topic))


def _topics(state: State) -> list[str]:
    wanted = {
        "how_table": True,
        "how_turn": True,
        "how_claim": True,
        "how_visible": True,
        "how_repeat": True,
        "how_sides": state.has_specials,
        "how_centre": state.has_specials,
        "how_triple": state.triple != "none",
        "how_opaque": any(card.opaque for card in state.setup.cards),
        "how_stuck": True,
        "how_win": True,
    }
    return [topic for topic in wanted if wanted[topic]]
