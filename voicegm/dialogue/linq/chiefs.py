"""The Chefs de mission, and whether a word obeys one."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.games.linq.state import OwnChief, Round
from voicegm.language import data
from voicegm.language.dictionary import Dictionary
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
    cues: str = ""  # the words by which a table's own constraint is known for this one
    own: bool = False  # it is from the table's box

    def allows(self, word: str, judges: Judges) -> Answer:
        if self.theme:
            return judges.theme(self.theme, word).answer
        letters = "".join(filter(str.isalnum, fold(word)))
        obeys: Answer = "yes" if re.fullmatch(self.form, letters) else "no"
        return judges.overruled("theme", self.subject, word) or obeys

    @property
    def subject(self) -> str:
        """Give the name under which the table's rulings on this chief are filed."""
        return self.theme or (self.constraint if self.own else self.name)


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


def chief_of(current: Round, known: Mapping[str, Chief], book: Phrasebook) -> Chief | None:
    """Give a round's chief. Any word obeys one that we cannot rule on, until it is challenged."""
    if not (own := current.own_chief):
        return known.get(current.chief or "")
    constraint = book.text("own_constraint", constraint=own.constraint)
    return Chief(book.text("own_chief"), "", constraint, own.theme, own.form or ".*", own=True)


def recognised(constraint: str, known: Mapping[str, Chief], judges: Judges) -> OwnChief:
    """Find the theme or the letter that says just what a constraint does, no more and no less."""
    words, facts = judges.dictionary, data.read(f"{judges.lang}/chiefs")
    letters = [words.letters.get(w, w) for w in map(fold, words.words(constraint))]
    if letters and len(letters[-1]) == 1 and letters[-1].isalpha():
        said, form = letters[:-1], f"{letters[-1]}.*"
        if _says_only(said, facts["begins"], facts["frame"], words):
            return OwnChief(constraint, form=form)
    for chief in known.values():
        cues = chief.cues or chief.theme
        if cues and _says_only(words.words(constraint), cues, facts["frame"], words):
            return OwnChief(constraint, chief.theme, chief.form)
    return OwnChief(constraint)


def _says_only(said: Iterable[str], cues: str, frame: str, words: Dictionary) -> bool:
    """Tell whether some words hold a cue, and nothing else but the frame of any constraint."""
    wanted, idle = ({*map(fold, each.split())} for each in (cues, frame))
    idle |= {*map(fold, words.fillers)}
    forms = [{fold(word), *map(fold, words.lemmas(word, verbs=True))} for word in said]
    return any(f & wanted for f in forms) and all(f & (wanted | idle) for f in forms)
