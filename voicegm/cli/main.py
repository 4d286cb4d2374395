"""The entry point. A command's module is imported only when it runs, so --help is instant."""

import contextlib
import errno
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import TextIO

from voicegm.cli.arguments import parser
from voicegm.errors import VoicegmError
from voicegm.system.printable import printable

_LONGEST_MESSAGE = 1000  # characters
_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)


def main(argv: Sequence[str] | None = None) -> int:
    # Loading the dictionary makes many small objects, which the default threshold rescans often.
    gc.set_threshold(50_000, 20, 50)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        try:
            _run(argv)
        finally:
            if sys.stdout:
                sys.stdout.flush()
    except VoicegmError as error:
        return _fail(str(error))
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _abandon(sys.stdout)
        return 141
    except OSError as error:
        if error.errno not in _NO_ROOM:
            raise
        _abandon(sys.stdout)
        return _fail(f"cannot write {error.filename or 'the output'}: {error.strerror}")
    return 0


def _run(argv: Sequence[str] | None) -> None:
    args = parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace", encoding="utf-8" if args.json else None)
    module, function = args.run.split(":")
    getattr(importlib.import_module(f"voicegm.cli.commands.{module}"), function)(args)


def _fail(message: str) -> int:
    try:
        print(f"voicegm: {_one_line(message)}", file=sys.stderr)
    except OSError:
        _abandon(sys.stderr)
    return 2


def _abandon(stream: TextIO) -> None:
    """Drop what a stream could not write, or Python complains again as it exits."""
    with contextlib.suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _one_line(message: str) -> str:
    """Shorten a message that quotes a long text to its two ends, which say where and why."""
    text = printable(message).replace("\n", " ")
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} … {text[-half:]}"
