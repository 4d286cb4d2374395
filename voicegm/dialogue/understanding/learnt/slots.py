"""Picks the words that fill an intent's slots, from how the network tags each token."""

import math
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from voicegm.dialogue.actions import ME
from voicegm.dialogue.understanding.marks import Marker, Token
from voicegm.games.linq.state import SPARE
from voicegm.language import things
from voicegm.language.first_names import stands_alone
from voicegm.language.spelling import letter, plain

_SURE, _LIKELY, _TAGGED, _POSSIBLE = 0.7, 0.5, 0.35, 0.03
_ON_A_CARD, _SAME_LETTER = 0.7, 1.0  # in log-odds, for the words of a claim


class Name(NamedTuple):
    text: str
    known: bool  # it is on a list of first names or of family titles


class Slots:
    def __init__(
        self, text: str, tokens: list[Token], tags: Mapping[str, Sequence[float]], marker: Marker
    ) -> None:
        self._text, self.tokens, self._tags, self._marker = text, tokens, tags, marker
        self._lang = marker.dictionary.lang

    def word(self, least: float = 0.15) -> str | None:
        """Give the one word that is played. If it is several, the judges will say so."""
        fillers = self._marker.dictionary.fillers
        fitting = [p for p in self._ranked("word", least) if self.tokens[p].key not in fillers]
        if not fitting:
            return None
        start = fitting[0]
        while start and self._chance("more", start) > self._chance("word", start):
            start -= 1
        end = start + max(1, self.tokens[start].thing)
        while end < len(self.tokens) and self._goes_on(end):
            end += 1
        repeated = len({token.key for token in self.tokens[start:end]}) == 1
        return self._written(start, start + 1 if repeated else end)

    def card_words(self) -> list[str]:
        return [token.text for token in self.tokens if token.in_play == "card"]

    def claim(self, count: int, deck: Collection[str]) -> tuple[str, ...]:
        """Give the `count` words of a claim, or fewer if it holds no more."""
        fitting: dict[frozenset[str], int] = {}
        for place in self._ranked("word", _POSSIBLE):
            if self._may_be_claimed(place):
                fitting.setdefault(self._marker.lemmas(self.tokens[place].text), place)
        sets = [
            places
            for places in combinations(sorted(fitting.values()), count)
            if all(
                b >= a + self._length(a, b, count, fitting.values()) for a, b in pairwise(places)
            )
        ]
        if not sets:
            places = tuple(p for p in fitting.values() if self._chance("word", p) > _LIKELY)[:1]
        else:
            places = max(sets, key=self._merit)
        ends = (*places[1:], len(self.tokens))
        return tuple(self._thing(a, b, deck) for a, b in zip(places, ends, strict=False))

    def author(self) -> str | None:
        named = (self.tokens[place].player for place in self._ranked("by", 0.35))
        return next(filter(None, named), None)

    def players(
        self, count: int | None = None, given: Mapping[str, str] | None = None
    ) -> tuple[str, ...]:
        """Give the players that the intent bears on: the likeliest `count`, or all likely ones."""
        places: dict[str, int] = {}
        for place in self._ranked("who", _POSSIBLE if count else _LIKELY):
            if player := self._player(place, given or {}):
                places.setdefault(player, place)
        if count and len(places) < count:  # the tags missed one, but there is nobody else
            anyone = {self._player(p, given or {}): p for p in range(len(self.tokens))}
            named = {player: place for player, place in anyone.items() if player}
            places = named if len(named) == count else places
        return tuple(sorted(list(places)[:count], key=places.__getitem__))

    def spies_and_finders(self, joint: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Give the players of a report. Two with the `joint` between them are alike."""
        named = [(p, player) for p in range(len(self.tokens)) if (player := self._player(p, {}))]
        spies, finders = [], []
        while named:
            group = [named.pop(0)]
            place = group[0][0]
            if named and named[0][0] == place + 2 and self.tokens[place + 1].key == joint:
                group.append(named.pop(0))
            if any(self._chance("finder", p) > _SURE for p, _ in group):
                finders += [player for _, player in group]
                continue
            finders += [player for p, player in group if self._chance("finder", p) > _LIKELY]
            spies += [player for p, player in group if self._chance("spy", p) > _TAGGED]
        spies = [*dict.fromkeys(spies)][:2]
        return tuple(spies), tuple(
            p for p in dict.fromkeys(finders) if len(spies) < 2 or p not in spies
        )

    def cue(self, *tags: str) -> str | None:
        """Give the one of these tags that the line bears most, if it bears any."""
        borne = (tag for tag in tags if self._ranked(tag, _LIKELY))
        return max(borne, key=lambda tag: sum(self._tags[tag]), default=None)

    def span(self, tag: str) -> str | None:
        """Give the text from the first to the last word that bears this tag."""
        places = sorted(self._ranked(tag, _TAGGED))
        if not places:
            return None
        return self._text[self.tokens[places[0]].start : self.tokens[places[-1]].end]

    def names(self) -> list[Name]:
        """Give the people who are named as newcomers: "Tonton Michel" is one."""
        found, place = [], 0
        while place < len(self.tokens):
            token, end = self.tokens[place], place + 1
            odds = self._chance("new", place) + self._chance("more", place)
            likely = token.first_name or (place and token.text.istitle())
            if odds > (0.2 if likely else _LIKELY) and not token.phrase:
                while end < len(self.tokens) and self._name_goes_on(place, end):
                    end += 1
                parts = self.tokens[place:end]
                text = self._text[self._with_particle(place).start : parts[-1].end]
                known = any(part.first_name or part.player for part in parts)
                found.append(
                    Name(token.player or (text if text[0].isupper() else text.title()), known)
                )
            place = end
        return list(dict.fromkeys(found))

    def piles(self) -> tuple[int, ...]:
        numbers = (self.tokens[place].number for place in sorted(self._ranked("pile", 0.4)))
        return tuple(dict.fromkeys(filter(None, numbers)))

    def sides(self) -> set[str]:
        """Give the places by which a pile is pointed at: left, right, top and so on."""
        kinds = (self.tokens[place].phrase.partition(":") for place in self._ranked("pile", 0.2))
        return {side for kind, _, side in kinds if kind == "side" and side != "other"}

    def game(self) -> str | None:
        """Give the name of the wanted game, or "other"."""
        ranked = self._ranked("game", 0.3)
        if named := [place for place in ranked if self._kind(place) == "game"]:
            return self.tokens[named[0]].phrase.partition(":")[2]
        return "other" if ranked or self._says_other() or self.mentioned_games() else None

    def _says_other(self) -> bool:
        """Tell whether the line speaks of "the other" game."""
        return any(token.phrase == "side:other" for token in self.tokens)

    def mentioned_games(self) -> set[str]:
        return {t.phrase.removeprefix("game:") for t in self.tokens if t.phrase.startswith("game:")}

    def variants(self, known: Collection[str]) -> tuple[str, ...]:
        """Give the wanted variants, whether they were named or described."""
        found, named = [], any(token.phrase.startswith("variant:") for token in self.tokens)
        for place, token in enumerate(self.tokens):
            described = max(known, key=lambda name: self._chance(name, place), default="")
            wanted = self._chance("variant", place) + self._chance(described, place)
            if self._kind(place) == "variant" and wanted > 0.35:
                found.append(token.phrase.partition(":")[2])
            elif self._chance(described, place) > (0.85 if named else _LIKELY):
                found.append(described)
        return tuple(name for name in dict.fromkeys(found) if name in known)

    def best_variant(self, known: Collection[str]) -> tuple[str, ...]:
        """Give the variant that the line comes nearest to describing."""
        places = range(len(self.tokens))
        totals = {name: sum(self._chance(name, place) for place in places) for name in known}
        best = max(totals, key=totals.__getitem__, default="")
        return (best,) if best and totals[best] > 0.2 else ()

    def bots(self) -> int:
        counts = (
            self.tokens[p].phrase for p in self._ranked("bots", 0.3) if self._kind(p) == "bots"
        )
        return max((int(phrase.partition(":")[2]) for phrase in counts), default=0)

    def letter(self) -> tuple[str, ...]:
        keys = (self.tokens[place].key for place in self._ranked("letter", 0.3))
        letters = (self._marker.dictionary.letters.get(key, key) for key in keys)
        return tuple(each for each in letters if len(each) == 1)[:1]

    def _chance(self, tag: str, place: int) -> float:
        return self._tags[tag][place] if tag in self._tags else 0.0

    def _kind(self, place: int) -> str:
        return self.tokens[place].phrase.partition(":")[0]

    def _ranked(self, tag: str, least: float) -> list[int]:
        places = (p for p in range(len(self.tokens)) if self._chance(tag, p) >= least)
        return sorted(places, key=lambda place: -self._chance(tag, place))

    def _with_particle(self, place: int) -> Token:
        """Give the token that a name starts at: the capitalised article of "Le Goff"."""
        token, before = self.tokens[place], self.tokens[max(0, place - 1)]
        article = before.text.istitle() and before.key in self._marker.dictionary.articles
        return before if article and not (token.before or token.first_name) else token

    def _name_goes_on(self, start: int, place: int) -> bool:
        """Two first names are one person after "Tonton", or when commas part a list of names."""
        first, token = self.tokens[start], self.tokens[place]
        if not (first.first_name and token.first_name) or token.before:
            return self._goes_on(place)
        if place > start + 1 or token.first_name == "title" or stands_alone(first.text, self._lang):
            return False
        third = any(t.first_name and not t.before for t in self.tokens[place + 1 : place + 2])
        listed = any(
            a.first_name and b.first_name and b.before == "," for a, b in pairwise(self.tokens)
        )
        return first.first_name == "title" or (listed and not third)

    def _goes_on(self, place: int) -> bool:
        token = self.tokens[place]
        if token.before == "-" and self._text[token.start - 2 : token.start].strip() != "-":
            return bool(token.first_name) or self._marker.is_a_noun(token.text)
        return self._chance("more", place) > _LIKELY and "," not in token.before

    def _written(self, start: int, end: int) -> str:
        text = self._text[self.tokens[start].start : self.tokens[end - 1].end]
        words = " ".join(token.text for token in self.tokens[start:end])
        if end - start > 1:
            return self._marker.compound_spelling(words.lower()) or text
        opens = start == 0 or self.tokens[start].before in (".", "!", "?", "…")
        return text.lower() if opens and text.istitle() and self._marker.is_common(text) else text

    def _may_be_claimed(self, place: int) -> bool:
        token = self.tokens[place]
        if token.only_a_name or token.key in self._marker.dictionary.fillers or len(token.key) < 2:
            return False
        if token.player and self._chance("by", place) > self._chance("word", place):
            return False
        return bool(token.in_play or token.sounds_like) or self._chance("word", place) > 0.15

    def _length(self, place: int, following: int, count: int, fitting: Collection[int]) -> int:
        """Count the tokens that a word takes. Two nouns stay apart if the claim needs both."""
        length = max(1, self.tokens[place].thing)
        return 1 if length == 2 and len(fitting) == count and following == place + 1 else length

    def _merit(self, places: tuple[int, ...]) -> float:
        tokens = [self.tokens[place] for place in places]
        merit = sum(math.log(self._chance("word", place)) for place in places)
        merit += _ON_A_CARD * sum(bool(token.in_play) for token in tokens)
        return merit + _SAME_LETTER * (len({letter(token.text) for token in tokens}) == 1)

    def _thing(self, start: int, limit: int, deck: Collection[str]) -> str:
        """Give a thing's whole name, unless its first word is what the cards know it by."""
        token, end = self.tokens[start], start + max(1, self.tokens[start].thing)
        while end < limit and self.tokens[end].before == "-" and self._goes_on(end):
            end += 1
        if end > limit or end == start + 1:
            misspelt = token.sounds_like and not self._marker.is_a_noun(token.text)
            return token.sounds_like if misspelt else self._written(start, start + 1)
        whole, lang = self._written(start, end), self._lang
        by_its_head = (
            token.in_play
            and plain(whole) not in deck
            and not things.is_unlike_its_head(whole, lang)
        )
        return self._written(start, start + 1) if by_its_head and " " in whole else whole

    def _player(self, place: int, given: Mapping[str, str]) -> str | None:
        token = self.tokens[place]
        if token.player:
            return token.player
        if token.phrase in ("who:me", "who:spare"):
            return ME if token.phrase == "who:me" else SPARE
        lemmas = self._marker.lemmas(token.text)
        said_it = (player for word, player in given.items() if self._marker.lemmas(word) & lemmas)
        return next(said_it, None)
