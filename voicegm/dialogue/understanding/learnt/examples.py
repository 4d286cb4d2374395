"""The example lines of `lexicons/<lang>/examples/`, filled in as players might say them.

docs/understanding.md describes their format.
"""

import re
import string
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple

from voicegm.dialogue.actions import TALK
from voicegm.dialogue.understanding.marks import Marker
from voicegm.dialogue.understanding.situation import InPlay
from voicegm.errors import VoicegmError
from voicegm.language import data
from voicegm.language.first_names import first_names, titles
from voicegm.language.spelling import letter
from voicegm.words.deck_file import chosen_deck

# How often each situation is drawn for a line that serves several.
SITUATIONS: dict[str, float] = (
    {"game": 2, "names": 2, "more": 2, "variants": 2, "over": 2}
    | {"clue": 5, "given": 6, "vote": 4, "voted": 3, "password": 0.5, "result": 3}
    | {"table": 5, "won": 5, "refused": 3}
    | {"yes_no": 3, "sides": 1, "centre": 1, "who": 1, "which": 0.5, "paused": 2, "ready": 1}
)
_SET_UP = ("game", "names", "more", "variants", "over")
_LINQ = ("clue", "given", "vote", "voted", "password", "result")
_INICIO = ("table", "won", "refused")
_QUESTIONS = ("yes_no", "sides", "centre", "who", "which")
_SHORTHANDS = {
    "setup": _SET_UP,
    "linq": _LINQ,
    "inicio": _INICIO,
    "play": (*_LINQ, *_INICIO, *_QUESTIONS, "paused", "ready"),
    "any": tuple(SITUATIONS),
}
_RACING = ("claim", "triple")  # they may come while a question is open, and are no answer to it
_SLOT = re.compile(r"\{([\w-]+)(?::([^}]*))?\}")
_PUNCTUATION = re.compile(r"[,.!?;:…]")
_TAGS = {"theirs": "who", "nth": "pile"}
_UNTAGGED = (
    "again",
    "other",
    "card",
    "last",
    "name",
    "stranger",
    "n",
    "notgame",
    "notvariant",
    "initial",
)
_TABLES = 60


class Example(NamedTuple):
    intent: str
    situations: tuple[str, ...]
    line: str


class Filled(NamedTuple):
    intent: str
    situation: str
    text: str
    in_play: InPlay
    slots: list[tuple[int, int, str, bool]]  # start, end, tag or "", and whether we chose the words


def examples(lang: str) -> list[Example]:
    found = []
    for name in data.names_in(f"{lang}/examples"):
        for group in data.read(f"{lang}/examples/{name}")["examples"]:
            when = [s for key in group["when"].split() for s in _SHORTHANDS.get(key, (key,))]
            if unknown := set(when) - set(SITUATIONS):
                raise VoicegmError(f"{lang}/examples/{name}.yaml: no situation is '{min(unknown)}'")
            lines = filter(None, map(str.strip, group["lines"].splitlines()))
            found += [Example(group["intent"], tuple(dict.fromkeys(when)), line) for line in lines]
    return found


