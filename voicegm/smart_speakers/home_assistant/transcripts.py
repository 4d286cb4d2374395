"""Text that our own recogniser did not write: another's transcript, or a typed line."""

import re

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Said
from voicegm.hearing.biasing import CAPTION
from voicegm.language.spelling import split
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
    ends_a_list = len(words) > 3 and words[-3].istitle() and words[-2] in judges.dictionary.fillers
    if book.names.match(words[-1]) is None and _is_common(words[-1], judges) and not ends_a_list:
        text = words[-1].lower().join(text.rsplit(words[-1], 1))
    return Said(" ".join(words) if spelling else text.rstrip(". "), spoken=True)


def _is_common(word: str, judges: Judges) -> bool:
    return word.istitle() and word.lower() in judges.dictionary and not judges.form.is_proper(word)
