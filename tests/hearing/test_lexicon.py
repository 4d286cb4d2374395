import pytest

from voicegm.hearing import confidence
from voicegm.hearing.biasing import Biasing, Weights
from voicegm.hearing.confidence import Transcript
from voicegm.hearing.heard import Expected, Terms
from voicegm.hearing.listener import status
from voicegm.language import dictionary

LISTED = ("phare", "boule", "quetzal", "porte-clés", "daim", "cœur", "pile 3", "comment on vote")


def read(*transcripts, expected=None, fit=confidence.AS_GIVEN):
    expected = expected or Expected((Terms(LISTED, 0.05),))
    lexicon = Biasing(expected, dictionary.load("fr"), Weights())
    scored = [Transcript(lexicon.words(text), score) for text, score in transcripts]
    readings = confidence.readings(lexicon, scored, fit)
    return readings[0].terms, status(readings, expected)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("Un fard.", "phare"),
        ("un ketzal", "quetzal"),
        ("des porte clés", "porte-clés"),
        ("le coeur", "cœur"),
        ("Pile 3 !", "pile 3"),
        ("Comment on vote ?", "comment on vote"),
    ],
)
def test_a_listed_term_is_found_by_its_sound(text, term):
    assert read((text, -1)) == ((term,), "accepted")


def test_a_clear_unlisted_word_is_not_forced_onto_a_listed_one():
    assert read(("une poule", -0.1), ("une boule", -8)) == (("poule",), "unsure")


def test_a_close_call_goes_to_the_listed_word():
    assert read(("une poule", -1), ("une boule", -1.5)) == (("boule",), "accepted")


def test_articles_are_not_heard_as_the_words_that_they_sound_like():
    assert read(("d'un phare", -1))[0] == ("phare",)


def test_a_sentence_is_ignored():
    assert read(("vous voulez encore du café", -1)) == ((), "ignored")


def test_a_slur_is_never_the_guess():
    assert read(("connard", -1), ("canard", -4), expected=Expected(any_word=True))[0] == ("canard",)


@pytest.mark.parametrize("kind", ["published", "adapted", "phonemes"])
def test_the_least_bad_fit_is_not_accepted(kind):
    fit = confidence.fitted(kind, any_word=False)
    assert [read(("une boule", s), fit=fit)[1] for s in (-2, -7.5)] == ["accepted", "unsure"]


def test_a_compound_that_no_dictionary_has_is_one_word_only_with_its_hyphen():
    lexicon = Biasing(Expected(any_word=True, most_terms=1), dictionary.load("fr"), Weights())
    words = lexicon.compound("Un poisson-clown.")
    assert confidence.readings(lexicon, [Transcript(words, -1)])[0].terms == ("poisson-clown",)
    assert lexicon.compound("Un poisson clown.") is lexicon.compound("Un poisson-glon.") is None


def test_a_lone_letter_is_no_word():
    assert read(("X.", -0.5), expected=Expected(any_word=True)) == ((), "ignored")


def test_a_badly_spelt_word_goes_to_its_homophone_before_a_listed_neighbour():
    assert read(("un balon", -1), expected=Expected((Terms(("basson",), 0.5),)))[0] == ("ballon",)


@pytest.mark.parametrize(
    ("text", "term"),
    [
        ("une notarie", "otarie"),
        ("un nombre", "nombre"),
        ("une nalouette", "alouette"),
        ("une note", "note"),
    ],
)
def test_a_liaison_is_no_part_of_a_word(text, term):
    assert read((text, -1), expected=Expected((Terms(("otarie", "ombre"), 0.05),)))[0] == (term,)
