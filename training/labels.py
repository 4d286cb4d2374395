"""What the adapted model is taught to write, for a text."""

from training.corpus import Label
from voicegm.language import dictionary
from voicegm.language.spelling import split


def label(text: str, lang: str, voice: str = "") -> Label:
    """Drop the punctuation and the opening capital: each would cost the decoder a pass."""
    words, known = split(text.replace("’", "'")), dictionary.load(lang)
    written = " ".join(words)
    spelled = any(len(word) == 1 and word.isupper() for word in words[1:])
    if lang != "fr" or spelled or any(character.isdigit() for character in written):
        return Label(lang, written, voice=voice)
    return Label(lang, written, min(known.sounds(" ".join(known.words(written)))), voice)


def uncapitalised(sentence: str) -> str:
    return sentence[:1].lower() + sentence[1:]
