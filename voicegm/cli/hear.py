"""`voicegm hear`."""

import re
from argparse import Namespace
from pathlib import Path

from voicegm import textfile
from voicegm.cli.common import report, settings, warn
from voicegm.errors import VoicegmError
from voicegm.hearing import audio
from voicegm.hearing.heard import Expected, Terms
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.language.spelling import letter
from voicegm.table import equipment
from voicegm.words.form import Form


def run(args: Namespace) -> None:
    config = settings(args)
    for name in args.files:
        audio.check_readable(Path(name))
    form = Form(dictionary.load(config.lang))
    expected = listed(_read_words(args.words, form)) if args.words else any_word(form)
    recogniser = equipment.recogniser(config, warn)
    for name in args.files:
        listener = Listener(recogniser, lambda: expected, config.hearing.pause)
        for heard in listener.listen(audio.file_frames(Path(name))):
            readings = [list(r.terms) for r in heard.readings if heard.status != "ignored"]
            words, *alternatives = readings or [[]]
            fields = {
                "file": name,
                "start": round(heard.start, 2),
                "end": round(heard.end, 2),
                "status": heard.status,
                "words": words,
                "alternatives": alternatives,
                "compute_ms": round(heard.compute_ms),
            }
            span = f"{heard.start:.2f}-{heard.end:.2f} s"
            text = f"{name}  {span}  {heard.status}  {' '.join(words)}  ({heard.compute_ms:.0f} ms)"
            report(args, fields, text)


def listed(words: tuple[str, ...]) -> Expected:
    return Expected((Terms(words, 0.5),), most_unlisted=2, complete=_ends_on_a_pair)


def _ends_on_a_pair(terms: tuple[str, ...]) -> bool:
    """Two words of one letter, as a claim is: a name and a first word would be waited for."""
    return len(terms) > 1 and letter(terms[-2]) == letter(terms[-1])


def any_word(form: Form) -> Expected:
    return Expected((Terms(form.proper_nouns, 0.01),), any_word=True, most_terms=1)


def _read_words(path: Path, form: Form) -> tuple[str, ...]:
    lines = (line for line in textfile.read(path).splitlines() if not line.startswith("#"))
    entries = (form.bare(entry) for line in lines for entry in re.split(r"[,;\t|]", line))
    if words := tuple(dict.fromkeys(filter(None, entries))):
        return words
    raise VoicegmError(f"{path} holds no words")
