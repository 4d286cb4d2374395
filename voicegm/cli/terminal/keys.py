"""A keyboard on which single keys give commands at once, and any other line waits for Enter."""

import os
import signal
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager

from prompt_toolkit.input import Input, create_input
from prompt_toolkit.keys import Keys

from voicegm.dialogue.utterances import LONGEST_LINE

# By intent: a key, and a sign that opens no typed line.
_ASKS = {
    "hush": (Keys.Escape,),
    "help": (Keys.F1, "?"),
    "repeat": (Keys.F2, "*"),
    "score": (Keys.F3, "="),
    "history": (Keys.F4, "<"),
}
_INTENTS = {key: intent for intent, keys in _ASKS.items() for key in keys}
_STEPS: dict[str, int] = {Keys.Up: -1, Keys.F8: -1, Keys.Down: 1, Keys.F9: 1}
_PILES = tuple("123456")
_POLL = 0.03  # seconds, after which an Escape is known to have come alone


def available() -> bool:
    return sys.stdin is not None and sys.stdin.isatty() and sys.stdout.isatty()


@contextmanager
def keyboard(lines_of: Callable[[Iterable[str]], Iterator[str]]) -> Iterator[Iterator[str]]:
    """Give the lines made of the keys, to be read on any one thread.

    The terminal is put back afterwards, or as soon as the lines end.
    """
    source = create_input()
    with ExitStack() as raw:
        raw.enter_context(source.raw_mode())

        def read() -> Iterator[str]:
            yield from lines_of(_pressed(source))
            raw.close()

        yield read()


def _pressed(source: Input) -> Iterator[str]:
    """A raw terminal sends no signals, so this does."""
    while not source.closed:
        time.sleep(_POLL)
        for press in source.read_keys() or source.flush_keys():
            if press.key == Keys.ControlC:
                signal.raise_signal(signal.SIGINT)
            elif press.key == Keys.ControlZ and sys.platform != "win32":
                with source.cooked_mode():
                    os.kill(0, signal.SIGTSTP)
            elif press.key == Keys.BracketedPaste:  # on Windows, any line that comes at once
                yield from press.data
            else:
                yield press.key


def lines(
    keys: Iterable[str],
    wording_of: Callable[[str], str],
    about_pile: Callable[[int, bool], str | None],
    step: Callable[[int], None],
) -> Iterator[str]:
    """Give the lines that are typed, and those that single keys stand for.

    `about_pile` words a digit, at its first or its second press, unless the digit is text for now.
    `step` goes back or forth among the lines that were told.
    """
    line, named = "", None
    for key in keys:
        is_text, again, named = not isinstance(key, Keys), named == key, None
        if key in _INTENTS and not (line and is_text):
            yield wording_of(_INTENTS[key])
        elif key in _PILES and not line and (request := about_pile(int(key), again)):
            named = None if again else key
            yield request
        elif key in _STEPS:
            step(_STEPS[key])
        elif key in (Keys.ControlM, Keys.ControlJ, "\r", "\n"):
            _echo("\n")
            whole, line = line, ""
            yield whole
        elif key == Keys.ControlD and not line:
            return
        elif key in (Keys.Backspace, Keys.ControlU):
            kept = "" if key == Keys.ControlU else line[:-1]
            _echo("\b \b" * (len(line) - len(kept)))
            line = kept
        elif is_text and key.isprintable() and len(line) <= LONGEST_LINE:
            _echo(key)
            line += key


def _echo(text: str) -> None:
    print(text, end="", flush=True)
