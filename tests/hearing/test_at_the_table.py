"""What a table does that a dictation booth does not, on audio, through the real recogniser.

Tests that take `say` use a synthetic voice; those that take `real` use recordings.
"""

import csv

import numpy as np
import pytest
import soundfile
import soxr

from benchmarks.acoustics import in_babble, trim
from tests import parts
from voicegm.cli.commands.hear import any_word, listed
from voicegm.hearing.capture.frames import Framer
from voicegm.hearing.engines.whisper.recogniser import WhisperRecogniser
from voicegm.hearing.heard import RATE, Expected, Gathered
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.voice import synthesiser as voice
from voicegm.words.form import Form

WORDS = ("papillon", "pélican", "crevette", "coccinelle", "gorille", "violon", "banane")
CARDS = listed(WORDS)


class Ear:
    """The recogniser, with a count of the sound that it decodes."""

    def __init__(self, recogniser):
        self._recogniser, self.decoded = recogniser, 0.0

    def prepare(self, expected):
        self._recogniser.prepare(expected)

    def begin(self, expected):
        def decode(samples):
            self.decoded += len(samples) / RATE
            utterance = self._recogniser.begin(expected)
            utterance.feed(samples)
            return utterance.readings()

        return Gathered(decode)

    def hear(self, *sounds, expected=CARDS):
        """Each utterance, with the time at which it was known. A number is seconds of silence."""
        parts = [np.zeros(int(s * RATE)) if np.isscalar(s) else s for s in (*sounds, 1.5)]
        frames = Framer(RATE).push(np.concatenate(parts).astype(np.float32)[:, None], last=True)
        listener = Listener(self, lambda: expected)
        return [(heard, listener.endpointer.now) for heard in listener.listen(frames)]

    def accepted(self, *sounds, expected=CARDS):
        heard = (h for h, _ in self.hear(*sounds, expected=expected) if h.status == "accepted")
        return [term for one in heard for term in one.readings[0].terms]


@pytest.fixture(scope="module")
def recogniser(whisper):
    return WhisperRecogniser(whisper, dictionary.load("fr"), threads=1)


@pytest.fixture
def ear(recogniser):
    return Ear(recogniser)


@pytest.fixture
def one_word():
    return any_word(Form(dictionary.load("fr")))


@pytest.fixture
def say(synthesiser):
    return lambda text: soxr.resample(synthesiser.render(text), voice.RATE, RATE)


@pytest.fixture
def real(clips):
    return lambda word: soundfile.read(clips[word])[0]


@pytest.fixture
def talk(clips):
    folder = next(iter(clips.values())).parents[1] / "chatter-fr"
    return np.concatenate([soundfile.read(p)[0] for p in sorted(folder.glob("*.flac"))[:24:2]])


@pytest.mark.parametrize("pause", [0.1, 0.6])
def test_a_hesitation_inside_a_claim_loses_no_word_and_adds_none(ear, real, say, pause):
    sounds = (real("papillon"), pause, say("euh"), pause, real("pélican"))
    assert ear.accepted(*sounds) == ["papillon", "pélican"]


def test_a_whole_claim_ends_early_and_half_a_claim_does_not(ear, real):
    ((claim, known),) = ear.hear(real("papillon"), real("pélican"))
    assert (claim.readings[0].terms, known - claim.end < 0.1) == (("papillon", "pélican"), True)
    ((half, known),) = ear.hear(real("papillon"))
    assert known - half.end > 0.28


@pytest.mark.parametrize("gap", [0, 0.2])
def test_two_claims_back_to_back_keep_their_order(ear, real, gap):
    words = ["gorille", "papillon", "pélican", "violon", "crevette", "coccinelle"]
    sounds = [*map(real, words[:3]), gap, *map(real, words[3:])]
    assert ear.accepted(*sounds) == words


def test_a_word_from_the_very_first_sample_is_whole(ear, say):
    assert ear.accepted(say("chocolat."), expected=listed(("chocolat", "cola"))) == ["chocolat"]


def test_laughter_is_no_move(ear, say, one_word):
    ha = say("ha")
    laugh = [part for pitch in np.linspace(1.5, 1.1, 8) for part in (_faster(ha, pitch), 0.06)]
    assert ear.accepted(*laugh) == ear.accepted(*laugh, expected=one_word) == []


def test_long_talk_is_no_move_and_leaves_no_backlog(ear, talk):
    assert {heard.status for heard, _ in ear.hear(talk)} <= {"ignored", "unsure"}
    assert ear.decoded < len(talk) / RATE


