"""The parts of an INICIO claim: who, which words, and what was announced with them."""

from dataclasses import dataclass, field
from typing import Literal

from voicegm.dialogue.host import Scene
from voicegm.dialogue.phrasebook import Phrasebook, Phrases
from voicegm.language.spelling import letter, plain
from voicegm.words.judges import Judges


@dataclass
class Parts:
    player: str | None = None
    words: list[str] = field(default_factory=list)
    triple: bool = False
    piles: list[int] = field(default_factory=list)
    special: Literal["sides", "centre"] | None = None  # declared, with the publisher's cards

    @property
    def needed(self) -> int:
        return 3 if self.triple else 2


class Parser:
    def __init__(self, book: Phrasebook, judges: Judges, scene: Scene) -> None:
        self._deck_words = scene.deck
        self._book, self._judges = book, judges
        self._numbers = Phrases(book.numbers.items())
        keys = ("triple", "sides", "centre") if "box" in scene.variants else ("triple",)
        self.wordings: dict[str, tuple[str, str | int]] = {
            **{wording: ("keyword", key) for key in keys for wording in book.wordings(key)},
            **{wording: ("pile", n) for wording, n in book.piles.items()},
            **{player: ("player", player) for player in scene.seats},
        }
        self._phrases = Phrases(self.wordings.items())

    def parse(self, text: str, speaker: str | None) -> Parts:
        parts = Parts(speaker)
        declared = 0  # where a special's keyword stands among the words
        for meaning, words in self._phrases.scan(self._book.without("i_see", text)):
            match meaning:
                case ("pile", int(n)):
                    parts.piles.append(n)
                case _ if parts.piles and (number := self._numbers.match(words)):
                    parts.piles.append(number)
                case ("keyword", "triple") if not (parts.words or parts.triple):
                    parts.triple = True
                case ("player", str(player)) if not speaker and self._opens(parts, player):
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
        self._join_compounds(parts)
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

    def _opens(self, parts: Parts, name: str) -> bool:
        """A name starts a claim afresh, unless it may be one of its words: Rose, Olive, Pierre."""
        return len(parts.words) < 2 and not (parts.player and plain(name) in self._deck_words)

    def _content(self, text: str) -> list[str]:
        dictionary = self._judges.dictionary
        return [word for word in dictionary.words(text) if plain(word) not in dictionary.fillers]

    def _join_compounds(self, parts: Parts) -> None:
        """Arc en ciel is one word, but poisson papillon are two if two are needed."""
        words, spelling = parts.words, self._judges.dictionary.spelling
        for length in (3, 2):
            for start in range(len(words)):
                spare = len(words) - parts.needed >= length - 1 and start + length <= len(words)
                if spare and (compound := spelling(" ".join(words[start : start + length]))):
                    words[start : start + length] = [compound]


def _alike(parts: Parts) -> bool:
    return len(parts.words) == parts.needed and len({*map(letter, parts.words)}) == 1
