import numpy as np
import pytest

from voicegm.hearing.speller import Speller
from voicegm.language import dictionary


def read(text, lang="fr"):
    speller = Speller(dictionary.load(lang), np.zeros(16000, np.float32))
    return speller.readings([(speller.words(text), -0.5)])[0].terms


@pytest.mark.parametrize(
    ("text", "word"),
    [
        ("F O R E T.", "forêt"),
        ("C-O-E-U-R", "cœur"),
        ("P, O, deux M, euh, E", "pomme"),
        ("double V A G O N", "wagon"),
        ("E accent aigu T E accent aigu", "été"),
        ("P O R T E tiret C L E S", "porte-clés"),
        ("G L O U B I B O U L G A", "gloubiboulga"),
        ("T A M D O U R", "tambour"),
    ],
)
def test_letters_make_one_word(text, word):
    assert read(text) == (word,)


def test_english_letters_have_their_own_names():
    assert read("tea, are, double E", "en") == ("tree",)


def test_one_letter_is_no_word():
    assert read("B.") == ()
