"""All the judges of one language."""

from functools import cache

from voicegm.language import dictionary
from voicegm.words.family import Families
from voicegm.words.form import Form
from voicegm.words.meaning import Meaning
from voicegm.words.theme import Theme
from voicegm.words.visible import Visibility


class Judges:
    def __init__(self, lang: str, meaning: Meaning | None = None) -> None:
        self.lang = lang
        self.dictionary = dictionary.load(lang)
        self.form = Form(self.dictionary)
        self.family = Families(self.dictionary)
        self.visible = Visibility(self.dictionary, meaning)
        self.theme = cache(lambda name: Theme(name, self.dictionary, meaning))
