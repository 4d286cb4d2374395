"""Finds a wording by its sound, since recognisers spell by ear: "qu'on teste" is "conteste"."""

from collections.abc import Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from voicegm.language.dictionary import Dictionary
from voicegm.language.sounds import squeeze

T = TypeVar("T")

_SHORTEST = 4  # sounds: a shorter one would be found in too many words


class BySound(Generic[T]):
    def __init__(self, meanings: Mapping[str, T], dictionary: Dictionary) -> None:
        self._meanings, self._dictionary = meanings, dictionary

    def __call__(self, text: str) -> T | None:
        sound = _sound(text, self._dictionary)
        return self._sounded.get(sound) if len(sound) >= _SHORTEST else None

    @cached_property
    def _sounded(self) -> dict[str, T]:
        return {
            _sound(wording, self._dictionary): meaning
            for wording, meaning in self._meanings.items()
        }


@lru_cache(maxsize=8192)
def _sound(text: str, known: Dictionary) -> str:
    return squeeze("".join(min(known.sounds(word)) for word in known.words(text)))
