"""INICIO's cards, and our own deck."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from voicegm.language import data

_USUAL, _TEMPTING = 32, 8  # words


@dataclass(frozen=True)
class Face:
    id: str
    name: str  # said when it comes up
    words: tuple[str, ...]  # what is visible
    description: str = ""
    absent: tuple[str, ...] = ()  # tempting, but not visible
    picture: str = ""  # an emoji, or a user's file

    @property
    def usual(self) -> tuple[str, ...]:
        """List what players are likely to try. Only our faces have their words in that order."""
        return (*self.words[:_USUAL], *self.absent[:_TEMPTING]) if self.absent else self.words

    @property
    def rare(self) -> tuple[str, ...]:
        return (*self.words[_USUAL:], *self.absent[_TEMPTING:]) if self.absent else ()


@dataclass(frozen=True)
class Card:
    """A card holds the ids of its faces. An opaque one has a blank back; others may have none."""

    front: str
    back: str | None = None
    opaque: bool = False


@dataclass(frozen=True)
class Deck:
    faces: tuple[Face, ...]
    cards: tuple[Card, ...]


@cache
def built_in(lang: str) -> Deck:
    groups = [data.read(f"{lang}/cards/{group}") for group in data.names_in(f"{lang}/cards")]
    faces = [_face(code, group) for group in groups for code in group["faces"]]
    cards = [Card(*pair.split()) for pair in data.read("deck")["two_faced"]]
    cards += [Card(code, opaque=True) for code in data.read("deck")["opaque"]]
    return Deck(tuple(faces), tuple(cards))


def _face(code: str, group: Mapping[str, Any]) -> Face:
    """Give a face the words of its kinds, the rarest last. Its own lists overrule theirs."""
    face = group["faces"][code]
    kinds = face.get("kinds", "").split()

    def shared(key: str) -> list[str]:
        return [word for kind in kinds for word in group[key].get(kind, "").split()]

    common = [word for kind in kinds for word in (kind, *group["kinds"][kind].split())]
    listed = (*face["words"].split(), *common, *face.get("also", "").split(), *shared("kinds_also"))
    absent = face["absent"].split()
    words = dict.fromkeys(word for word in listed if word not in absent)
    unseen = dict.fromkeys(word for word in (*absent, *shared("kinds_absent")) if word not in words)
    emoji = chr(int(code, 16))
    return Face(code, face["name"], (*words,), face["description"], (*unseen,), emoji)
