"""The entry point. A command's module is imported only when it runs, so --help is instant."""

import contextlib
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence

from voicegm.cli.arguments import parser
from voicegm.errors import VoicegmError
from voicegm.system.printable import printable

_LONGEST_MESSAGE = 1000  # characters


def main(argv: Sequence[str] | None = None) -> int:
    # Loading the dictionary makes many small objects, which the default threshold rescans often.
    gc.set_threshold(50_000, 20, 50)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        args = parser().parse_args(argv)
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace", encoding="utf-8" if args.json else None)
        module, function = args.run.split(":")
        getattr(importlib.import_module(f"voicegm.cli.commands.{module}"), function)(args)
    except VoicegmError as error:
        print(f"voicegm: {_one_line(str(error))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        with contextlib.suppress(OSError):  # or Python complains again as it exits
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141
    return 0


def _one_line(message: str) -> str:
    """Shorten a message that quotes a long text to its two ends, which say where and why."""
    text = printable(message).replace("\n", " ")
    half = _LONGEST_MESSAGE // 2
    return text if len(text) <= _LONGEST_MESSAGE else f"{text[:half]} … {text[-half:]}"
