"""The wait after a reveal, which stays on a shared screen until the table goes on."""

from collections.abc import Callable

from voicegm.dialogue.attendance import Attendance
from voicegm.dialogue.talk import Line

_OPENINGS = ("round", "game_over")  # what follows a reveal begins with one of these
_SEQUELS = ("role", "turn")


class Interlude:
    """The game has already moved on. Its lines wait here, so that neither voice nor bot does."""

    def __init__(self, attendance: Attendance, invite: Callable[[], None]) -> None:
        """`invite` tells the table how to go on."""
        self._attendance, self._invite = attendance, invite
        self._revealed = False
        self._held: dict[tuple[str, str | None], Line] = {}
        self._scored: Line | None = None

    @property
    def waiting(self) -> bool:
        return bool(self._held)

    def view(self) -> dict[str, object] | None:
        """Give the outcome of the round that is being shown. One that was stopped has none."""
        if not self.waiting:
            return None
        fields = self._scored.fields if self._scored else {}
        return {"outcome": fields.get("outcome"), "points": fields.get("points", {})}

    def holds(self, line: Line) -> bool:
        """Follow the game's lines, and keep this one back if it must wait."""
        key = (line.event, line.to)
        if line.event == "reveal":
            staged = self._attendance.screen and bool(line.fields["password"])  # or all is known
            self._revealed, self._scored, self._held = staged, None, {}
        elif line.event == "round_scored":
            self._scored = line
        elif line.event == "undone":
            self._revealed, self._held = False, {}
        elif self._revealed and line.event in _OPENINGS:  # a challenge or a newcomer deals again
            self._held = {key: line}
            self._invite()
            return True
        elif self.waiting and line.event in _SEQUELS:
            if line.event == "turn" and key in self._held:  # somebody asks whose turn it is
                self._invite()
            self._held[key] = line
            return True
        return False

    def end(self) -> list[Line]:
        """Give the lines that were kept back."""
        held, self._held, self._revealed = self._held, {}, False
        return list(held.values())
