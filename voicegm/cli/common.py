"""What the commands share: the settings, and the two output streams."""

import json
import logging
import sys
from argparse import Namespace
from collections.abc import Mapping
from contextlib import suppress
from functools import cache

from voicegm import config
from voicegm.config import Config
from voicegm.system.printable import printable


def settings(args: Namespace) -> Config:
    """Load the config file's settings, and lay the command line's over them."""
    loaded = config.load(args.config)
    hearing = loaded.hearing
    if args.model or args.engine not in (None, hearing.engine):
        chosen = {"engine": args.engine or hearing.engine, "model": args.model}
        hearing = hearing.model_copy(update=chosen)
    files = {"passwords": args.passwords, "themes": args.theme, "deck": args.deck}
    words = loaded.words.model_copy(update={key: file for key, file in files.items() if file})
    lang = args.lang or loaded.lang
    return loaded.model_copy(update={"lang": lang, "hearing": hearing, "words": words})


def report(args: Namespace, fields: Mapping[str, object], text: str) -> None:
    print(json.dumps(fields, ensure_ascii=False) if args.json else printable(text), flush=True)


@cache  # once is enough
def warn(text: str) -> None:
    with suppress(OSError):  # a log on a full disk must not stop the thread that warns
        print(f"voicegm: {printable(text)}", file=sys.stderr, flush=True)


class _Warnings(logging.Handler):
    """It shows what the packages log as the commands' own warnings are shown."""

    def emit(self, record: logging.LogRecord) -> None:
        warn(record.getMessage())


logging.getLogger("voicegm").addHandler(_Warnings())


def names(listed: str) -> list[str]:
    return [name for name in listed.replace(";", ",").split(",") if name.strip()]
