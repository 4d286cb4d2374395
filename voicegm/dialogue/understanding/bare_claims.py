"""The parts of a bare INICIO claim: who, which words, and what was announced with them."""

from dataclasses import dataclass, field
from typing import Literal

from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.language import things
from voicegm.language.spelling import letter, plain
from voicegm.words.judges import Judges

_LONGEST_THING = 5  # words
_COMMON = 300  # per million: "pas" and "est" are nouns too, but hardly ever


@dataclass
class Parts:
    player: str | None = None
    words: list[str] = field(default_factory=list)
    triple: bool = False
    piles: list[int] = field(default_factory=list)
    special: Literal["sides", "centre"] | None = None  # declared, with the publisher's cards
    bare: bool = True  # every word may name a thing; if not, it is a sentence

    @property
    def needed(self) -> int:
        return 3 if self.triple else 2


class Parser:
    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._deck_words = scene.deck
        self._book, self._judges = book, judges
        self._numbers = Phrases(book.numbers.items())
        keys = ("triple", "sides", "centre") if "box" in scene.variants else ("triple",)
        wordings: dict[str, tuple[str, str | int]] = {
            **{wording: ("keyword", key) for key in keys for wording in book.wordings(key)},
            **{wording: ("pile", n) for wording, n in book.piles.items()},
        }
        self.keywords = list(wordings)
        wordings |= {player: ("player", player) for player in scene.seats}
        self._phrases = Phrases(wordings.items())
        several = (*things.names(judges.lang), *(word for word in scene.deck if " " in word))
        self._things = {things.singular(name): name for name in several}

    def is_a_noun(self, word: str) -> bool:
        """Tell whether a word may name a thing. One that no dictionary has may be a slip."""
        known = self._judges.dictionary
        if plain(word) in self._deck_words or things.singular(word) in self._things:
            return True
        if spelling := known.spelling(word):
            return known.part_of_speech(spelling) == "noun" or (
                known.is_name_of_something(spelling) and known.per_million(spelling) < _COMMON
            )
        return not any(mark in word for mark in "'’") and all(
            map(self.is_a_noun, word.split("-")[1:])
        )

    def parse(self, text: str, speaker: str | None) -> Parts:
        """Things of several words count as one, unless the claim then lacks a word."""
        parts = self._parse(text, speaker, joining=True)
        if len(parts.words) < parts.needed:
            apart = self._parse(text, speaker, joining=False)
            parts = apart if _alike(apart) else parts
        parts.bare = all(map(self.is_a_noun, parts.words))
        return parts

    def _parse(self, text: str, speaker: str | None, *, joining: bool) -> Parts:
        parts = Parts(speaker)
        declared = 0  # where a special's keyword stands among the words
        for meaning, words in self._pieces(text, joining=joining):
            match meaning:
                case ("thing", _):
                    parts.words.append(words)
                case ("pile", int(n)):
                    parts.piles.append(n)
                case _ if parts.piles and (number := self._numbers.match(words)):
                    parts.piles.append(number)
                case ("keyword", "triple") if not (parts.words or parts.triple):
                    parts.triple = True
                case ("player", str(player)) if self._is_the_speakers(
                    parts, player, words, speaker
                ):
                    pass
                case ("player", str(player)) if not speaker and self._opens(parts, player, words):
                    parts = Parts(player, triple=parts.triple and not parts.words)
                case ("player", str(player)) if not parts.player and len(parts.words) >= 2:
                    parts.player = player
                case ("keyword", "sides" | "centre" as special):
                    parts.special = "sides" if special == "sides" else "centre"
                    declared = len(parts.words)
                    parts.words += self._content(words)[-1:]
                case _:
                    parts.words += self._content(words)
        if parts.special and len(parts.words) == 3 and not parts.triple:
            del parts.words[declared]
        else:  # "centre, cercle" is a pair
            parts.special = None
        return parts

    def cut(self, text: str) -> list[str]:
        """Part claims said back to back: a whole one, then a name that more words follow."""
        pieces = [words for _, words in self._phrases.scan(text)]
        for i in range(2, len(pieces) - 1):
            first, rest = (self.parse(" ".join(side), None) for side in (pieces[:i], pieces[i:]))
            if len(first.words) != first.needed or len(rest.words) < rest.needed:
                continue
            named = first.player and self._book.names.match(pieces[i])
            if named or (not first.player and not rest.player and _alike(first) and _alike(rest)):
                return [" ".join(pieces[:i]), *self.cut(" ".join(pieces[i:]))]
        return [text]

    def _pieces(
        self, text: str, *, joining: bool
    ) -> list[tuple[tuple[str, str | int] | None, str]]:
        """Cut a text into keywords, piles, names, things and other words."""
        pieces = []
        for clause in text.split(","):
            words = self._judges.dictionary.words(self._book.without("i_see", clause))
            start, loose = 0, list[str]()
            while start < len(words):
                thing, length = self._thing(words[start:]) if joining else ("", 0)
                if thing:
                    pieces += [*self._phrases.scan(_joined(loose)), (("thing", thing), thing)]
                loose = [] if thing else [*loose, words[start]]
                start += length or 1
            pieces += self._phrases.scan(_joined(loose))
        return pieces

    def _thing(self, words: list[str]) -> tuple[str, int]:
        """Find the longest name of a thing that these words open with."""
        known = self._judges.dictionary
        for length in range(min(_LONGEST_THING, len(words)), 1, -1):
            name = _joined(words[:length])
            forms = filter(known.is_name_of_something, (name, f"{name}s"))
            if compound := next(filter(None, map(known.spelling, forms)), None):
                return compound, length
            if things.singular(name) in self._things:
                return name, length
        return "", 0

    def _is_the_speakers(
        self, parts: Parts, player: str, written: str, speaker: str | None
    ) -> bool:
        """Tell whether the player who types has put their own name first, as they would aloud."""
        return player == speaker and not parts.words and not self._may_be_a_word(written)

    def _opens(self, parts: Parts, name: str, written: str) -> bool:
        """A name starts a claim afresh, unless it may be one of its words: Rose, Olive, Pierre."""
        a_word = plain(name) in self._deck_words if parts.player else self._may_be_a_word(written)
        return len(parts.words) < 2 and not a_word

    def _may_be_a_word(self, written: str) -> bool:
        return written.islower() and plain(written) in self._deck_words

    def _content(self, text: str) -> list[str]:
        dictionary = self._judges.dictionary
        return [word for word in dictionary.words(text) if plain(word) not in dictionary.fillers]


def _joined(words: list[str]) -> str:
    return " ".join(words).replace("' ", "'")


def _alike(parts: Parts) -> bool:
    return len(parts.words) == parts.needed and len({*map(letter, parts.words)}) == 1
