"""Finding the legal INICIO claims among the words that come to a player's mind."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, product

from voicegm.games.inicio.state import Setup, Source
from voicegm.language.spelling import letter, plain
from voicegm.words.commonplace import commonplace
from voicegm.words.deck import Face
from voicegm.words.judges import Judges

Ideas = Mapping[Source, Sequence[str]]  # for each card, the most evident word first
Words = tuple[str, ...]

_EVERYDAY = 2.0  # per million


class Pairs:
    """It knows the deck and the rules, and nothing of the deal, so the bots of a table share it."""

    def __init__(self, setup: Setup, judges: Judges) -> None:
        self._setup, self._judges = setup, judges
        self._faces = {face.id: face for face in setup.faces}
        self._position = 1 if "second-letter" in setup.variants else 0
        free = setup.any_word_in_triples
        self._banal = frozenset() if free else commonplace(judges.lang)
        self.lemmas = judges.dictionary.lemmas

    def ideas(self, card: str, count: int, used: Collection[str]) -> list[str]:
        """Think of a card's first `count` words, and keep those that can still be played."""
        face = self._faces[card]
        return [
            word
            for word in self._by_evidence(face)[:count]
            if self.lemmas(word).isdisjoint(used)
            and self._judges.visible(face, word).answer == "yes"  # the table may have said no
        ]

    def pairs(self, ideas: Ideas) -> list[Words]:
        def may_take(piles: Sequence[Source]) -> bool:
            on_table = all(isinstance(pile, int) for pile in piles)
            restricted = "adjacent" in self._setup.variants and on_table
            return not restricted or self._setup.layout.adjacent(piles)

        groups = filter(may_take, combinations(ideas, 2))
        return [words for piles in groups for words in self._matches(ideas, piles)]

    def triples(self, ideas: Ideas) -> list[Words]:
        if not {"coop", "gentle", "no-triple"}.isdisjoint(self._setup.variants):
            return []
        telling = {
            pile: [word for word in words if self.lemmas(word).isdisjoint(self._banal)]
            for pile, words in ideas.items()
        }
        rows = (row for row in self._setup.layout.rows if all(pile in ideas for pile in row))
        return [words for row in rows for words in self._matches(telling, row)]

    def _matches(self, ideas: Ideas, piles: Sequence[Source]) -> Iterator[Words]:
        for first in ideas[piles[0]]:
            key = letter(first, self._position)
            others = ([w for w in ideas[p] if letter(w, self._position) == key] for p in piles[1:])
            for words in product([first] if key else [], *others):
                if all(
                    self.lemmas(a).isdisjoint(self.lemmas(b)) for a, b in combinations(words, 2)
                ):
                    yield words

    def _by_evidence(self, face: Face) -> list[str]:
        """Put a face's name first, then what was said of a hidden one, then everyday words."""
        dictionary, hidden = self._judges.dictionary, "hidden" in self._setup.variants
        told = dictionary.words(plain(f"{face.name} {face.description}")) if hidden else []
        heard = {lemma for word in told for lemma in self.lemmas(word)}

        def obscurity(word: str) -> tuple[bool, bool, bool]:
            rare = dictionary.per_million(word) < _EVERYDAY
            return word != face.words[0], heard.isdisjoint(self.lemmas(word)), rare

        return sorted(face.words, key=obscurity)
