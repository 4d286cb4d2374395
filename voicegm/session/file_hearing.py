"""A recording heard as a game would hear it, with no game."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from voicegm.errors import VoicegmError
from voicegm.hearing.capture import frames
from voicegm.hearing.heard import Expected, Reading, Recogniser, Terms
from voicegm.hearing.listener import Listener
from voicegm.language.spelling import letter
from voicegm.words.form import Form

_MOST_WORDS, _LONGEST_WORD = 200_000, 100


def hear(
    file: str, recogniser: Recogniser, expected: Expected, pause: float
) -> Iterator[dict[str, Any]]:
    listener = Listener(recogniser, lambda: expected, pause)
    for heard in listener.listen(frames.file_frames(Path(file))):
        readings = [list(r.terms) for r in heard.readings if heard.status != "ignored"]
        words, *alternatives = readings or [[]]
        yield {
            "file": file,
            "start": round(heard.start, 2),
            "end": round(heard.end, 2),
            "status": heard.status,
            "words": words,
            "alternatives": alternatives,
            "compute_ms": round(heard.compute_ms),
        }


def tidy(entries: Iterable[str], form: Form) -> tuple[str, ...]:
    distinct = dict.fromkeys(entry.strip() for entry in entries)
    if len(distinct) > _MOST_WORDS or any(len(entry) > _LONGEST_WORD for entry in distinct):
        raise VoicegmError(
            f"a list can have {_MOST_WORDS:,} words of {_LONGEST_WORD} characters at most"
        )
    return tuple(dict.fromkeys(filter(None, map(form.bare, distinct))))


def listed(words: tuple[str, ...]) -> Expected:
    return Expected((Terms(words, 0.5),), most_unlisted=2, complete=_ends_on_a_pair)


def any_word(form: Form) -> Expected:
    return Expected((Terms(form.proper_nouns, 0.01),), any_word=True, most_terms=1)


def _ends_on_a_pair(reading: Reading) -> bool:
    """Two words of one letter, as a claim is: a name and a first word would be waited for."""
    terms = reading.terms
    return len(terms) > 1 and letter(terms[-2]) == letter(terms[-1])
