"""The Chefs de mission, and whether a word obeys one."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.language import data
from voicegm.language.spelling import fold
from voicegm.words.judges import Judges
from voicegm.words.verdict import Answer


@dataclass(frozen=True)
class Chief:
    name: str
    character: str
    constraint: str
    theme: str = ""
    form: str = ""  # a regular expression, on the word's unaccented letters

    def allows(self, word: str, judges: Judges) -> Answer:
        if self.theme:
            return judges.theme(self.theme, word).answer
        letters = "".join(filter(str.isalnum, fold(word)))
        obeys: Answer = "yes" if re.fullmatch(self.form, letters) else "no"
        return judges.overruled("theme", self.subject, word) or obeys

    @property
    def subject(self) -> str:
        """Give the name under which the table's rulings on this chief are filed."""
        return self.theme or self.name


def chiefs(lang: str, own_themes: Iterable[str] = ()) -> dict[str, Chief]:
    """List the chiefs: those of the user's own themes first, then the rulebook's, then ours."""
    ours = {key: Chief(**entry) for key, entry in data.read(f"{lang}/chiefs")["chiefs"].items()}
    book = Phrasebook(lang, "linq")
    name, character = book.text("guest_name"), book.text("guest_character")
    guests = {
        fold(theme): Chief(name, character, book.text("guest_constraint", theme=theme), fold(theme))
        for theme in own_themes
    }
    return guests | ours
