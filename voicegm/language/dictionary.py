"""The words of a language: how common they are, their lemmas and their sounds."""

import heapq
import re
from functools import cache, lru_cache

from voicegm.language import data, index
from voicegm.language.sounds import SoundRules, squeeze
from voicegm.language.sources import Row
from voicegm.language.spelling import fold, plain, split


class Dictionary:
    def __init__(self, lang: str) -> None:
        self.lang = lang
        facts = data.read(f"{lang}/language")
        self.articles = frozenset(facts["articles"].split())
        self.fillers = self.articles | frozenset(facts["fillers"].split())
        self.article_kinds: dict[str, str] = facts["article_kinds"]
        self.elisions = tuple(facts["elisions"].split())
        self.liaisons: dict[str, str] = facts["liaisons"]
        self.prompt: str = facts["prompt"]
        spelled = facts["spelled"]
        self.spelling_prompt: str = spelled["prompt"]
        self.letters: dict[str, str] = spelled["names"]
        self.hesitations = frozenset(spelled["hesitations"].split())
        self.letters_alike = str.maketrans({c: g[0] for g in spelled["alike"].split() for c in g})
        self._offensive = frozenset(map(plain, data.read(f"{lang}/never")["words"].split()))
        self._affixes = frozenset(
            f"{facts['prefixes']} {facts['suffixes']} {facts['affixes']}".split()
        )
        self._rules = SoundRules(facts["sounds"], facts["vowels"])
        self._irregular: dict[str, str] = facts["irregular"]
        self._endings = [(re.compile(f"(?<=..){old}$"), new) for old, new in facts["endings"]]
        self._spellings = [(re.compile(old), new) for old, new in facts["spellings"]]
        self._index = index.load(facts["dictionary"])
        self._rows = lru_cache(maxsize=16384)(self._index.rows)

    def __contains__(self, word: str) -> bool:
        return plain(word) in self._index.packed

    def per_million(self, word: str) -> float:
        return self._frequency(plain(word))

    def is_name_of_something(self, word: str) -> bool:
        """Tell whether a word is a noun, an adjective or an infinitive, as clues and claims are."""
        return any(
            row.role == "noun" or (row.role == "verb" and row.word == row.lemma)
            for row in self._rows(plain(word))
        )

    def part_of_speech(self, word: str) -> str:
        """Tell what the word mostly is: noun (or adjective), infinitive, verb or other."""
        row = max(self._rows(plain(word)), key=lambda row: row.per_million, default=None)
        if row is None:
            return "noun"
        return "infinitive" if row.role == "verb" and row.word == row.lemma else row.role

    def is_offensive(self, word: str) -> bool:
        key = plain(word)
        forms = {key, key.removesuffix("s"), *(r.lemma for r in self._rows(key))}
        return not forms.isdisjoint(self._offensive)

    def irregular_forms(self, word: str) -> list[str]:
        return [form for form, lemma in self._irregular.items() if lemma == plain(word)]

    def commonest(self, count: int) -> list[str]:
        entries = map(self._index.rows, self._index.packed)
        frequency = {rows[0].word: sum(r.per_million for r in rows) for rows in entries}
        return heapq.nlargest(count, frequency, key=frequency.__getitem__)

    def by_letters(self) -> dict[str, str]:
        """Map bare letters to the commonest word that has them."""
        words = {word: word for word in self._index.packed if word.isascii()}
        for bare, word in self._index.unaccented.items():
            if bare not in words or self._frequency(word) > self._frequency(bare):
                words[bare] = word
        return {key.replace(" ", "").replace("'", ""): word for key, word in words.items()}

    def spelling(self, word: str) -> str | None:
        """Give a word as it is written, with its hyphens and accents, or None if it is unknown."""
        rows = self._find(word)
        if not rows:
            return None
        written = rows[0].word
        for pattern, new in self._spellings:
            written = pattern.sub(new, written)
        return written

    def lemmas(self, word: str, *, verbs: bool = False) -> frozenset[str]:
        """Give a word and what it is a plural or feminine of, or with `verbs` a form of."""
        rows = self._find(word)
        key = plain(rows[0].word if rows else word)
        found = {key, self._irregular.get(key, key)}
        if rows and rows[0].lemma:
            found |= {plain(r.lemma) for r in rows if verbs or r.role != "verb"}
        else:
            guesses = {p.sub(new, key) for p, new in self._endings if p.search(key)}
            found |= {g for g in guesses if not rows or g in self._index.packed}
        return frozenset(found)

    def bases(self, word: str) -> set[str]:
        """Give the words that a word is derived from, where the source says so."""
        pieces = (re.split(r"[-_ ]", row.parts) for row in self._rows(plain(word)))
        return {
            piece
            for parts in pieces
            for piece in parts
            if piece not in self._affixes and len(piece) > 2 and self.is_name_of_something(piece)
        }

    def sounds(self, text: str) -> frozenset[str]:
        """Give the ways to say a word or a few, as keys that homophones share."""
        key = plain(text)
        if known := {row.sound for row in self._rows(key) if row.sound}:
            return frozenset(known)
        if " " not in key:
            return frozenset({self._rules(key)})
        return frozenset({squeeze("".join(min(self.sounds(part)) for part in key.split()))})

    def said(self, sound: str) -> list[str]:
        """List the nouns, adjectives and infinitives that have this sound, the commonest first."""
        words = self._index.by_sound.get(sound, "").splitlines()
        return sorted(words, key=self.per_million, reverse=True)

    def all_sounds(self) -> list[str]:
        """List the sounds that `said` knows a word for."""
        return list(self._index.by_sound)

    def homophones(self, word: str) -> list[str]:
        found = (w for sound in sorted(self.sounds(word)) for w in self.said(sound))
        return [self.spelling(w) or w for w in dict.fromkeys(found) if w != plain(word)]

    def words(self, text: str) -> list[str]:
        """Cut a text into words, with an elided article apart: "l'aile" is "l'" and "aile"."""
        found = []
        for word in split(text):
            prefix = next((e for e in self.elisions if plain(word).startswith(e)), None)
            if prefix and word not in self:
                found += [prefix, word[len(prefix) :]]
            else:
                found.append(word)
        return found

    def _find(self, word: str) -> tuple[Row, ...]:
        key = plain(word)
        return self._rows(key) or self._rows(self._index.unaccented.get(fold(key), ""))

    def _frequency(self, key: str) -> float:
        return sum(row.per_million for row in self._rows(key))


@cache
def load(lang: str) -> Dictionary:
    return Dictionary(lang)
