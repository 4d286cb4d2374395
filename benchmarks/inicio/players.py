"""Simulated people, who think of a card's words in order of obviousness, and at a person's pace."""

import csv
from collections.abc import Iterator
from itertools import combinations, product
from pathlib import Path
from random import Random

from voicegm.dialogue.inicio.referee import Referee, is_good
from voicegm.games.inicio.moves import Claim
from voicegm.games.inicio.state import Source, State
from voicegm.language.spelling import letter

_FIRST_THOUGHTS = Path(__file__).parents[1] / "cases" / "first-thoughts.fr.tsv"
_THOUGHT, _SLOWING = 1.5, 0.5  # seconds for a card's first word, and more for each later one
_NOTICING = 0.5  # the odds of seeing that a new word goes with one that was thought of before
_SEARCH, _RECALL = 5.0, 0.9  # seconds to search a card for a letter; the odds of each next word


def first_thoughts() -> dict[str, list[str]]:
    with _FIRST_THOUGHTS.open(encoding="utf-8") as file:
        return {row["card"]: row["words"].split() for row in csv.DictReader(file, delimiter="\t")}


class Player:
    """This one takes the first pair that comes to mind."""

    def __init__(
        self, name: str, referee: Referee, words: dict[str, list[str]], chance: Random, pace: float
    ) -> None:
        """Each thought takes `pace` times as long as an adult's."""
        self.name, self._referee, self._chance, self._pace = name, referee, chance, pace
        self._order = {  # no two people think in quite the same order
            face: sorted(each, key=lambda w, e=each: (1 + e.index(w)) * chance.uniform(0.6, 1.4))
            for face, each in words.items()
        }
        self._thought: dict[str, list[str]] = {}

    def think(self, state: State) -> tuple[float, Claim | None]:
        """Think of one more word, and give the seconds that it took, with any claim it brings."""
        pile = min(state.tops, key=lambda p: (len(self._of(state, p)), self._chance.random()))
        face, thought = state.tops[pile], self._of(state, pile)
        seconds = self._seconds(_THOUGHT + _SLOWING * len(thought))
        thought.append(self._order[face][len(thought) % len(self._order[face])])
        return seconds, next(self._claims(state, pile, thought[-1]), None)

    def _claims(self, state: State, pile: Source, word: str) -> Iterator[Claim]:
        for other in state.tops.keys() - {pile}:
            for mate in self._of(state, other):
                if letter(mate) == letter(word) and self._chance.random() < _NOTICING:
                    yield from self._if_good(state, (word, mate))

    def _if_good(self, state: State, words: tuple[str, ...]) -> Iterator[Claim]:
        """The table allows what the judges doubt."""
        shape = Claim(self.name, (), triple=len(words) == 3)
        if is_good(state, claim := self._referee.claim(state, shape, words, doubts=True)):
            yield claim

    def _of(self, state: State, pile: Source) -> list[str]:
        return self._thought.setdefault(state.tops[pile], [])

    def _seconds(self, mean: float) -> float:
        return self._pace * mean * self._chance.lognormvariate(-0.125, 0.5)


class Hunter(Player):
    """This one wants only triples. It searches a card for any letter that its row-mates share."""

    def __init__(self, *given) -> None:
        super().__init__(*given)
        self._searched: set[tuple[str, str]] = set()
        self._found: dict[str, list[str]] = {}

    def think(self, state: State) -> tuple[float, Claim | None]:
        for row in self._rows(state):
            for two in combinations(row, 2):
                face = state.tops[next(pile for pile in row if pile not in two)]
                first, second = ({*map(letter, self._known(state, pile))} for pile in two)
                for key in sorted(first & second):
                    if (face, key) not in self._searched:
                        self._search(face, key)
                        return self._seconds(_SEARCH), next(self._triples(state), None)
        return super().think(state)

    def _search(self, face: str, key: str) -> None:
        self._searched.add((face, key))
        for rank, word in enumerate(self._order[face]):
            if letter(word) == key and self._chance.random() < _RECALL**rank:
                self._found.setdefault(face, []).append(word)

    def _claims(self, state: State, pile: Source, word: str) -> Iterator[Claim]:
        return self._triples(state)

    def _triples(self, state: State) -> Iterator[Claim]:
        for row in self._rows(state):
            for words in product(*(self._known(state, pile) for pile in row)):
                if len({*map(letter, words)}) == 1:
                    yield from self._if_good(state, words)

    def _known(self, state: State, pile: Source) -> list[str]:
        return [*dict.fromkeys([*self._of(state, pile), *self._found.get(state.tops[pile], ())])]

    def _rows(self, state: State) -> list[tuple[int, int, int]]:
        return [row for row in state.setup.layout.rows if all(pile in state.tops for pile in row)]
