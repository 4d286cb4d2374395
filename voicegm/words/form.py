"""The judges that look only at a word's form: one word, letter, repeat."""

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import fold, letter, plain, split
from voicegm.words import well_known
from voicegm.words.verdict import Verdict, verdict


class Form:
    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self.proper_nouns = well_known.names(dictionary.lang)
        self._first_names = data.first_names(dictionary.lang)
        self._proper = {fold(name): name for name in self.proper_nouns}
        self._proper |= {fold(" ".join(split(name))): name for name in self.proper_nouns}  # AC/DC

    def bare(self, text: str) -> str:
        """Strip a text of punctuation and leading articles, and give a compound its hyphens."""
        words = self.dictionary.words(text)
        while len(words) > 1:
            joined = " ".join(words).replace("' ", "'")
            if whole := self._proper.get(fold(joined)) or self.dictionary.spelling(joined):
                return whole
            if plain(words[0]) not in self.dictionary.articles:
                return joined
            words = words[1:]
        return "".join(words)

    def is_proper(self, word: str) -> bool:
        return self._proper.get(fold(word)) == word

    def one_word(self, text: str) -> Verdict:
        word = self.bare(text)
        if not word:
            return verdict("no", "no_word")
        if " " not in word:
            return verdict("yes", "one_word", word=word)
        if fold(word) in self._proper:
            return verdict("yes", "proper_noun", word=word)
        parts = word.split()
        capitals = parts[0].istitle() and parts[-1].istitle()
        named = parts[0] in self._first_names or not all(part in self.dictionary for part in parts)
        if capitals and named:
            return verdict("unsure", "maybe_proper_noun", word=word)
        return verdict("no", "several_words", word=word)

    def letter(self, first: str, second: str, position: int = 0) -> Verdict:
        one, other = (letter(self.bare(word), position) for word in (first, second))
        if not (one and other):
            return verdict("no", "no_word")
        if one == other:
            return verdict("yes", "same_letter", letter=one.upper())
        return verdict("no", "other_letter", one=one.upper(), other=other.upper())

    def repeat(self, first: str, second: str) -> Verdict:
        first, second = self.bare(first), self.bare(second)
        if self.dictionary.lemmas(first) & self.dictionary.lemmas(second):
            return verdict("yes", "same_word", word=second, earlier=first)
        return verdict("no", "other_word", word=second, earlier=first)
