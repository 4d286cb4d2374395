"""Finding the players' names in what people say: "moi c'est Lola, et il y a aussi Jean Paul"."""

from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.language import data
from voicegm.language.dictionary import Dictionary
from voicegm.language.spelling import plain


def names_in(text: str, book: Phrasebook, dictionary: Dictionary, *others: str) -> list[str]:
    """`others` are the keys of more wordings that the text may hold, and that are no names."""
    known = {plain(name) for name in data.first_names(dictionary.lang)}
    phrases = book.phrases("introduction", "not_names", "and", *others)

    def is_a_name(word: str) -> bool:
        key = plain(word)
        if word.isupper() or (key in known and (word.istitle() or key not in dictionary.fillers)):
            return True
        grammar = key in dictionary and not dictionary.is_name_of_something(key)
        return not (key in dictionary.fillers or key.isdigit() or (grammar and word.islower()))

    def runs(clause: str) -> list[list[str]]:
        found: list[list[str]] = [[]]
        for key, word in phrases.scan(clause):
            if key is None and is_a_name(word):
                found[-1].append(word[0].upper() + word[1:])
            else:
                found.append([])
        return [run for run in found if run]

    clauses = [found for clause in text.split(",") if (found := runs(clause))]
    # Where commas part the names, two words with none between them are one name.
    joined = len(clauses) > 1
    return [
        name
        for clause in clauses
        for run in clause
        for name in ([" ".join(run)] if joined and len(run) == 2 else run)
    ]
