"""Giving out secrets at a single computer: each player in turn, on the screen or in an earphone."""

from collections.abc import Callable
from typing import Any, Protocol

from voicegm.dialogue.host import Host
from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Line


class PrivateChannel(Protocol):
    kind: str  # "screen", "earphone", or "reader" for a screen that may be read aloud

    def show(self, line: Line, then: str, manner: Manner, players: int) -> None:
        """Show a secret, followed by `then`, which tells the player how to hide it."""

    def hide(self) -> None: ...


class RoleHandout:
    """This holds the game's lines back from the first secret until the last is hidden again."""

    def __init__(
        self, host: Callable[[], Host[Any]], channel: PrivateChannel, emit: Callable[[Line], None]
    ) -> None:
        """Take the host from a function, since it changes as players come and go."""
        self._host, self._channel, self._emit = host, channel, emit
        self._waiting: list[Line] = []
        self._showing = False

    @property
    def active(self) -> bool:
        return bool(self._waiting)

    def add(self, line: Line) -> None:
        self._waiting.append(line)
        if len(self._waiting) == 1:
            self._go_on()

    def step(self) -> None:
        """A player has pressed Enter or said that they are ready."""
        if self._showing:
            self.hide()
            self._waiting.pop(0)
            self._go_on()
        else:
            self._showing, host = True, self._host()
            then = host.book.text("secret_seen")
            self._channel.show(self._waiting[0], then, host.book.manner, len(host.players))

    def hide(self) -> None:
        if self._showing:
            self._showing = False
            self._channel.hide()

    def ask_again(self) -> None:
        self.hide()
        self._go_on()

    def skip(self) -> None:
        self.hide()
        self._waiting = [line for line in self._waiting if line.to is None]
        self._go_on()

    def _go_on(self) -> None:
        while self._waiting and self._waiting[0].to is None:
            self._emit(self._waiting.pop(0))
        if self._waiting:
            book, player = self._host().book, self._waiting[0].to
            self._emit(book.say(f"secret_{self._channel.kind}", player=player))
