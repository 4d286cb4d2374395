"""What INICIO's host says for the sake of players who do not see the cards or the subtitles."""

from voicegm.dialogue.actions import Action
from voicegm.dialogue.inicio.referee import Referee
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.games.inicio.state import State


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
    by_ear = state.plays("turns") or state.plays("hidden") or len(state.setup.players) == 1
    if (by_ear and (seen or action.sure)) or (seen and book.manner.length == "full"):
        return line
    if seen or (action.author and action.sure):
        return Line("aside", fields={"player": action.author, "note": line.text})
    return None
