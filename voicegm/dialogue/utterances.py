"""Typed lines and heard utterances, made into the same thing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from voicegm.dialogue.actions import Said
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.hearing.heard import Heard, Terms

LONGEST_LINE = 500  # characters


def typed(line: str, book: Phrasebook) -> Said | Line:
    """Split a typed line into its speaker and its words, or say why it cannot be taken."""
    if len(line) > LONGEST_LINE:
        return book.say("too_long")
    name, colon, text = line.partition(":")
    if not colon:
        return Said(line.strip())
    if speaker := book.names.match(name):
        return Said(text.strip(), speaker)
    a_name = name.istitle() or len(name.split()) == 1  # rather than the start of a sentence
    return book.say("unknown_player", name=name.strip()) if a_name else Said(line.strip())


def spoken(heard: Heard, *, guest: bool = False) -> Said | None:
    if heard.status == "ignored":
        return None
    best, *others = heard.readings
    texts = tuple(other.text for other in others)
    text, voice = best.text, heard.speaker
    return Said(text, spoken=True, sure=heard.sure, others=texts, voice=voice, guest=guest)


def subtitle(heard: Heard) -> Line:
    words = list(heard.readings[0].terms) if heard.status != "ignored" else []
    times = {"start": round(heard.start, 2), "end": round(heard.end, 2)}
    cost = {"compute_ms": round(heard.compute_ms)}
    fields = {"status": heard.status, "words": words, "speaker": heard.speaker}
    return Line("heard", fields=fields | times | cost)


def joined(first: Said, second: Said) -> Said:
    """Join two parts of one move that had a pause between them."""
    others = [f"{first.text} {other}" for other in second.others]
    others += [f"{other} {second.text}" for other in first.others]
    text, sure = f"{first.text} {second.text}", first.sure and second.sure
    return replace(first, text=text, sure=sure, others=tuple(others))


def terms(phrases: Iterable[str], share: float) -> Sequence[Terms]:
    listed = tuple(dict.fromkeys(phrases))
    return [Terms(listed, share)] if listed else []