def test_a_claim_is_heard_inside_babble_that_never_stops(ear, real, talk):
    claim = np.concatenate([real("crevette"), real("coccinelle")])
    noisy = in_babble(np.random.default_rng(0), claim, talk, around=9)
    moves = [(h, known) for h, known in ear.hear(noisy) if h.status == "accepted"]
    ((heard, known),) = moves
    assert heard.readings[0].terms == ("crevette", "coccinelle")
    assert known < 9 + len(claim) / RATE + 0.6


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_silence_and_hum_give_no_word(ear, one_word, level):
    hum = level * np.sign(np.sin(2 * np.pi * 100 * np.arange(4 * RATE) / RATE))
    assert ear.accepted(hum, expected=one_word) == []


def test_a_faint_word_begins_and_ends_where_a_loud_one_does(ear, real):
    for word in map(real, WORDS[:4]):
        (loud, _), (faint, _) = (ear.hear(word / np.abs(word).max() * p)[0] for p in (0.5, 0.01))
        assert (faint.start, faint.end) == pytest.approx((loud.start, loud.end), abs=0.1)


def test_quiet_speech_is_heard_and_speech_under_the_hiss_invents_nothing(ear, real, one_word):
    word = np.pad(real("papillon") / np.abs(real("papillon")).max(), RATE // 2)
    hiss = np.random.default_rng(0).normal(0, 1e-4, len(word))
    assert ear.accepted(word * 0.01 + hiss) == ["papillon"]
    assert ear.accepted(word * 3e-4 + hiss, expected=one_word) in ([], ["papillon"])


@pytest.mark.parametrize(
    ("said", "near"), [("bougie", "bouger"), ("couteau", "coteau"), ("prune", "brune")]
)
def test_a_near_word_is_not_taken_for_a_listed_one(ear, real, said, near):
    assert ear.accepted(real(said), expected=listed((near, *WORDS))) == []


@pytest.mark.parametrize(
    ("clip", "said", "near"), [("003", "poule", "boule"), ("095", "boule", "poule")]
)
def test_poule_and_boule_are_not_taken_for_each_other(ear, clips, clip, said, near):
    """In "une poule marron" and "une boule de cricket". Whisper hears espeak-ng's p as a b."""
    sound = soundfile.read(clips["papillon"].parents[1] / "phrase-fr" / f"{clip}.flac")[0]
    others = ("marron", "cricket", *WORDS)
    assert ear.accepted(sound, expected=listed((said, near, *others)))[0] == said
    assert near not in ear.accepted(sound, expected=listed((near, *others)))


def test_a_homophone_is_given_as_it_is_listed(ear, real):
    assert ear.accepted(real("puits"), expected=listed(("puy", "violon"))) == ["puy"]


@pytest.mark.parametrize(
    "word",
    [
        "un cœur",
        "Noël",
        "porte-clés",
        "Italie",
        "Maïwenn",
        "Mélusine",
        "Canada",
        "Léopoldine",
    ],
)
def test_odd_spellings_and_names_come_out_as_they_are_listed(ear, say, word):
    bare, sound = word.split()[-1], say(f"{word}.")
    assert ear.accepted(0.5, sound, expected=listed((bare, "violon", "banane"))) == [bare]


@pytest.fixture
def alphabet(clips):
    folder = next(iter(clips.values())).parents[2] / "voices"
    if not (folder / "clips.tsv").exists():
        parts.out_of_reach(f"no recordings of the alphabet in {folder}")
    with (folder / "clips.tsv").open(encoding="utf-8") as file:
        rows = [row for row in csv.DictReader(file, delimiter="\t") if row["kind"] == "letter"]
    return {row["word"]: folder / row["file"] for row in rows if row["speaker"] == "klettres-fr"}


def spelled(ear, letters):
    sounds = [part for letter in letters for part in (letter, 0.4)]
    ((heard, _),) = ear.hear(0.5, *sounds, expected=Expected(spelling=True))
    return heard.readings[0].terms


def test_a_word_can_be_spelled(ear, say):
    assert spelled(ear, [say(f"{letter}.") for letter in "POMME"]) == ("pomme",)


@pytest.mark.parametrize(("letters", "word"), [("zebu", "zébu"), ("velo", "vélo")])
def test_a_spelled_word_gets_its_accents(ear, alphabet, letters, word):
    """In a real voice, since Whisper mistakes many of espeak-ng's letters."""
    assert spelled(ear, [trim(soundfile.read(alphabet[each])[0]) for each in letters]) == (word,)


def _faster(sound, factor):
    return soxr.resample(sound, RATE * factor, RATE)
