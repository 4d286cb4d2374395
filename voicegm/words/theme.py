"""Whether a word fits a theme: written lists and names first, then nearness in meaning."""

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words import well_known
from voicegm.words.meaning import Meaning
from voicegm.words.packs import Lists
from voicegm.words.verdict import Answer, Verdict, verdict

_LISTS: dict[str, Answer] = {"fits": "yes", "arguable": "unsure", "misfits": "no"}
_CODES = {"yes": "on_theme", "no": "off_theme", "unsure": "maybe_on_theme"}
_COMMON = 0.5  # per million: a near-complete list would hold such a word, if it fitted
_UNRELATED = 0.25  # cosine
_NEIGHBOURS = 5
_LEAN = 0.12  # how much nearer to one list than to the other settles it


def built_in_themes(lang: str) -> list[str]:
    return data.names_in(f"{lang}/themes")


class Theme:
    def __init__(
        self, name: str, dictionary: Dictionary, meaning: Meaning | None, own: Lists
    ) -> None:
        """Make a theme of a user's `own` lists, or add them to the built-in one of that name."""
        lang = dictionary.lang
        written = data.read(f"{lang}/themes/{name}") if name in built_in_themes(lang) else {}
        self._label = written.get("label") or verdict("yes", "own_theme", theme=name).reason(lang)
        self._name = name if written else ""  # only our themes know names
        self._own = {plain(word) for words in own.values() for word in words}
        self._closed = written.get("closed") == "true"
        self._dictionary, self._meaning = dictionary, meaning
        self.words = {key: (*written.get(key, "").split(), *own.get(key, ())) for key in _LISTS}
        self._answers = {
            plain(word): _LISTS[key]
            for lists in (self.words, own)
            for key, words in lists.items()
            for word in words
        }
        if meaning:
            self._fits = meaning.vectors(self.words["fits"])
            self._misfits = meaning.vectors(self.words["misfits"])

    def judge(self, word: str) -> Verdict:
        answer = self._answers.get(plain(word)) or self._inflected(word)
        if self._name and answer != "yes" and plain(word) not in self._own:
            answer = self._as_a_name(word, answer)
        answer = answer or self._guess(word)
        return verdict(answer, _CODES[answer], word=word, theme=self._label)

    def _as_a_name(self, word: str, listed: Answer | None) -> Answer | None:
        """Judge a word that may be a name. Without its capital, "mars" may not be the bar."""
        named = well_known.fits(word, self._name, self._dictionary.lang)
        if named is None or named == "no":
            return listed or (None if word.islower() and word in self._dictionary else named)
        return "unsure" if listed and word.islower() else named

    def _inflected(self, word: str) -> Answer | None:
        # A noun stands for no verb: "tapis" is no "tapir".
        for verbs in (False, self._dictionary.part_of_speech(word) != "noun"):
            lemmas = self._dictionary.lemmas(word, verbs=verbs)
            if answers := {self._answers[lemma] for lemma in lemmas if lemma in self._answers}:
                return answers.pop() if len(answers) == 1 else "unsure"
        return None

    def _guess(self, word: str) -> Answer:
        fit = misfit = None
        if self._meaning:
            fit = self._meaning.closeness(word, self._fits, _NEIGHBOURS)
            misfit = self._meaning.closeness(word, self._misfits, _NEIGHBOURS)
        if self._closed and self._dictionary.per_million(word) >= _COMMON:
            return "no"
        if fit is None:
            return "unsure"
        if misfit is None or self._closed:
            return "no" if fit < _UNRELATED else "unsure"
        return "unsure" if abs(fit - misfit) < _LEAN else "yes" if fit > misfit else "no"
