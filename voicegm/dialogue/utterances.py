"""Typed lines and heard utterances, made into the same thing."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.dialogue.talk import Answer, Line, Question, Said
from voicegm.hearing.heard import Heard, Terms

LONGEST_LINE = 500  # characters


def typed(line: str, book: Phrasebook) -> Said | Line:
    """What was said, or the line that says why it cannot be taken."""
    if len(line) > LONGEST_LINE:
        return book.say("too_long")
    name, colon, text = line.partition(":")
    if not colon:
        return Said(line.strip())
    speaker = book.names.match(name)
    return Said(text.strip(), speaker) if speaker else book.say("unknown_player", name=name.strip())


def spoken(heard: Heard, *, guest: bool = False) -> Said | None:
    if heard.status == "ignored":
        return None
    best, *others = heard.readings
    texts = tuple(" ".join(r.terms) for r in others)
    text, voice = " ".join(best.terms), heard.speaker
    return Said(text, spoken=True, sure=heard.sure, others=texts, voice=voice, guest=guest)


def subtitle(heard: Heard) -> Line:
    words = list(heard.readings[0].terms) if heard.status != "ignored" else []
    times = {"start": round(heard.start, 2), "end": round(heard.end, 2)}
    cost = {"compute_ms": round(heard.compute_ms)}
    fields = {"status": heard.status, "words": words, "speaker": heard.speaker}
    return Line("heard", fields=fields | times | cost)


def joined(first: Said, second: Said) -> Said:
    """Two parts of one move, with a pause between them."""
    others = [f"{first.text} {other}" for other in second.others]
    others += [f"{other} {second.text}" for other in first.others]
    text, sure = f"{first.text} {second.text}", first.sure and second.sure
    return replace(first, text=text, sure=sure, others=tuple(others))


def wordings_of(said: Said, book: Phrasebook) -> list[str]:
    """The text as it is, without the name that may come before it, and without padding."""
    name, rest = book.names.leading(said.text)
    texts = [said.text, rest] if name and rest and not said.speaker else [said.text]
    return [*texts, *(book.without("padding", text) for text in texts)]


def answer_to(question: Question, said: Said, book: Phrasebook) -> Answer | None:
    if question.player and said.speaker not in (None, question.player):
        return None
    if question.spelt and book.phrases("no").match(said.text):
        return partial(book.say, "never_mind")
    if question.spelt and not book.command(said.text):
        word = "".join(said.text.replace(",", " ").replace(".", " ").split())
        return partial(question.spelt, word if said.spoken else word.lower()) if word else None
    if not said.sure or (said.guest and question.for_the_host):
        return None
    texts = wordings_of(said, book)
    if (speaker := said.speaker or said.voice) and book.phrases("me").match(said.text):
        texts.append(speaker)
    answers = Phrases(question.answers.items())
    found = (answers.leading(t)[0] if question.by_first_words else answers.match(t) for t in texts)
    return next(filter(None, found), None)


def terms(phrases: Iterable[str], share: float) -> Sequence[Terms]:
    listed = tuple(dict.fromkeys(phrases))
    return [Terms(listed, share)] if listed else []
