"""Each LINQ bot's character: its way of playing, and the remarks made of it and by it."""

import zlib
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.language import data

_BETWEEN_GESTURES = 5  # turns of any bots, once each has been introduced


@dataclass(frozen=True)
class Character:
    """No trait depends on the role, so none gives it away."""

    key: str  # in lexicons/<lang>/characters.yaml
    daring: float  # the odds that its second word is plain, although a partner has shown
    following: float  # the odds that it builds a bluff on someone else's word
    watchfulness: float = 1.0  # times the links that it notices
    slowness: float = 1.0  # times the seconds that it thinks


# In the order of the bots' names.
_CHARACTERS = (
    Character("eager", daring=0.7, following=0.8, slowness=0.7),
    Character("careful", daring=0.1, following=0.7, slowness=1.3),
    Character("teasing", daring=0.4, following=1.0, slowness=0.9),
    Character("sleuth", daring=0.3, following=0.7, watchfulness=1.6, slowness=1.2),
    Character("dreamy", daring=0.2, following=0.5, watchfulness=0.6, slowness=1.2),
    Character("theatrical", daring=0.9, following=0.9),
    Character("placid", daring=0.3, following=0.9, watchfulness=1.2, slowness=1.1),
    Character("gruff", daring=0.6, following=0.6, watchfulness=0.8, slowness=0.6),
)


@cache
def character(name: str, lang: str) -> Character:
    """Give the character that goes with a name, from one evening to the next."""
    names = Phrasebook(lang, "linq").wordings("bot_names")
    place = names.index(name) if name in names else zlib.crc32(name.encode())
    return _CHARACTERS[place % len(_CHARACTERS)]


class Banter:
    """It hears only public lines and draws no luck, so it has no role to leak."""

    def __init__(self, lang: str) -> None:
        self._lang, self._written = lang, data.read(f"{lang}/characters")
        self._gestures: Counter[str] = Counter()
        self._quiet = self._rounds = 0
        self._turn: str | None = None
        self._spies: Sequence[str] = ()

    def after(self, line: Line, bots: Sequence[str]) -> Line | None:
        """Give the remark that follows this line, if any does."""
        fields = line.fields
        match line.event if line.to is None else None:
            case "turn" if fields["player"] != self._turn:  # it may be called again
                self._turn = fields["player"]
                return self._gesture(fields["player"]) if self._turn in bots else None
            case "reveal":
                self._spies, self._turn = fields["spies"], None
            case "round_scored" if playing := [bot for bot in bots if bot in fields["points"]]:
                self._rounds += 1
                speakers = [bot for bot in playing if bot in self._spies] or playing
                bot = speakers[self._rounds % len(speakers)]
                role = "spy" if bot in self._spies else "innocent"
                said = self._lines(bot)[f"{role}_{'scored' if fields['points'][bot] else 'failed'}"]
                return self._line(bot, self._written["quote"].format(player=bot, said=said))
        return None

    def _gesture(self, bot: str) -> Line | None:
        self._quiet += 1
        if self._gestures[bot] and self._quiet < _BETWEEN_GESTURES:
            return None
        first, *later = self._lines(bot)["gestures"].split(" | ")
        count, self._quiet = self._gestures[bot], 0
        self._gestures[bot] += 1
        return self._line(bot, f"{bot} {later[count % len(later)] if count else first}")

    def _lines(self, bot: str) -> dict[str, str]:
        return dict(self._written["characters"][character(bot, self._lang).key])

    def _line(self, bot: str, text: str) -> Line:
        return Line("banter", text, {"player": bot})
