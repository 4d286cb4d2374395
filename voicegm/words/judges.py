"""All the judges of one language, under whatever the table has overruled."""

from functools import cache

from voicegm.language import dictionary
from voicegm.language.spelling import fold
from voicegm.words.deck import Face
from voicegm.words.family import Families
from voicegm.words.form import Form
from voicegm.words.meaning import Meaning
from voicegm.words.memory import Memory
from voicegm.words.named_cards import NAMED, NamedCards
from voicegm.words.packs import Lists, Pack
from voicegm.words.seeable import can_be_seen
from voicegm.words.theme import Theme, built_in_themes
from voicegm.words.verdict import Answer, Verdict, verdict
from voicegm.words.visible import Visibility


class Judges:
    """Each method is named as in `voicegm check`, and so is its first argument to `teach`."""

    def __init__(self, lang: str, memory: Memory, meaning: Meaning | None = None) -> None:
        self.lang, self.memory, self.meaning = lang, memory, meaning
        self.dictionary = dictionary.load(lang)
        self.form = Form(self.dictionary)
        self.families = Families(self.dictionary, meaning)
        self._own_themes: dict[str, Lists] = {}
        self.themes = cache(
            lambda name: Theme(name, self.dictionary, meaning, self._own_themes.get(name, {}))
        )
        self.named_cards = NamedCards(self.dictionary)
        self._visibility = Visibility(self.dictionary, meaning)

    def add(self, pack: Pack) -> None:
        for password, lists in pack.passwords.items():
            self.families.add(password, lists)
        self._own_themes |= {fold(name): lists for name, lists in pack.themes.items()}
        self.themes.cache_clear()

    def theme_names(self) -> list[str]:
        return sorted({*built_in_themes(self.lang), *self._own_themes})

    def one_word(self, text: str) -> Verdict:
        return self._taught("one-word", text) or self.form.one_word(text)

    def family(self, password: str, word: str, *, spoken: bool = False) -> Verdict:
        password, word = self.form.bare(password), self.form.bare(word)
        return self._taught("family", password, word) or self.families.judge(
            password, word, spoken=spoken
        )

    def theme(self, name: str, word: str) -> Verdict:
        word = self.form.bare(word)
        return self._taught("theme", name, word) or self.themes(name).judge(word)

    def letter(self, first: str, second: str, position: int = 0) -> Verdict:
        taught = self._taught(("letter", "second-letter")[position], first, second)
        return taught or self.form.letter(first, second, position)

    def repeat(self, first: str, second: str) -> Verdict:
        return self._taught("repeat", first, second) or self.form.repeat(first, second)

    def visible(self, face: Face, word: str) -> Verdict:
        word = self.form.bare(word)
        judge = self.named_cards if face.id.startswith(NAMED) else self._visibility
        return self._taught("visible", face, word) or judge.judge(face, word)

    def can_be_seen(self, word: str) -> bool:
        word = self.form.bare(word)
        return self.overruled("seeable", word) == "yes" or can_be_seen(word, self.dictionary)

    def teach(self, answer: Answer, judge: str, *about: str | Face) -> None:
        self.memory.teach(answer, *self._question(judge, about))

    def overruled(self, judge: str, *about: str | Face) -> Answer | None:
        return self.memory.ruling(*self._question(judge, about))

    def _taught(self, judge: str, *about: str | Face) -> Verdict | None:
        answer = self.overruled(judge, *about)
        return verdict(answer, "taught") if answer else None

    def _question(self, judge: str, about: tuple[str | Face, ...]) -> list[str]:
        # Users' decks all call their cards 1, 2, 3: the name tells them apart.
        parts = [self.form.bare(a) if isinstance(a, str) else f"{a.id} {a.name}" for a in about]
        if judge in ("letter", "second-letter", "repeat"):
            parts.sort(key=str.lower)
        elif judge != "one-word":  # a ruling on "pattes" holds for "patte"
            parts[-1] = min(sorted(self.dictionary.lemmas(parts[-1])), key=len)
        return [self.lang, judge, *parts]
