"""Judging words on a card that we know only by what a player has called it."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words.commonplace import commonplace
from voicegm.words.deck import Face, built_in
from voicegm.words.seeable import can_be_seen
from voicegm.words.subjects import Subject, subjects
from voicegm.words.verdict import Answer, Verdict, verdict

NAMED = "named:"  # it opens the id of such a card's face
_CODES = {"yes": "visible", "unsure": "maybe_visible", "no": "not_visible"}


class _Known(NamedTuple):
    face: Face
    sure: frozenset[str]  # lemmas, as are the next two
    evoked: frozenset[str]
    likely: frozenset[str] | None  # what its kin show; None for a thing that we do not know


class NamedCards:
    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._known = lru_cache(maxsize=256)(self._look_up)

    def face(self, name: str) -> Face:
        return self._known(name).face

    def judge(self, face: Face, word: str) -> Verdict:
        answer = self._answer(face, word)
        return verdict(answer, _CODES[answer], word=word, card=face.name)

    def _answer(self, face: Face, word: str) -> Answer:
        """Refuse only what belongs to another thing, or to none. The picture may hold the rest."""
        known, lang = self._known(face.name), self._dictionary.lang
        lemmas = self._dictionary.lemmas(word)
        if lemmas & known.sure:
            return "yes"
        if lemmas & known.evoked or not can_be_seen(word, self._dictionary):
            return "no"
        if known.likely is None or lemmas & (known.likely | commonplace(lang)):
            return "unsure"
        return "unsure" if lemmas.isdisjoint(subjects(lang)) else "no"

    def _look_up(self, name: str) -> _Known:
        words, every = self._dictionary, subjects(self._dictionary.lang)
        said = [word for word in words.words(name) if plain(word) not in words.fillers]
        whole = self._subject(name[name.find(said[0]) :]) if said else None
        found = [whole] if whole else [*filter(None, map(self._subject, said))]
        names = {subject.shows[0] for subject in found}
        ours = [face for face in built_in(words.lang).faces if face.words[0] in names]
        shown = [*(() if whole else said), *(w for subject in found for w in subject.shows)]
        evoked = [word for subject in found for word in subject.evokes]
        kinds = {kind for subject in found for kind in subject.kinds}
        kin = (s for s in every.values() if s.kinds & kinds)
        parts = (w for subject in kin for w in subject.shows if every.get(plain(w)) is not subject)
        likely = self._lemmas([*parts, *(word for face in ours for word in face.words)])
        face = Face(NAMED + name, name, (*dict.fromkeys(shown or [name]),), absent=(*evoked,))
        return _Known(face, self._lemmas(shown), self._lemmas(evoked), likely if found else None)

    def _subject(self, name: str) -> Subject | None:
        every = subjects(self._dictionary.lang)
        forms = (plain(name), *sorted(self._dictionary.lemmas(name)))
        return next((every[form] for form in forms if form in every), None)

    def _lemmas(self, words: Iterable[str]) -> frozenset[str]:
        return frozenset().union(*map(self._dictionary.lemmas, set(words)))
