"""Cuts a text into tokens, and marks those that are names, numbers, games or words in play."""

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, field
from functools import cache, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import Levenshtein
from spacy.attrs import NORM
from spacy.matcher import PhraseMatcher
from spacy.tokenizer import Tokenizer
from spacy.tokens import Doc
from spacy.vocab import Vocab

from voicegm.dialogue.understanding.situation import InPlay
from voicegm.language import data, dictionary, things
from voicegm.language.first_names import is_a_title, is_first_name
from voicegm.language.sounds import squeeze
from voicegm.language.spelling import fold, plain, split

_NO_LETTER = re.compile(r"[\W_]+")
_PHRASES = ("game_", "variant_", "bots_", "side_", "who_")
_LONGEST_NAME = 4  # tokens
_SHORTEST_SOUND = 4  # sounds of a name that may be written as several words, or with a slip


@dataclass(slots=True)
class Token:
    text: str  # as it was written
    start: int  # its place in the text, in characters
    end: int
    before: str = ""  # the punctuation on each side, with no spaces
    after: str = ""
    player: str | None = None  # the seated player whose name it is, or sounds like
    only_a_name: bool = False  # it cannot be a word as well
    number: int | None = None
    phrase: str = ""  # "game:linq", "variant:coop" or "bots:2", over all its tokens
    thing: int = 0  # how many tokens from here on make one thing: "canne à pêche"
    in_play: str = ""  # "last" for a word just ruled on, "given" for a LINQ word, or "card"
    sounds_like: str = ""  # the word of a card that it is a homophone of
    first_name: str = ""  # "name", or "title" for one such as Mamie

    @property
    def key(self) -> str:
        return fold(self.text)


@dataclass
class _Names:
    spelt: dict[str, str] = field(default_factory=dict)
    sounded: dict[str, str] = field(default_factory=dict)


