"""The wordings that players use and the lines that we say, from `lexicons/<lang>/phrases/`."""

import string
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from typing import Any, Generic, NamedTuple, TypeVar

from voicegm.dialogue.manner import Manner
from voicegm.dialogue.talk import Answer, Denied, Line, Option, Question
from voicegm.games.base import Event
from voicegm.language import data
from voicegm.language.spelling import fold, split

T = TypeVar("T")


def _key(words: Iterable[str]) -> str:
    return fold(" ".join(words)).replace("'", " ")


class Phrases(Generic[T]):
    """This finds set phrases in a text, whatever its case, accents and punctuation."""

    def __init__(self, meanings: Iterable[tuple[str, T]]) -> None:
        self._meanings = {_key(split(wording)): meaning for wording, meaning in meanings}
        self._longest = max((key.count(" ") + 1 for key in self._meanings), default=0)

    def match(self, text: str) -> T | None:
        return self._meanings.get(_key(split(text)))

    def leading(self, text: str) -> tuple[T | None, str]:
        """Give the longest phrase that opens the text, and what follows it."""
        words = split(text)
        meaning, length = self._at(words, 0)
        return (meaning, " ".join(words[length:])) if length else (None, text)

    def scan(self, text: str) -> list[tuple[T | None, str]]:
        """Cut the text into phrases, each with its meaning, and other words, with None."""
        words, found, start = split(text), [], 0
        while start < len(words):
            meaning, length = self._at(words, start)
            found.append((meaning, " ".join(words[start : start + (length or 1)])))
            start += length or 1
        return found

    def _at(self, words: Sequence[str], start: int) -> tuple[T | None, int]:
        for length in range(min(self._longest, len(words) - start), 0, -1):
            if (key := _key(words[start : start + length])) in self._meanings:
                return self._meanings[key], length
        return None, 0


class Command(NamedTuple):
    intent: str
    argument: Any = None


