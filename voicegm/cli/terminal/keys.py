"""A keyboard on which single keys give commands at once, and any other line waits for Enter."""

import codecs
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress

from voicegm.dialogue.utterances import LONGEST_LINE

# By intent: what terminals send for Escape and F1 to F4, and a sign that opens no typed line.
_KEYS = {
    "hush": ("\x1b",),
    "help": ("\x1bOP", "\x1b[11~", "\x1b[[A", "?"),
    "repeat": ("\x1bOQ", "\x1b[12~", "\x1b[[B", "*"),
    "score": ("\x1bOR", "\x1b[13~", "\x1b[[C", "="),
    "history": ("\x1bOS", "\x1b[14~", "\x1b[[D", "<"),
}
_INTENTS = {key: intent for intent, keys in _KEYS.items() for key in keys}
_KEY = re.compile(r"\x1b\[\[.|\x1b\[[0-9;]*[@-~]|\x1bO.|.", re.DOTALL)
_BACKSPACE, _CLEAR, _END = ("\x7f", "\b"), "\x15", "\x04"


def available() -> bool:
    return os.name == "posix" and os.isatty(0) and sys.stdout.isatty()


@contextmanager
def keyboard(wording_of: Callable[[str], str]) -> Iterator[Iterator[str]]:
    """Give the typed lines, to be read on any one thread. The terminal is put back afterwards."""
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)  # what was typed while a model loaded is kept
    try:
        yield _lines(_pressed(), wording_of)
    finally:
        with suppress(termios.error):  # the terminal has been closed
            termios.tcsetattr(0, termios.TCSANOW, before)


def _pressed() -> Iterator[str]:
    decoder = codecs.getincrementaldecoder(sys.stdin.encoding or "utf-8")(errors="replace")
    with suppress(OSError):
        while raw := os.read(0, 4096):
            yield from _KEY.findall(decoder.decode(raw))


def _lines(keys: Iterable[str], wording_of: Callable[[str], str]) -> Iterator[str]:
    line = ""
    for key in keys:
        if key in _INTENTS and not (line and key.isprintable()):
            yield wording_of(_INTENTS[key])
        elif key in "\r\n":
            _echo("\n")
            whole, line = line, ""
            yield whole
        elif key == _END and not line:
            return
        elif key in (*_BACKSPACE, _CLEAR):
            kept = "" if key == _CLEAR else line[:-1]
            _echo("\b \b" * (len(line) - len(kept)))
            line = kept
        elif key.isprintable() and len(line) <= LONGEST_LINE:
            _echo(key)
            line += key


def _echo(text: str) -> None:
    print(text, end="", flush=True)
