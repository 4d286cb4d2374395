"""Whether a word can name something on a picture at all, for cards that we cannot see."""

from functools import cache

from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain
from voicegm.words.obvious import obvious_words
from voicegm.words.subjects import subjects


def can_be_seen(word: str, dictionary: Dictionary) -> bool:
    """Every common word has been sorted. A rare one passes, unless it ends as ideas do."""
    written, lemmas = data.read(f"{dictionary.lang}/seen"), dictionary.lemmas(word)
    if " " in plain(word) or not lemmas.isdisjoint(_listed(dictionary.lang)):
        return True
    common = max(map(dictionary.per_million, lemmas)) >= float(written["considered_from"])
    endings = tuple(written["abstract_endings"].split())
    return not (common or any(lemma.endswith(endings) for lemma in lemmas))


@cache
def _listed(lang: str) -> frozenset[str]:
    drawn = (word for words in obvious_words(lang).values() for word in words[:10])
    shown = (word for subject in subjects(lang).values() for word in subject.shows)
    return frozenset(map(plain, (*data.read(f"{lang}/seen")["words"].split(), *drawn, *shown)))