class Filler:
    """It draws names and words for the slots, and adds the accidents of speech."""

    def __init__(self, marker: Marker, chance: Random, lines: list[Example]) -> None:
        talk = (example.line for example in lines if example.intent == TALK)
        self._asides = [line for line in talk if "{" not in line and 2 <= line.count(" ") <= 7]
        self._marker, self._chance, known = marker, chance, marker.dictionary
        facts = data.read(f"{known.lang}/language")
        self._openings, self._endings = (
            facts[key].split(" | ") for key in ("openings", "closings")
        )
        self._constraints: list[str] = facts["constraints"].split(" | ")
        self._adjectives, self._adjective_first = facts["adjectives"].split(), known.lang == "en"
        common = [w for w in known.commonest(20_000)[250:] if known.is_name_of_something(w)]
        self._nouns = [known.spelling(w) or w for w in common[:3000] + common if len(w) > 2]
        proper = data.read(f"{known.lang}/names")
        self._proper: list[str] = [*proper["single"].split(), *proper["several"]]
        self._names = data.first_names(known.lang) * 8 + first_names(known.lang)
        self._titles = titles(known.lang)
        faces = chosen_deck(None, known).faces
        self._tables = [
            sorted({word for face in chance.sample(faces, 6) for word in face.words})
            for _ in range(_TABLES)
        ]
        self._cards = [frozenset(table) for table in self._tables]
        self._groups = [self._group() for _ in range(_TABLES)]
        self._by_letter = defaultdict(list)
        for word in (*self._nouns[:6000], *(word for table in self._tables for word in table)):
            self._by_letter[letter(word)].append(word)

    def fill(self, example: Example) -> Filled:
        chance, situations = self._chance, example.situations
        if example.intent in _RACING and chance.random() < 0.12:
            situations = _QUESTIONS
        situation = chance.choices(situations, [SITUATIONS[s] for s in situations])[0]
        table = chance.randrange(_TABLES)
        players = chance.choice(self._groups)
        on_cards = situation in (*_INICIO, *_QUESTIONS[1:]) or example.intent in _RACING
        on_cards |= situation in ("yes_no", "paused") and chance.random() < 0.6
        words = self._tables[table] if on_cards else self._nouns
        last = chance.sample(words, 2 if on_cards else 1)
        given = chance.sample(self._nouns, 8)
        played = self._played(example, players, self._tables[table] if on_cards else None)
        text, slots = self._text(example, players, played, words, last, given)
        literal = [word for word in re.findall(r"\w{3,}", text) if chance.random() < 0.08]
        literal = [word for word in literal if self._marker.dictionary.is_name_of_something(word)]
        in_play = InPlay(
            players if situation not in ("game", "names") or chance.random() < 0.2 else (),
            last=tuple(last) if situation in ("given", "won", "refused", *_QUESTIONS) else (),
            given=tuple(given) if situation in _LINQ else (),
        )
        if on_cards and chance.random() < 0.9:  # with the box, the cards are not known
            # A word of the sentence may happen to be on one.
            cards = self._cards[table]
            in_play = replace(in_play, cards=cards.union(literal) if literal else cards)
        return Filled(example.intent, situation, text, in_play, slots)

    def _text(
        self,
        example: Example,
        players: tuple[str, ...],
        played: Iterator[str],
        words: list[str],
        last: list[str],
        given: list[str],
    ) -> tuple[str, list[tuple[int, int, str, bool]]]:
        chance, slots = self._chance, []
        bare, lower = chance.random() < 0.45, chance.random() < 0.25
        seats = iter(chance.sample(players, len(players)) * 3)
        line = example.line
        if example.intent == TALK and "{" not in line and chance.random() < 0.1:
            line = re.sub(r"(?<![\w'-])\w{4,}", self._garbled, line)
        if chance.random() < 0.18:
            line = f"{chance.choice(self._openings)}{chance.choice(['', ','])} {line}"
        if self._asides and example.intent != "quit" and chance.random() < 0.1:
            line = f"{line.rstrip(' .!?')}, {chance.choice(self._asides)}"
        elif chance.random() < 0.07:
            line = f"{line.rstrip(' .!?')}{chance.choice(['', ','])} {chance.choice(self._endings)}"
        if chance.random() < 0.15 and line[-1] not in ".!?…":
            line += chance.choice([".", ".", " !"])
        text, parts, recalled = "", _SLOT.split(line), iter(last * 4)
        for between, slot, literal in zip(
            parts[::3], [*parts[1::3], ""], [*parts[2::3], None], strict=True
        ):
            text += self._misspelt(_PUNCTUATION.sub(" ", between) if bare else between)
            if not slot:
                break
            if literal is not None:
                filling = literal
            elif slot == "word":
                filling = next(played)
            elif slot == "again":
                played = chain([filling := next(played)], played)
            elif slot in ("by", "who", "name", "spy", "finder"):
                filling = next(seats)
            elif slot in ("card", "theirs"):
                filling = chance.choice(words if slot == "card" else given)
            else:
                filling = next(recalled) if slot == "last" else self._filling(slot, players)
            tag = "" if slot in _UNTAGGED else _TAGS.get(slot, slot)
            drawn = literal is None and not slot.endswith(
                ("game", "variant", "bots", "rule", "drawn")
            )
            slots.append((len(text), len(text) + len(filling), tag, drawn))
            text += filling
        if lower and len(text.lower()) == len(text):
            return text.lower(), slots
        return (text[:1].upper() + text[1:] if chance.random() < 0.3 else text), slots

    def _played(
        self, example: Example, players: tuple[str, ...], table: list[str] | None
    ) -> Iterator[str]:
        """Yield the words of a move. In a claim they mostly share a letter, and are on cards."""
        chance = self._chance
        first = chance.choice(table or self._nouns)
        while table is None:
            luck = chance.random()
            word = first if luck < 0.8 else chance.choice(self._proper)
            if luck > 0.9:
                word = chance.choice(self._marker.things) if luck > 0.95 else self._qualified(first)
            while True:  # a clue that stands twice in a line is the same clue
                yield word
        alike = [word for word in table if letter(word) == letter(first) and word != first]
        chance.shuffle(alike)
        alike.append(first)
        while True:
            luck = chance.random()
            if alike and luck < 0.7:
                yield alike.pop()
            elif luck < 0.82:
                yield chance.choice(self._by_letter[letter(first)])
            elif luck < 0.9:
                yield chance.choice(table)
            elif luck < 0.98:
                word = alike.pop() if alike else chance.choice(table)
                yield chance.choice(
                    [chance.choice(self._marker.things), *[self._qualified(word)] * 2]
                )
            else:
                yield chance.choice(players).lower()

    def _qualified(self, noun: str) -> str:
        if self._chance.random() < 0.3:
            other = self._chance.choice(self._nouns)
            return f"{other} {noun}" if self._adjective_first else f"{noun} de {other}"
        adjective = self._chance.choice(self._adjectives).replace("_", " ")
        if self._adjective_first or adjective.endswith("-"):
            return f"{adjective.rstrip('-')} {noun}"
        return f"{noun} {adjective}"

    def _filling(self, slot: str, players: tuple[str, ...]) -> str:
        chance, marker = self._chance, self._marker
        match slot.removeprefix("not"):
            case "new" | "stranger":
                return self._person()
            case "pile" | "n":
                return chance.choice(marker.numbers[chance.randint(1, 6)][:2])
            case "nth":
                return marker.numbers[chance.randint(1, 6)][-1]
            case "letter" | "initial":
                return chance.choice(string.ascii_uppercase)
            case "game" | "variant" | "bots" as kind:
                phrases = [ways for name, ways in marker.phrases.items() if name.startswith(kind)]
                ways = chance.choice(phrases)
                return chance.choice([ways[0], *ways])
            case "drawn":
                spelt = chance.sample(
                    [*data.read(f"{marker.dictionary.lang}/language")["numbers"]], 2
                )
                digits = str(chance.randrange(100))
                return chance.choice([digits, digits, spelt[0], " ".join(spelt), "-".join(spelt)])
            case "rule":
                rule = chance.choice(self._constraints).replace("NOUN", chance.choice(self._nouns))
                return rule.replace("LETTER", chance.choice(string.ascii_uppercase))
            case "other":
                return chance.choice(self._nouns)
        raise VoicegmError(f"an example line has the unknown slot {{{slot}}}")

    def _person(self) -> str:
        chance, luck = self._chance, self._chance.random()
        name, title = chance.choice(self._names), chance.choice(self._titles)
        if luck < 0.06:
            return f"{name[:3]}{chance.choice(self._nouns)[-3:]}"  # on no list
        if luck < 0.08:
            return f"{name}-{chance.choice(self._names)}"
        return title if luck < 0.2 else f"{title} {name}" if luck < 0.28 else name

    def _group(self) -> tuple[str, ...]:
        """Seat some players. One may have a name that is also a word."""
        names = {self._person() for _ in range(5)}
        if self._chance.random() < 0.5:
            names.add(self._chance.choice(self._nouns[:3000]).capitalize())
        return tuple(sorted(names))

    def _garbled(self, word: re.Match[str]) -> str:
        """Mostly put a word that does not exist in this one's place: nonsense is talk."""
        first, second = self._chance.sample(self._nouns, 2)
        return first[-2:][::-1] + second[1:5] if self._chance.random() < 0.7 else word[0]

    def _misspelt(self, text: str) -> str:
        """Now and then, write a word by ear."""

        def by_ear(word: re.Match[str]) -> str:
            alike = self._chance.random() < 0.02 and self._marker.dictionary.homophones(word[0])
            return self._chance.choice(alike[:3]) if alike else word[0]

        return re.sub(r"\w{2,}", by_ear, text)
