"""How a deck plays: the odds of a pair and of a triple on a table dealt at random."""

from itertools import combinations, product
from random import Random
from typing import NamedTuple

from voicegm.config import Config
from voicegm.language.spelling import letter
from voicegm.words.commonplace import commonplace
from voicegm.words.deck import Deck
from voicegm.words.judges import Judges

_TABLES = 2000

_ByLetter = dict[str, set[frozenset[str]]]


class Odds(NamedTuple):
    tables: int
    no_pair: float
    triple: float


def survey(deck: Deck, judges: Judges, config: Config) -> Odds:
    """Estimate the odds before any word is used, for players who know every word of a card."""
    dictionary = judges.dictionary
    barred = () if config.inicio.any_word_in_triples else commonplace(judges.lang)
    for_pairs: dict[str, _ByLetter] = {face.id: {} for face in deck.faces}
    for_triples: dict[str, _ByLetter] = {face.id: {} for face in deck.faces}
    for face in deck.faces:
        for word in face.words:
            lemmas = dictionary.lemmas(word)
            for index in (for_pairs, for_triples)[: 1 + lemmas.isdisjoint(barred)]:
                index[face.id].setdefault(letter(word), set()).add(lemmas)
    chance, stuck, triples = Random(0), 0, 0
    for _ in range(_TABLES):
        cards = chance.sample(deck.cards, 6)
        tops = [chance.choice([card.front, card.back or card.front]) for card in cards]
        stuck += not any(_match([for_pairs[f] for f in pair]) for pair in combinations(tops, 2))
        rows = config.inicio.layout.rows
        triples += any(_match([for_triples[tops[pile - 1]] for pile in row]) for row in rows)
    return Odds(_TABLES, stuck / _TABLES, triples / _TABLES)


def _match(faces: list[_ByLetter]) -> bool:
    """Tell whether one letter gives a different word for each face."""
    return any(
        all(one.isdisjoint(other) for one, other in combinations(words, 2))
        for initial in faces[0]
        for words in product(*(face.get(initial, ()) for face in faces))
    )
