"""A rough pronunciation from a spelling, for words that no dictionary holds."""

import re
from collections.abc import Sequence

_DOUBLE = re.compile(r"(.)\1+")


def squeeze(sounds: str) -> str:
    """Reduce each doubled sound to one, as the ear does: "une note" has one n."""
    return _DOUBLE.sub(r"\1", sounds)


class SoundRules:
    """At each place in a word the first rule that matches gives its sounds."""

    def __init__(self, rules: Sequence[Sequence[str]], vowels: str) -> None:
        patterns = (f"({pattern.replace('V', vowels)})" for pattern, _ in rules)
        self._pattern = re.compile("|".join(patterns))
        self._sounds = [sounds for _, sounds in rules]

    def __call__(self, word: str) -> str:
        return squeeze(self._pattern.sub(lambda m: self._sounds[(m.lastindex or 1) - 1], word))
