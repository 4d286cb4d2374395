"""`voicegm hear`."""

import re
from argparse import Namespace
from pathlib import Path

from voicegm.cli.common import report, settings, warn
from voicegm.errors import VoicegmError
from voicegm.hearing.capture import frames
from voicegm.language import dictionary
from voicegm.session import equipment
from voicegm.session.file_hearing import any_word, hear, listed, tidy
from voicegm.system import textfile, workbook
from voicegm.words.form import Form
from voicegm.words.records import without_numbers


def run(args: Namespace) -> None:
    config = settings(args)
    for name in args.files:
        frames.check_readable(Path(name))
    form = Form(dictionary.load(config.lang))
    expected = listed(_read_words(args.words, form)) if args.words else any_word(form)
    recogniser = equipment.recogniser(config, warn)
    for name in args.files:
        for heard in hear(name, recogniser, expected, config.hearing.pause):
            text = "{file}  {start:.2f}-{end:.2f} s  {status}  {said}  ({compute_ms} ms)"
            report(args, heard, text.format(**heard, said=" ".join(heard["words"])))


def _read_words(path: Path, form: Form) -> tuple[str, ...]:
    text = workbook.read(path) if workbook.is_workbook(path) else textfile.read(path)
    written = {n: line.strip() for n, line in enumerate(text.splitlines()) if line[:1] != "#"}
    lines = (written | without_numbers(written)).values()
    if words := tidy((entry for line in lines for entry in re.split(r"[,;\t|]", line)), form):
        return words
    raise VoicegmError(f"{path} holds no words")
