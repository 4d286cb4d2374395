"""Whether a word fits a theme: written lists first, then nearness in meaning."""

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words.meaning import Meaning
from voicegm.words.verdict import Answer, Verdict, verdict

_LISTS: dict[str, Answer] = {"fits": "yes", "arguable": "unsure", "misfits": "no"}
_CODES = {"yes": "on_theme", "no": "off_theme", "unsure": "maybe_on_theme"}
_COMMON = 3.0  # per million: a near-complete list would hold such a word, if it fitted
_NEIGHBOURS = 5
_LEAN = 0.12  # how much nearer to one list than to the other settles it


def themes(lang: str) -> list[str]:
    return data.names_in(f"{lang}/themes")


class Theme:
    def __init__(self, name: str, dictionary: Dictionary, meaning: Meaning | None) -> None:
        written = data.read(f"{dictionary.lang}/themes/{name}")
        self._label = written["label"]
        self._closed = written.get("closed") == "true"
        self._dictionary, self._meaning = dictionary, meaning
        self.words = {key: tuple(written.get(key, "").split()) for key in _LISTS}
        self._answers = {plain(w): _LISTS[key] for key, words in self.words.items() for w in words}
        if meaning:
            self._fits = meaning.vectors(self.words["fits"])
            self._misfits = meaning.vectors(self.words["misfits"])

    def judge(self, word: str) -> Verdict:
        answer = self._answers.get(plain(word)) or self._inflected(word) or self._guess(word)
        return verdict(answer, _CODES[answer], word=word, theme=self._label)

    def _inflected(self, word: str) -> Answer | None:
        for verbs in (False, True):
            lemmas = self._dictionary.lemmas(word, verbs=verbs)
            if answers := {self._answers[lemma] for lemma in lemmas if lemma in self._answers}:
                return answers.pop() if len(answers) == 1 else "unsure"
        return None

    def _guess(self, word: str) -> Answer:
        if self._closed:
            return "no" if self._dictionary.per_million(word) >= _COMMON else "unsure"
        if self._meaning:
            fit = self._meaning.closeness(word, self._fits, _NEIGHBOURS)
            misfit = self._meaning.closeness(word, self._misfits, _NEIGHBOURS)
            if fit is not None and misfit is not None and abs(fit - misfit) >= _LEAN:
                return "yes" if fit > misfit else "no"
        return "unsure"
