"""What INICIO's host says for the sake of players who do not see the cards or the subtitles."""

from collections.abc import Iterable

from voicegm.dialogue.actions import Action
from voicegm.dialogue.inicio import rulebook
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.games.inicio.state import State


def help_(book: Phrasebook, state: State) -> str:
    """Tell all that a player may need to say, under the variants in force."""
    told = [rulebook.rule(book, state, topic) for topic in ("how_turn", "how_claim")]
    wanted = {
        "how_listen": not state.plays("box"),
        "how_listen_always": _is_by_ear(state) and not state.plays("box"),
        "help_rub": any(card.opaque for card in state.setup.cards),
        "help_box": state.plays("box"),
        "help_box_specials": state.plays("box") and state.has_specials,
        "help_stuck": True,
        "help": True,
    }
    return " ".join([*told, *(book.text(key) for key in wanted if wanted[key])])


def rules(book: Phrasebook, state: State) -> str:
    """Follow the rules with how to hear the cards and, by ear, with where the piles lie."""
    told, layout = [rulebook.rule(book, state, "teach")], state.setup.layout
    if state.plays("box"):
        return told[0]

    def listed(groups: Iterable[Iterable[int]]) -> str:
        return " ; ".join(map(book.listing, groups))

    if _is_by_ear(state):
        told.append(book.text("how_rows", rows=listed(layout.rows)))
        if state.has_specials:
            sides, centre = listed(layout.sides), listed(layout.centre)
            told.append(book.text("how_specials", sides=sides, centre=centre))
        return " ".join([*told, book.text("how_listen"), book.text("how_listen_always")])
    return " ".join([*told, book.text("how_listen")])


def half_heard(book: Phrasebook, referee: Referee, state: State, action: Action) -> Line | None:
    """Answer a claim of which too few words were heard.

    In a race, a lone word is often mere talk. There the answer is an aside, which a page says in
    its own player's ear and no loudspeaker says at all. It never hints at an opaque card.
    """
    if not action.words:
        return None
    line = book.say("half_heard", words=", ".join(action.words))
    lemmas = referee.judges.dictionary.lemmas
    showing = (referee.faces[face] for pile, face in state.tops.items() if pile not in state.opaque)
    words = {lemma for face in showing for word in face.words for lemma in lemmas(word)}
    seen = all(not words.isdisjoint(lemmas(word)) for word in action.words)
    by_ear = _is_by_ear(state) or len(state.setup.players) == 1
    if (by_ear and (seen or action.sure)) or (seen and book.manner.length == "full"):
        return line
    if seen or (action.author and action.sure):
        return Line("aside", fields={"player": action.author, "note": line.text})
    return None


def _is_by_ear(state: State) -> bool:
    return state.plays("turns") or state.plays("hidden")
