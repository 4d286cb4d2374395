"""From the game that was asked for to its cards, in their order."""

from dataclasses import replace

from voicegm.config import Config
from voicegm.dialogue.host import Choice
from voicegm.games.base import shuffled
from voicegm.games.inicio.state import Layout, Setup
from voicegm.games.inicio.variants import TRIPLES, VARIANTS
from voicegm.language.spelling import letter, plain
from voicegm.words.deck import Card, Deck
from voicegm.words.deck_file import chosen_deck
from voicegm.words.judges import Judges
from voicegm.words.obvious import obvious_words

_PILE_SIZES = {"gentle": 6, "short": 9}  # cards


def deal(choice: Choice, judges: Judges, config: Config) -> Setup:
    moot = () if {"coop", "gentle"}.isdisjoint(choice.variants) else TRIPLES
    variants = tuple(v for v in VARIANTS if v in choice.variants and v not in moot)
    own = config.words.deck
    deck = Deck((), ()) if "box" in variants else chosen_deck(own, judges.dictionary)
    cards = list(deck.cards)
    if choice.shuffle:
        cards = shuffled(cards, choice.seed, "cards")
    if choice.shuffle and not own:  # a user's deck says which side is the front
        for i in shuffled(range(len(cards)), choice.seed, "sides")[::2]:
            cards[i] = Card(back, cards[i].front) if (back := cards[i].back) else cards[i]
    if "gentle" in variants:
        cards = [replace(card, opaque=False) for card in cards]
    arranged = choice.shuffle and not own and {"box", "printed"}.isdisjoint(variants)
    return Setup(
        choice.players,
        tuple(cards),
        deck.faces,
        variants,
        Layout(**config.inicio.layout.model_dump()),
        config.inicio.every_word_counts,
        config.inicio.any_word_in_triples,
        choice.teams,
        next((size for variant, size in _PILE_SIZES.items() if variant in variants), None),
        _obvious(judges.lang, int("second-letter" in variants)) if arranged else {},
    )


def _obvious(lang: str, position: int) -> dict[str, tuple[tuple[str, str], ...]]:
    return {
        face: tuple((letter(word, position), plain(word)) for word in words)
        for face, words in obvious_words(lang).items()
    }