class Marker:
    """One serves each language."""

    def __init__(self, lang: str) -> None:
        self.dictionary = dictionary.load(lang)
        # spaCy's own French tokenizer takes seconds to build, for exceptions that speech lacks.
        self._tokenizer = Tokenizer(
            vocab := Vocab(lex_attr_getters={NORM: fold}),
            prefix_search=re.compile(r"^[\W_]+").search,
            suffix_search=re.compile(r"[\W_]+$").search,
            infix_finditer=_NO_LETTER.finditer,
        )
        words = _wordings(lang)
        self.phrases = {
            key.replace("_", ":", 1): ways
            for key, ways in words.items()
            if key.startswith(_PHRASES)
        }
        self.things = things.names(lang)
        self.numbers = {n: [str(n), *words[f"number_{n}"], *words[f"nth_{n}"]] for n in range(1, 7)}
        self._numbers = {self.sound(way): n for n, ways in self.numbers.items() for way in ways}
        games = (name for name in self.phrases if name.startswith("game:"))
        self._games = {self.sound(way): name for name in games for way in self.phrases[name][:2]}
        self._proper = set(data.read(f"{lang}/names")["single"].split())
        self._matcher = PhraseMatcher(vocab, attr="NORM")
        for label, phrases in (*self.phrases.items(), ("thing", self.things)):
            self._matcher.add(label, [self._words(phrase)[0] for phrase in phrases])
        self._names = lru_cache(maxsize=256)(self._index_names)
        self._sounds = lru_cache(maxsize=256)(
            lambda words: {self.sound(w): w for w in sorted(words)}
        )
        self._forms = lru_cache(maxsize=256)(self._index_words)

    @lru_cache(maxsize=65536)  # noqa: B019 (a marker lives as long as the program)
    def sound(self, word: str) -> str:
        return min(self.dictionary.sounds(word)).replace("dZ", "Z")  # Jack is said as Jacques too

    @lru_cache(maxsize=65536)  # noqa: B019
    def lemmas(self, word: str) -> frozenset[str]:
        return frozenset(map(fold, self.dictionary.lemmas(word)))

    def mark(self, text: str, in_play: InPlay) -> list[Token]:
        doc, tokens = self._words(text)
        for label, start, end in sorted(self._matcher(doc), key=lambda match: match[2] - match[1]):
            if (name := doc.vocab.strings[label]) == "thing":
                tokens[start].thing = max(tokens[start].thing, end - start)
            else:
                for token in tokens[start:end]:
                    token.phrase = name
        for i, token in enumerate(tokens):
            token.thing = token.thing or self._compound(tokens[i : i + 4])
            token.number = self._numbers.get(self.sound(token.text))
            token.phrase = token.phrase or self._game(token.text)
            if is_a_title(token.text, self.dictionary.lang):
                token.first_name = "title"
            elif is_first_name(token.text, self.dictionary.lang):
                token.first_name = "name"
        tokens = self._with_players(tokens, text, self._names(in_play.players))
        kinds = (("card", in_play.cards), ("given", in_play.given), ("last", in_play.last))
        for kind, words in kinds:
            for token in tokens if words else ():
                if not self._forms(words).isdisjoint(self.lemmas(token.text)):
                    token.in_play = kind
        for token in tokens if in_play.cards else ():
            if not token.in_play and len(token.text) > 2:
                token.sounds_like = self._sounds(in_play.cards).get(self.sound(token.text), "")
        return tokens

    def _words(self, text: str) -> tuple[Doc, list[Token]]:
        """Give the words as spaCy's matcher takes them, and as our tokens."""
        found = [piece for piece in self._tokenizer(text) if not _NO_LETTER.fullmatch(piece.text)]
        tokens = [Token(piece.text, piece.idx, piece.idx + len(piece)) for piece in found]
        for i, token in enumerate(tokens):
            start = tokens[i - 1].end if i else 0
            end = tokens[i + 1].start if i + 1 < len(tokens) else len(text)
            token.before = text[start : token.start].strip().replace("’", "'")
            token.after = text[token.end : end].strip().replace("’", "'")
        return Doc(self._tokenizer.vocab, [token.text for token in tokens]), tokens

    def is_a_noun(self, word: str) -> bool:
        return self.dictionary.part_of_speech(word) == "noun"

    def is_common(self, word: str) -> bool:
        """Tell whether a word is an ordinary one, which owes its capital to the sentence."""
        return word in self.dictionary and word not in self._proper

    def _game(self, word: str) -> str:
        """Find the game whose name an unknown word sounds like: "Inissio"."""
        if word in self.dictionary:
            return ""
        near = process.extractOne(
            self.sound(word), list(self._games), scorer=Levenshtein.distance, score_cutoff=1
        )
        return (
            self._games[near[0]] if near and len(near[0]) - near[1] >= _SHORTEST_SOUND - 1 else ""
        )

    def _compound(self, tokens: list[Token]) -> int:
        """Count the tokens of a dictionary word that opens with these: "arc en ciel"."""
        for length in range(len(tokens), 1, -1):
            if not any("," in token.after for token in tokens[: length - 1]):
                words = " ".join(token.text for token in tokens[:length])
                if self.compound_spelling(words):
                    return length
        return 0

    @lru_cache(maxsize=65536)  # noqa: B019
    def compound_spelling(self, words: str) -> str | None:
        """Spell some words as the one noun that they make: "porte clé" is "porte-clés"."""
        for form in (words, f"{words}s", words.removesuffix("s")):
            if form in self.dictionary and self.dictionary.is_name_of_something(form):
                return self.dictionary.spelling(form)
        return None

    def _with_players(self, tokens: list[Token], text: str, names: _Names) -> list[Token]:
        """Mark each player's name, as one token however many words it was written in."""
        marked, start = [], 0
        while start < len(tokens):
            token, length = tokens[start], 1
            for size in range(min(_LONGEST_NAME, len(tokens) - start), 0, -1):
                span = tokens[start : start + size]
                if player := self._player(span, names):
                    token.player, length = player, size
                    token.text, token.end = text[token.start : span[-1].end], span[-1].end
                    token.after = span[-1].after
                    token.only_a_name = size > 1 or not self._is_a_word(token.text)
                    break
            marked.append(token)
            start += length
        return marked

    def _player(self, span: list[Token], names: _Names) -> str | None:
        if player := names.spelt.get(" ".join(token.key for token in span)):
            return player
        if any("," in token.after for token in span[:-1]):
            return None
        sound = squeeze("".join(map(self._sound_of, span)))
        if len(span) > 1 or span[0].key in self.dictionary.fillers:
            return names.sounded.get(sound) if len(sound) >= _SHORTEST_SOUND else None
        if sound in names.sounded:
            return names.sounded[sound]
        token = span[0]
        if len(sound) < _SHORTEST_SOUND or token.first_name or token.text in self.dictionary:
            return None
        near = process.extract(
            sound, list(names.sounded), scorer=Levenshtein.distance, score_cutoff=1
        )
        return names.sounded[near[0][0]] if len(near) == 1 else None

    def _sound_of(self, token: Token) -> str:
        if token.after == "'" and len(token.text) <= 2:  # an elided word is its consonant
            return self.sound(f"{token.text}e")[:1]
        return self.sound(token.text)

    def _is_a_word(self, text: str) -> bool:
        return self.dictionary.per_million(text) > 0.5

    def _index_names(self, players: tuple[str, ...]) -> _Names:
        """List the ways to call each player. Mamie Zoé is also Mamie, if nobody else is."""
        parts = {player: split(plain(player).replace("'", " ")) for player in players}
        shared = Counter(fold(part) for each in parts.values() for part in set(each))
        ways = [
            (part, player)
            for player, each in parts.items()
            for part in each
            if shared[fold(part)] == 1 and len(part) > 2 and part not in self.dictionary.fillers
        ]
        names = _Names()
        for way, player in (*ways, *((" ".join(each), player) for player, each in parts.items())):
            names.spelt[fold(way)] = player
            names.sounded[self.sound(way)] = player
        return names

    def _index_words(self, words: Collection[str]) -> frozenset[str]:
        heads = (head for word in words for head in split(plain(word))[:1])
        return frozenset(lemma for word in (*words, *heads) for lemma in self.lemmas(word))


def _wordings(lang: str) -> dict[str, list[str]]:
    """Gather the wordings of all the phrase files. A game's name gets the key game_NAME."""
    words: dict[str, str] = {}
    for name in data.names_in(f"{lang}/phrases"):
        file = data.read(f"{lang}/phrases/{name}")
        own = file.get("set-up", {}).get("words", {})
        words |= file.get("words", {}) | {
            f"game_{name}" if key == name else key: own[key] for key in own
        }
    return {key: [way.strip() for way in ways.split("|")] for key, ways in words.items()}


@cache
def marker(lang: str) -> Marker:
    return Marker(lang)
