"""Text that our own recogniser did not write: another's transcript, or a typed line."""

import re

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.biasing import AS_GIVEN, CAPTION, Biasing
from voicegm.hearing.heard import Expected
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, split
from voicegm.words.judges import Judges

# A recogniser ends its sentences, and in French puts a space before a colon.
_TYPED = re.compile(r"[^:]*[^:\s]:.*[^.!?…]")


def said(text: str, book: Phrasebook, judges: Judges, *, spelling: bool) -> Said | None:
    text = " ".join(CAPTION.sub(" ", text).split())
    name, colon, rest = text.partition(":")
    speaker = book.names.match(name) if colon else None
    if speaker and _TYPED.fullmatch(text):
        return Said(rest.strip(), speaker)
    if not (words := split(text.replace("-", " ").lower() if spelling else text)):
        return None
    # "Pied." owes its capital to the sentence, and would be read back with it.
    if book.names.match(words[-1]) is None and _is_common(words[-1], judges):
        words[-1] = words[-1].lower()
    return Said(" ".join(words), spoken=True)


def _is_common(word: str, judges: Judges) -> bool:
    return word.istitle() and word.lower() in judges.dictionary and not judges.form.is_proper(word)


def respelt(first: Said, expected: Expected, dictionary: Dictionary) -> Said | None:
    """By its sounds, if they make nothing but expected words: "on joue à initiaux"."""
    lexicon = Biasing(expected, dictionary, AS_GIVEN)
    best = lexicon.readings([(lexicon.words(first.text), 0.0)])[0]
    text = " ".join(best.terms)
    if not text or best.unlisted or fold(text) == fold(first.text):
        return None
    return Said(text, spoken=True)
