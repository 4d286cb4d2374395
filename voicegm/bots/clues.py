"""Finding a LINQ word for a password, within the rules."""

from collections.abc import Collection, Iterator, Sequence
from functools import lru_cache
from itertools import islice
from random import Random

from voicegm.bots.associations import Associations
from voicegm.dialogue.linq.chiefs import Chief
from voicegm.language.spelling import fold, plain
from voicegm.words.judges import Judges

_BLATANT = 2  # the first clues of a list, which give the password away
_EVERYDAY = 1.0  # per million
_CHOICE = 2  # among the nearest words, when the list has none to offer
_PRETEXTS = 6  # passwords that a word might be hinting at


class Clues:
    """Each bot has its own, since a shared cache would make the second spy quick to answer."""

    def __init__(self, judges: Judges, lists: Associations) -> None:
        self._judges, self._associations = judges, lists
        self.closeness = lists.closeness
        self.passwords = tuple(lists.clues)
        listed = (word for password, clues in lists.clues.items() for word in (password, *clues))
        self._vocabulary = tuple(dict.fromkeys(listed))
        self._nearest = lru_cache(2)(self._rank)

    def choose(
        self, password: str, chief: Chief | None, taken: Collection[str], chance: Random
    ) -> str | None:
        """Choose a clue, or None if the rules and the words `taken` leave none that it knows."""
        avoided = {*map(fold, taken)}

        def allowed(words: Sequence[str], doubts: bool = False) -> Iterator[str]:
            fitting = ("yes", "unsure") if doubts else ("yes",)
            return (
                word
                for word in words
                if fold(word) not in avoided
                and (chief is None or chief.allows(word, self._judges) in fitting)
                and self._judges.one_word(word).answer == "yes"
                and self._judges.family(password, word).answer == "no"
            )

        listed, theme = self._associations.clues.get(password, ()), chief.theme if chief else ""
        options = (
            [*allowed(listed[_BLATANT:])]
            or [*allowed(listed[:_BLATANT])]
            or [*islice(allowed(self._nearest(password, theme)), _CHOICE)]
            or [*islice(allowed(self._nearest(password, theme), doubts=True), _CHOICE)]
        )
        return chance.choice(options) if options else None

    def suggested_by(self, word: str) -> list[str]:
        """List the passwords that someone who says this word may have."""
        near = self._associations.around(word)
        likely = [
            password for password in self.passwords if plain(password) in near
        ] or self.passwords
        scored = [(self.closeness(password, word), password) for password in likely]
        best = sorted(scored, reverse=True)[:_PRETEXTS]
        return [password for score, password in best if score > 0 and fold(password) != fold(word)]

    def is_forbidden(self, password: str, word: str) -> bool:
        return self._judges.family(password, word).answer == "yes"

    def _rank(self, password: str, theme: str) -> list[str]:
        words: Sequence[str] = self._vocabulary
        if theme:
            fits, known = self._judges.themes(theme).words["fits"], self._judges.dictionary
            fits = tuple(word for word in fits if not known.is_offensive(word))
            words = [*([w for w in fits if known.per_million(w) >= _EVERYDAY] or fits), *words]
        # Ties are broken without favour, or every password that no list knows would get one word.
        shuffled = Random(password).sample(words, len(words))
        return sorted(dict.fromkeys(shuffled), key=lambda word: -self.closeness(password, word))