class Phrasebook:
    def __init__(
        self,
        lang: str,
        topic: str,
        players: Sequence[str] = (),
        variants: Sequence[str] = (),
        manner: Manner | None = None,
        *,
        games: Iterable[str] = (),
    ) -> None:
        """Read a topic's phrases, with the section that each of these `games` has on it."""
        self.manner = manner or Manner()
        self.lang = lang
        files = [data.read(f"{lang}/phrases/{name}") for name in ("table", topic)]
        files += [data.read(f"{lang}/phrases/{game}")[topic] for game in games]
        self._lines: dict[str, str] = {k: v for file in files for k, v in file["lines"].items()}
        self._words: dict[str, str] = {k: v for file in files for k, v in file["words"].items()}
        self._varied: dict[str, list[str]] = {
            k: v for file in files for k, v in file.get("varied", {}).items()
        }
        self._brief: dict[str, str] = {k: v for f in files for k, v in f.get("brief", {}).items()}
        self._uses: Counter[str] = Counter()
        self.names = Phrases((player, player) for player in players)
        self.numbers = {
            wording: n for n in range(1, 7) for wording in (str(n), *self.wordings(f"number_{n}"))
        }
        self.piles = {
            f"{pile} {wording}": n
            for pile in self.wordings("pile")
            for wording, n in self.numbers.items()
        }
        slots: dict[str, Mapping[str, Any]] = {
            "player": {player: player for player in players},
            "letter": {letter: letter.lower() for letter in string.ascii_uppercase},
            "pile": self.piles,
            "nth": self.numbers | {self._words[f"nth_{n}"]: n for n in range(1, 7)},
        }
        self.commands: dict[str, Command] = {}
        for file in files:
            for when in ("always", *variants):
                for intent, wordings in file.get("commands", {}).get(when, {}).items():
                    self._add(intent, wordings, slots)
        self.intents = frozenset(command.intent for command in self.commands.values())
        self.command = Phrases(self.commands.items()).match

    def wordings(self, key: str) -> list[str]:
        return [wording.strip() for wording in self._words[key].split("|")]

    def wording_of(self, intent: str) -> str:
        return next(
            wording for wording, command in self.commands.items() if command.intent == intent
        )

    def phrases(self, *keys: str) -> Phrases[str]:
        return Phrases((wording, key) for key in keys for wording in self.wordings(key))

    def without(self, key: str, text: str) -> str:
        """Remove these wordings from the text, wherever they stand."""
        return " ".join(words for found, words in self.phrases(key).scan(text) if not found)

    def text(self, key: str, /, **values: object) -> str:
        return self._lines[key].format(**values)

    def closest(self, key: str, case: str) -> str:
        """Give the key of the line for this particular case, or else the general key."""
        return f"{key}_{case}" if f"{key}_{case}" in self._lines else key

    def tell(self, key: str, /, **values: object) -> str:
        """Word a line that comes often: varied, or short for a table that knows it."""
        if key in self._brief and self.manner.brief:
            return self._brief[key].format(**values)
        ways = [self._lines[key]]
        if self.manner.length != "brief":
            ways += self._varied.get(key, [])
        self._uses[key] += 1
        return ways[(self._uses[key] - 1) % len(ways)].format(**values)

    def change_manner(self, intent: str) -> Line | None:
        if not self.manner.change(intent):
            return None
        fields = {"rate": self.manner.rate, "volume": self.manner.volume}
        return Line("manner", self.text(intent), fields)

    def say(self, key: str, /, **values: object) -> Line:
        return Line("say", self.text(key, **values), {"about": key})

    def deny(self, key: str, /, **values: object) -> Denied:
        return Denied(self.say(key, **values))

    def count(self, noun: str, number: int) -> str:
        singular = str(number) in self._words["singular"].split()
        return self.text(f"{noun}_{'one' if singular else 'many'}", count=number)

    def listing(self, items: Iterable[object], joint: str = "and") -> str:
        *first, last = [*map(str, items)] or [""]
        return self.text(joint, first=", ".join(first), last=last) if first else last

    def yes_no(
        self,
        about: str,
        text: str,
        yes: Answer,
        no: Answer,
        default: Answer | None = None,
        *,
        wants_yes: Iterable[str | None] = (),
        wants_no: Iterable[str | None] = (),
    ) -> Question:
        """Make a question that those who want one answer cannot settle in their own favour."""
        options = tuple(
            Option(key, then, label=self.wordings(key)[0], barred=tuple(filter(None, interested)))
            for key, then, interested in (("yes", yes, wants_yes), ("no", no, wants_no))
        )
        return Question(about, text, options, default)

    def fixed_lines(self) -> list[str]:
        return [line for line in self._lines.values() if "{" not in line and line[-1] in ".!?…"]

    def foreseen(self, players: Sequence[str]) -> list[str]:
        """List the lines for each player, the shortest first. Their other slots stay as gaps."""
        varied = (line for lines in self._varied.values() for line in lines)
        every = (*self._lines.values(), *self._brief.values(), *varied)
        quoted = self._lines["quoted"]  # which is a place to pause
        spoken = [line.replace("{words}", quoted) for line in every if {*line} & {*".!?…"}]
        named = (line.replace("{player}", name) for line in spoken for name in players or ["{}"])
        return sorted(dict.fromkeys(named), key=len)

    def _add(self, intent: str, wordings: str, slots: Mapping[str, Mapping[str, Any]]) -> None:
        for wording in map(str.strip, wordings.split("|")):
            slot = next((name for name in slots if f"{{{name}}}" in wording), "")
            for filling, argument in slots.get(slot, {"": None}).items():
                self.commands[wording.replace(f"{{{slot}}}", filling)] = Command(intent, argument)


def line_of(event: Event, text: str = "", sound: str | None = None) -> Line:
    fields = asdict(event)
    return Line(event.name, text, fields, to=fields.pop("to"), sound=sound)
