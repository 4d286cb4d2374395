"""Finding a LINQ word for a password, within the rules."""

from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from voicegm.bots.associations import Associations
from voicegm.dialogue.linq.chiefs import Chief
from voicegm.language.spelling import fold, plain
from voicegm.words.judges import Judges

_BLATANT = 2  # the first clues of a list, which give the password away
_EVERYDAY = 1.0  # per million
_FEWEST = 40  # everyday words in a theme, below which its rare ones are used too
_CHOICE = 2  # among the nearest words, when the list has none to offer
_PRETEXTS = 6  # passwords that a word might be hinting at
_APART = 0.5  # how much a bot shuns its own earlier word, beside seeking the one that it answers


class Aim(NamedTuple):
    """How a clue is meant. A word is "" where there is none."""

    plainly: bool = False
    answering: str = ""  # another player's word
    own: str = ""  # the earlier word of the bot itself


class Clues:
    """It keeps nothing about a password, which would make the second spy quick to answer."""

    def __init__(self, judges: Judges, lists: Associations) -> None:
        self._judges, self._associations = judges, lists
        self.closeness = lists.closeness
        self.passwords = tuple(lists.clues)
        words = (word for p in self.passwords for word in (p, *lists.clues[p], *lists.oblique[p]))
        self._rankings = {"": lists.ranking([*dict.fromkeys(words)])}  # by theme

    def choose(
        self,
        password: str,
        chief: Chief | None,
        taken: Collection[str],
        chance: Random,
        aim: Aim,
    ) -> str | None:
        """Choose a clue, or None if the rules and the words `taken` leave none that it knows."""
        avoided = {*map(fold, taken)}

        def allowed(words: Iterable[str], doubts: bool = False) -> Iterator[str]:
            fitting = ("yes", "unsure") if doubts else ("yes",)
            return (
                word
                for word in words
                if fold(word) not in avoided
                and (chief is None or chief.allows(word, self._judges) in fitting)
                and self._judges.one_word(word).answer == "yes"
                and self._judges.family(password, word).answer == "no"
            )

        self.prepare(chief)
        nearest = self._rankings[chief.theme if chief else ""](password)  # needed or not
        listed = self._associations.clues.get(password, ())
        oblique, frank = self._associations.oblique.get(password, ()), listed[_BLATANT:]
        options = (
            [*allowed(frank if aim.plainly else oblique)]
            or [*allowed((*oblique, *frank))]
            or [*allowed(p for p in self._leading_to(password) if p not in listed)]
            or [*allowed(listed[:_BLATANT])]
            or [*islice(allowed(nearest), _CHOICE)]
            or [*islice(allowed(self._rankings[""](password), doubts=True), _CHOICE)]
        )
        chance.shuffle(options)
        # Words that follow from its own earlier one would spell the password out between them.
        options.sort(
            key=lambda word: (
                _APART * self.closeness(word, aim.own) - self.closeness(word, aim.answering)
            )
        )
        return options[0] if options else None

    def suggested_by(self, word: str) -> list[str]:
        """List the passwords that someone who says this word may have."""
        likely = self._leading_to(word) or self.passwords
        scored = [(self.closeness(password, word), password) for password in likely]
        best = sorted(scored, reverse=True)[:_PRETEXTS]
        return [password for score, password in best if score > 0 and fold(password) != fold(word)]

    def _leading_to(self, word: str) -> list[str]:
        near = self._associations.around(word)
        return [password for password in self.passwords if plain(password) in near]

    def oddity(self, word: str) -> float:
        """Rate how far-fetched a word sounds, from 0 for the commonest to 1."""
        return 1 / (1 + self._judges.dictionary.per_million(word))

    def is_forbidden(self, password: str, word: str) -> bool:
        return self._judges.family(password, word).answer == "yes"

    def prepare(self, chief: Chief | None) -> None:
        """Do the slow work as a round opens, so that no word's delay depends on a password."""
        if chief and chief.theme not in self._rankings:
            known, listed = self._judges.dictionary, self._judges.themes(chief.theme).words["fits"]
            fits = [word for word in listed if not known.is_offensive(word)]
            everyday = [word for word in fits if known.per_million(word) >= _EVERYDAY]
            words = everyday if len(everyday) >= _FEWEST else fits
            self._rankings[chief.theme] = self._associations.ranking(words)
