"""How the game master talks to this table. It lasts from one game to the next."""

from dataclasses import dataclass
from typing import Literal

Length = Literal["usual", "brief", "full"]

_RATES, _VOLUMES = (80, 400), (10, 200)  # as in config.yaml
_STEP = 1.2
_LETTERS = 5.0  # in a word, with its share of the pauses


@dataclass
class Manner:
    rate: int = 165  # words a minute
    volume: int = 100  # percent
    length: Length = "usual"  # the usual lines get shorter once the table is `practised`
    practised: bool = False
    in_view: bool = False  # the front has a screen that shows the cards to everyone
    tells_all: bool = False  # the table has asked to hear what that screen shows

    @property
    def leaves_it_to_the_screen(self) -> bool:
        return self.in_view and not self.tells_all and self.length != "full"

    @property
    def brief(self) -> bool:
        return self.length == "brief" or (self.length == "usual" and self.practised)

    def seconds_for(self, text: str) -> float:
        """Estimate how long this text takes to say."""
        return len(text) / _LETTERS * 60 / self.rate

    def change(self, intent: str) -> bool:
        """Apply a request about the voice, and tell whether the intent was one."""
        match intent:
            case "faster" | "slower":
                self.rate = _stepped(self.rate, intent == "faster", _RATES)
            case "louder" | "softer":
                self.volume = _stepped(self.volume, intent == "louder", _VOLUMES)
            case "tell_all":
                self.tells_all = True
            case "be_brief":
                self.tells_all = False
                self.length = "usual" if self.length == "full" and self.practised else "brief"
            case "be_full":
                self.length = "full"
            case _:
                return False
        return True


def _stepped(value: int, up: bool, bounds: tuple[int, int]) -> int:
    return min(max(round(value * _STEP if up else value / _STEP), bounds[0]), bounds[1])
