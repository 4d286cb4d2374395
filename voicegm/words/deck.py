"""INICIO's cards, and our own deck."""

from dataclasses import dataclass
from functools import cache

from voicegm.language import data


@dataclass(frozen=True)
class Face:
    id: str
    name: str  # said when it comes up
    words: tuple[str, ...]  # what is visible
    description: str = ""
    absent: tuple[str, ...] = ()  # tempting, but not visible
    picture: str = ""  # an emoji, or a user's file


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
    faces = []
    for group in data.names_in(f"{lang}/cards"):
        written = data.read(f"{lang}/cards/{group}")
        for code, face in written["faces"].items():
            kinds = face.get("kinds", "").split()
            shared = [w for kind in kinds for w in (kind, *written["kinds"][kind].split())]
            absent = tuple(face.get("absent", "").split())
            words = dict.fromkeys(w for w in (*face["words"].split(), *shared) if w not in absent)
            emoji = chr(int(code, 16))
            faces.append(Face(code, face["name"], tuple(words), face["description"], absent, emoji))
    cards = [Card(*pair.split()) for pair in data.read("deck")["two_faced"]]
    cards += [Card(code, opaque=True) for code in data.read("deck")["opaque"]]
    return Deck(tuple(faces), tuple(cards))
