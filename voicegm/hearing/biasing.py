"""What is expected, compiled: how much each transcript should be helped, and what it says.

A recogniser's language model finds "xanthie" very unlikely; at this table, where it is on a card,
it is as likely as "chien". So a listed term gets a bonus that trades the first probability for the
second. Terms are matched by sound too, since a rare word is often well heard and badly spelt.
"""

import math
import re
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from voicegm.hearing.heard import Expected
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, plain

_LONGEST_COMPOUND = 4  # words
_NEVER = -100.0  # a slur is never offered as a guess


@dataclass(frozen=True)
class Weights:
    """These steer the search, in natural-log units. `confidence` weighs what it has found."""

    listed: float = 2.0  # for any listed term
    rarity: float = 0.6  # how far the model's idea of a term's frequency is replaced by ours
    open_rarity: float = 0.45  # the same for an unlisted word
    respelt: float = -0.9  # the right sounds, spelt otherwise
    misspelt: float = -0.2  # no word at all, and one sound away from a listed one
    unknown: float = -3.0  # no word at all
    compound: float = -1.0  # two nouns that only the recogniser joins with a hyphen
    not_a_name: float = -2.0  # a conjugated verb or a grammatical word
    further: float = -1.5  # each term after the first
    again: float = -3.0  # in place of its bonus, for a term said twice: the model loves to loop
    filler: float = -0.1
    chatter: float = -0.5
    in_a_sentence: float = 0.5  # the share of its bonus that a listed term keeps there
    letter: float = -0.6  # what each letter still to come is expected to cost


# For a recogniser that gives one transcript, or scores that need no correction.
AS_GIVEN = Weights(listed=1.4, rarity=0, open_rarity=0, further=0, filler=0, chatter=0)
CAPTION = re.compile(r"\[[^\]]*\]|\([^)]*\)|\*[^*]*\*")  # in such a transcript: "[Music]"


class Term(NamedTuple):
    text: str
    bonus: float
    listed: bool = False
    stray: bool = False  # a word that belongs in a sentence, not in a move
    start: int = 0  # its place among the transcript's words
    end: int = 0


class Parse(NamedTuple):
    bonus: float = 0.0
    terms: tuple[Term, ...] = ()
    sentence: bool = False  # it is more than a bare move

    @property
    def unlisted(self) -> int:
        return sum(not term.listed for term in self.terms)


