"""Lines on a terminal, or as JSON."""

import json
import shutil
import sys
import threading
import time
import unicodedata

from prompt_toolkit.output import create_output

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line
from voicegm.session import json_events
from voicegm.system.printable import printable

# The alternate screen has no scrollback, so what is shown there is gone once it is left.
_COVER, _UNCOVER = "\x1b[?1049h\x1b[2J\x1b[H", "\x1b[2J\x1b[?1049l"
_GLIMPSE = 5.0  # seconds
_SAME_BREATH = 0.3  # seconds: lines that come so soon after a glimpse wait for its end
_MARKS = {"refused": "x", "won": "*"} | dict.fromkeys(
    ("accepted", "sides", "centre", "triple"), "+"
)


def show_json(line: Line) -> None:
    print(json.dumps(json_events.event(line), ensure_ascii=False), flush=True)


class Screen:
    """Everyone can see the screen, so a secret appears only through `show`, on request."""

    def __init__(self, *, plain: bool = False) -> None:
        """Set `plain` for a screen reader, which gets sentences alone and no page but a role's."""
        self._plain, self.kind = plain, "reader" if plain else "screen"
        self.is_terminal = sys.stdout.isatty()
        self._lock = threading.RLock()
        self._held: list[str] | None = None  # while the screen is covered
        self._timer: threading.Timer | None = None
        self._covered_at = 0.0

    def __call__(self, line: Line) -> None:
        text = printable(line.text) if self._plain else _render(line)
        if line.to or not text:
            return
        with self._lock:
            if self._timer and time.monotonic() - self._covered_at > _SAME_BREATH:
                self.hide()
            if line.fleeting and self.is_terminal and not self._plain:
                self._cover(text, _GLIMPSE)
            elif self._held is not None:
                self._held.append(text)
            else:
                print(text, flush=True)

    def show(self, line: Line, then: str, manner: Manner, players: int) -> None:
        with self._lock:
            self._cover(printable(f"\n  {line.to}\n\n  {line.text}\n\n  {then}"), None)

    def hide(self) -> None:
        with self._lock:
            if self._timer:
                self._timer.cancel()
            held, self._held, self._timer = self._held, None, None
            if held is not None:
                _control(_UNCOVER)
                print("".join(f"{text}\n" for text in held), end="", flush=True)

    def _cover(self, text: str, seconds: float | None) -> None:
        if self._held is None:
            _control(_COVER)
        print(text, flush=True)
        self._held, self._covered_at = self._held or [], time.monotonic()
        if seconds and not self._timer:
            self._timer = threading.Timer(seconds, self.hide)
            self._timer.daemon = True
            self._timer.start()


def _control(sequence: str) -> None:
    """Send an escape sequence. A Windows console obeys one only when it is asked to."""
    output = create_output()
    output.write_raw(sequence)
    output.flush()


def _render(line: Line) -> str:
    if line.event == "heard":
        doubt = " ?" if line.fields["status"] == "unsure" else ""
        text = f"    ({' '.join(line.fields['words'])}{doubt})" if line.fields["words"] else ""
    elif line.event == "cue":
        how = " [typed]" if line.fields["typed"] else ""
        text = "> {player}{how}: {says}".format(**line.fields, how=how)
    else:
        mark = "?" if line.event == "question" else _MARKS.get(line.sound or "", " ")
        text = line.text and f"{mark} {line.text[0].upper()}{line.text[1:]}"
    return printable("\n".join(filter(None, [text, _grid(line.grid)])))


def _grid(rows: tuple[tuple[str, ...], ...]) -> str:
    if not rows:
        return ""
    width = max(_width(cell) for row in rows for cell in row) + 3
    if 3 * width + 4 > shutil.get_terminal_size((120, 24)).columns:
        return "\n".join(f"    {' | '.join(row)}" for row in rows)
    padded = ("".join(cell + " " * (width - _width(cell)) for cell in row) for row in rows)
    return "\n".join(f"    {row.rstrip()}" for row in padded)


def _width(text: str) -> int:
    return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
