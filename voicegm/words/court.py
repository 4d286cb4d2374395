"""One question to one judge, by its name, outside any game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

from voicegm.config import Words
from voicegm.errors import VoicegmError
from voicegm.language.spelling import fold
from voicegm.words.deck import Deck, Face
from voicegm.words.deck_file import chosen_deck
from voicegm.words.judges import Judges
from voicegm.words.packs import read_pack
from voicegm.words.verdict import Verdict

_LONGEST_CASE = 500  # characters


@dataclass(frozen=True)
class Court:
    judges: Judges
    deck: Deck
    second: bool = False
    spoken: bool = False

    @classmethod
    def with_own_words(cls, judges: Judges, own: Words) -> Self:
        judges.add(read_pack(own.passwords, own.themes, judges.form))
        return cls(judges, chosen_deck(own.deck, judges.dictionary))

    def answer(self, judge: str, case: Sequence[str]) -> dict[str, str]:
        verdict = self.ask(judge, case)
        return {"verdict": verdict.answer, "reason": verdict.reason(self.judges.lang)}

    def ask(self, judge: str, case: Sequence[str]) -> Verdict:
        judges = self.judges
        if len(" ".join(case)) > _LONGEST_CASE:
            raise VoicegmError(f"a case can have {_LONGEST_CASE} characters at most")
        match judge, case:
            case "one-word", _:
                return judges.one_word(" ".join(case))
            case "family", [password, word]:
                return judges.family(password, word, spoken=self.spoken)
            case "theme", [theme, word]:
                return judges.theme(self._theme(theme), word)
            case "letter", [first, word]:
                return judges.letter(first, word, int(self.second))
            case "repeat", [first, word]:
                return judges.repeat(first, word)
            case "visible", [card, word]:
                return judges.visible(self._face(card), word)
        raise VoicegmError(f"there is no judge '{judge}' that takes {len(case)} argument(s)")

    def _theme(self, name: str) -> str:
        if fold(name) not in (known := self.judges.theme_names()):
            raise VoicegmError(f"there is no theme '{name}': choose from {', '.join(known)}")
        return fold(name)

    def _face(self, card: str) -> Face:
        face = next((face for face in self.deck.faces if fold(face.id) == fold(card)), None)
        if face is None:
            example = self.deck.faces[0]
            raise VoicegmError(f"the deck has no card '{card}' ({example.id} is {example.name})")
        return face