class Biasing:
    def __init__(self, expected: Expected, dictionary: Dictionary, weights: Weights) -> None:
        self.expected = expected
        self.dictionary = dictionary
        self._weights = weights
        self.chatter = weights.chatter
        self._spelt: dict[str, Term] = {}
        self.sounded: dict[str, Term] = {}
        # The trie, flattened: every prefix of a term, with the best bonus that lies beyond it.
        self._ahead: dict[str, float] = {}
        for group in expected.groups:
            for phrase in group.phrases:
                self._add(phrase, group.share / len(group.phrases))
        self._sounds = list(self.sounded)
        self._span = max([_LONGEST_COMPOUND, *(key.count(" ") + 1 for key in self._spelt)])
        self.parse = lru_cache(maxsize=8192)(self._parse)
        self.sound = lru_cache(maxsize=8192)(lambda text: min(dictionary.sounds(text)))
        self._term = lru_cache(maxsize=8192)(self._find_term)

    def words(self, text: str) -> tuple[str, ...]:
        return tuple(self.dictionary.words(plain(text)))

    def outlook(self, words: tuple[str, ...], unfinished: bool) -> float | None:
        """The best bonus in sight for a transcript that begins so; None if it must be chatter."""
        whole = self.parse(words[:-1] if unfinished else words)
        hopes = []
        if not self._is_chatter(whole):
            hopes = [self.parse(words).bonus, self._go_on(whole) if unfinished else whole.bonus]
        for start in range(max(0, len(words) - self._span), len(words)):
            begun = fold(" ".join(words[start:])) + ("" if unfinished else " ")
            ahead = self._ahead.get(begun)
            if ahead is not None and not self._is_chatter(before := self.parse(words[:start])):
                hopes.append(self._go_on(before) + ahead)
        if self.expected.sentences:
            ahead = self._ahead.get(fold(words[-1]), 0.0) if unfinished else 0.0
            hopes.append(self._as_a_sentence(whole).bonus + self._weights.in_a_sentence * ahead)
        return max(hopes, default=None)

    def begins_a_term(self, letters: str) -> bool:
        return fold(letters) in self._ahead

    def verdict(self, words: tuple[str, ...]) -> Parse:
        """Tell what a whole transcript says. Chatter says nothing, unless sentences are wanted."""
        parse = self.parse(words)
        if len(parse.terms) == parse.unlisted == 1 and len(parse.terms[0].text) == 1:
            return Parse(self.chatter)
        wordy = len(parse.terms) > 1 and parse.bonus < self._as_a_sentence(parse).bonus
        if self.expected.sentences and (self._is_chatter(parse) or (wordy and parse.unlisted)):
            return self._as_a_sentence(parse)
        return Parse(self.chatter) if self._is_chatter(parse) else parse

    def written(self, words: tuple[str, ...]) -> str:
        """Write a transcript as a model would, with its hyphens and apostrophes."""
        return self.text(words, as_heard=True)

    def text(self, words: tuple[str, ...], *, as_heard: bool = False) -> str:
        """Write the whole transcript, its small words included, with its terms well spelt.

        In a sentence, a real word stays as it was heard: "ma" is not the mast of a card.
        """
        parse, pieces = self.parse(words), list(words)
        literal = as_heard or self.verdict(words).sentence
        for term in reversed(parse.terms):
            heard = words[term.start : term.end]
            alike = fold(" ".join(heard)) == fold(" ".join(self.words(term.text)))
            real = as_heard or all(word in self.dictionary or "'" in word for word in heard)
            if alike or not (literal and real):
                pieces[term.start : term.end] = [term.text]
        return " ".join(pieces).replace("' ", "'")

    def _as_a_sentence(self, parse: Parse) -> Parse:
        """Count only what helps listed words, or what bars a word."""
        listed = {term.text: term.bonus for term in parse.terms if term.listed}
        odd = [t.bonus for t in parse.terms if not t.listed and t.bonus <= self._weights.unknown]
        bonus = self.chatter + self._weights.in_a_sentence * (sum(listed.values()) + sum(odd))
        return Parse(bonus, parse.terms, sentence=True)

    def compound(self, text: str) -> tuple[str, ...] | None:
        """The words with a last hyphen kept, if it joins two nouns as in "poisson-clown"."""
        *before, last = self.dictionary.words(text.lower()) or [""]
        parts = last.split("-")
        if len(parts) != 2 or last in self.dictionary or not self.expected.any_word:
            return None
        nouns = all(map(self.dictionary.is_name_of_something, parts))
        fit = nouns and not any(map(self.dictionary.is_offensive, parts))
        return (*self.words(" ".join(before)), last) if fit else None

    def _is_chatter(self, parse: Parse) -> bool:
        return (
            len(parse.terms) > self.expected.most_terms
            or parse.unlisted > self.expected.most_unlisted
            or (parse.unlisted > 1 and any(term.stray for term in parse.terms))
        )

    def unlinked(self, words: tuple[str, ...]) -> list[tuple[str, ...]]:
        """The words, and another way if the last is no word but for a liaison: "une notarie"."""
        link = self.dictionary.liaisons.get(words[-2]) if len(words) > 1 else None
        if not link or words[-1] in self.dictionary or self.sound(words[-1])[:1] != link:
            return [words]
        said = self.dictionary.said(self.sound(words[-1])[1:])
        return [words, (*words[:-1], said[0])] if said else [words]

    def _add(self, phrase: str, probability: float) -> None:
        words = self.words(phrase)
        if not words:
            return
        believed = self.dictionary.per_million(phrase) + 0.1
        if len(words) > 1 and phrase not in self.dictionary:
            # People prefer the short wording, and the model is already fond of set phrases.
            whole = [word for word in words if word not in self.dictionary.elisions]
            believed += min(map(self.dictionary.per_million, whole), default=0) / 5
            probability /= len(words) ** 2
        gain = self._weights.rarity * math.log(probability * 1e6 / believed)
        term = Term(phrase, max(0.0, self._weights.listed + gain), listed=True)
        key = fold(" ".join(words))
        sounds = self.dictionary.sounds(phrase)
        joined = key.replace(" ", "") if "-" in phrase else key  # "sweatshirt"
        for table, keys in ((self._spelt, {key, joined}), (self.sounded, sounds)):
            for entry in keys:
                if entry not in table or table[entry].bonus < term.bonus:
                    table[entry] = term
        for end in range(1, len(key) + 1):
            ahead = term.bonus + self._weights.letter * min(len(key) - end, 5)
            self._ahead[key[:end]] = max(ahead, self._ahead.get(key[:end], 0.0))

    def _parse(self, words: tuple[str, ...]) -> Parse:
        """The best way to cut the words into terms and fillers."""
        if not words:
            return Parse()
        options = []
        for start in range(max(0, len(words) - self._span), len(words)):
            before = self.parse(words[:start])
            if term := self._term(words[start:]):
                term = term._replace(start=start, end=len(words))
                again = any(term.text == earlier.text for earlier in before.terms)
                bonus = self._weights.again if again else term.bonus
                options.append(Parse(self._go_on(before) + bonus, (*before.terms, term)))
        if not options or words[-1] in self.dictionary.fillers:
            before = self.parse(words[:-1])
            options.append(Parse(before.bonus + self._weights.filler, before.terms))
        return max(options, key=lambda parse: parse.bonus)

    def _go_on(self, before: Parse) -> float:
        return before.bonus + (self._weights.further if before.terms else 0.0)

    def _find_term(self, words: tuple[str, ...]) -> Term | None:
        text, weights, dictionary = " ".join(words), self._weights, self.dictionary
        if dictionary.fillers.issuperset(words):
            return None
        known = text in dictionary
        term = self._spelt.get(fold(text))
        if term and (not known or plain(term.text) == text or term.text not in dictionary):
            return term
        sounds = sorted(dictionary.sounds(text))
        alike = [self.sounded[sound] for sound in sounds if sound in self.sounded]
        if alike:
            best = max(alike, key=lambda term: term.bonus)
            cost = weights.respelt * len(words)
            if known:
                # A common homophone was likely to the model already: it is owed less.
                ours = dictionary.per_million(best.text) + 0.1
                theirs = dictionary.per_million(text) + 0.1
                cost -= weights.rarity * max(0.0, math.log(theirs / ours)) * 0.5
            return best._replace(bonus=max(0.0, best.bonus + cost))
        if known:
            return self._unlisted(text)
        if len(words) > 1:
            return None
        if "-" in text:
            return Term(text, weights.compound)
        guesses = [Term(text, _NEVER if dictionary.is_offensive(text) else weights.unknown)]
        if said := dictionary.said(sounds[0]):
            word = self._unlisted(said[0])
            guesses.append(word._replace(bonus=word.bonus + weights.respelt))
        elif len(sounds[0]) > 3:
            near = process.extractOne(
                sounds[0], self._sounds, scorer=Levenshtein.distance, score_cutoff=1
            )
            if near:
                term = self.sounded[near[0]]
                guesses.append(term._replace(bonus=term.bonus + weights.misspelt + weights.unknown))
        return max(guesses, key=lambda term: term.bonus)

    def _unlisted(self, word: str) -> Term:
        written = self.dictionary.spelling(word) or word
        if self.dictionary.is_offensive(word):
            return Term(written, _NEVER)
        if not self.dictionary.is_name_of_something(word):
            return Term(written, self._weights.not_a_name, stray=True)
        per_million = max(self.dictionary.per_million(word), 1.0)
        return Term(written, self._weights.open_rarity * math.log(50 / per_million))
