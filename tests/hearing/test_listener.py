"""When decoding happens, with a scripted detector and recogniser: # is a frame of speech."""

import numpy as np
import pytest

from voicegm.hearing.heard import FRAME, Expected, Gathered, Reading
from voicegm.hearing.listener import Listener
from voicegm.hearing.vad import Detector

PAIRS = Expected(complete=lambda reading: len(reading.terms) == 2)
WORD, GAP, QUIET = "#" * 15, "." * 5, "." * 15


class Script:
    """Answers with each text in turn, then with the last."""

    def __init__(self, *texts, probability=0.99):
        self.texts, self.probability, self.decoded = texts, probability, []

    def prepare(self, expected):
        pass

    def begin(self, expected):
        return Gathered(self.decode)

    def decode(self, samples):
        text = self.texts[min(len(self.decoded), len(self.texts) - 1)]
        self.decoded.append(len(samples) // FRAME)
        return [Reading(tuple(text.split()), 0, self.probability)]


@pytest.fixture(autouse=True)
def _scripted_detector(monkeypatch):
    monkeypatch.setattr(Detector, "voice", lambda _, frame: float(frame[0]))


def moves(pattern, script, expected=PAIRS, **options):
    """The frame at which each move is known, and its text."""
    listener = Listener(script, lambda: expected, **options)
    heard = [listener.push(np.full(FRAME, mark == "#", np.float32)) for mark in pattern]
    found = [(i, h) for i, h in enumerate(heard, 1) if h and h.status != "ignored"]
    return [(i, " ".join(h.readings[0].terms)) for i, h in found]


def test_a_word_is_decoded_once_during_the_wait_for_its_end():
    early, whole = Script("pattes"), Script("pattes")
    assert (moves(WORD + "...", early), early.decoded) == ([], [18])
    assert (moves(WORD + QUIET, whole), whole.decoded) == ([(24, "pattes")], [18])


def test_a_guess_is_thrown_away_when_speech_resumes():
    script = Script("pattes", "pattes pomme")
    assert moves(WORD + GAP + WORD + QUIET, script, Expected()) == [(44, "pattes pomme")]
    assert script.decoded == [18, 38]


@pytest.mark.parametrize(("probability", "frame"), [(0.99, 18), (0.5, 24)])
def test_a_whole_move_ends_at_once_only_if_it_is_sure(probability, frame):
    script = Script("pattes pomme", probability=probability)
    assert moves(WORD + QUIET, script) == [(frame, "pattes pomme")]


def test_nothing_is_decoded_for_a_microphone_that_is_not_wanted():
    script = Script("pattes pomme")
    assert (moves(WORD + QUIET, script, wanted=lambda: False), script.decoded) == ([], [])


def test_a_claim_is_heard_one_breath_after_talk_but_a_lone_word_is_not():
    pattern = WORD * 4 + GAP + WORD + QUIET
    script = Script("", "pattes pomme")
    assert (moves(pattern, script), script.decoded) == ([(83, "pattes pomme")], [63, 21])
    assert moves(pattern, Script("", "pattes")) == []


def test_a_short_hesitation_is_not_talk():
    assert moves(WORD + GAP + WORD + QUIET, Script("", "pattes")) == [(44, "pattes")]


@pytest.mark.parametrize(("words", "found"), [(3, ["Robin Gaston"]), (7, [])])
def test_a_vote_whose_start_sounds_like_talk_is_heard_to_its_end(words, found):
    script, pattern = Script("", "Robin Gaston"), WORD * words + GAP + WORD + QUIET
    assert [text for _, text in moves(pattern, script, Expected())] == found


def test_talk_is_decoded_once_where_any_word_would_do():
    script = Script("", "fromage")
    assert moves((WORD * 3 + GAP) * 20 + QUIET, script, Expected(any_word=True)) == []
    assert len(script.decoded) == 1


def test_unbroken_talk_is_never_decoded():
    script = Script("pattes pomme")
    assert (moves("#" * 1000 + QUIET, script), script.decoded) == ([], [])


def test_halting_speech_is_not_decoded_again_at_each_breath():
    pattern, script = ("####" + GAP) * 500, Script("pattes")
    moves(pattern, script)
    assert sum(script.decoded) < 1.5 * len(pattern)


def test_a_speller_may_think_between_letters():
    script = Script("ski")
    found = moves((WORD + QUIET * 2) * 3 + QUIET, script, Expected(spelling=True))
    assert ([text for _, text in found], len(script.decoded)) == (["ski"], 1)


def test_synonyms_do_not_split_the_vote(monkeypatch):
    def statuses(expected):
        script = Script()
        readings = [("annule", 0.4), ("retour", 0.35), ("bateau", 0.25)]
        script.decode = lambda _: [Reading((word,), 0, chance) for word, chance in readings]
        listener = Listener(script, lambda: expected)
        return [(h.status, len(h.readings)) for h in listener.listen([np.zeros(FRAME)] * 20)]

    monkeypatch.setattr(Detector, "voice", lambda *_: 1.0)
    assert statuses(Expected()) == [("unsure", 3)]
    assert statuses(Expected(meaning=lambda text: text == "bateau")) == [("accepted", 2)]


def test_a_scrap_of_sound_is_not_decoded():
    frames, script = [np.full(FRAME, mark == "#") for mark in f"{QUIET}###{QUIET}"], Script("mot")
    assert [h.status for h in Listener(script, lambda: PAIRS).listen(frames)] == ["ignored"]
    assert script.decoded == []
