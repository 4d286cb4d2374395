"""What follows from doubt: a second opinion, a line about the room, a second try at a word."""

from dataclasses import replace

import numpy as np
import pytest
import soxr

from tests import parts
from tests.hearing.test_listener import GAP, QUIET, WORD, Script
from tests.table.test_speech import Played
from voicegm.config import Config
from voicegm.hearing import speed_estimate
from voicegm.hearing.engines.whisper import recogniser as whisper_engine
from voicegm.hearing.heard import FRAME, RATE, Expected, Gathered, Reading
from voicegm.hearing.listener import PAUSE
from voicegm.hearing.vad import Detector
from voicegm.language import dictionary
from voicegm.models import catalogue, installed, manifest
from voicegm.session import equipment
from voicegm.session.audio_input import AudioInput, room_line
from voicegm.session.file_hearing import listed
from voicegm.voice import synthesiser as voice
from voicegm.words import associations


class Consulting(Script):
    """Its second opinion is always "pomme"."""

    def __init__(self, *texts, log, **options):
        super().__init__(*texts, **options)
        self._log = log

    def begin(self, expected):
        utterance = Gathered(self.decode)
        utterance.reconsider = self._reconsider
        return utterance

    def _reconsider(self):
        self._log.append("asked")
        return [Reading(("pomme",), 0, 0.95)]


@pytest.fixture
def log():
    return []


@pytest.fixture
def listen(monkeypatch, log):
    """Hear a pattern, in which # is a frame of speech. What the room is told goes to the log."""
    monkeypatch.setattr(Detector, "voice", lambda _, frame: float(frame[0]))

    def run(pattern, script):
        audio, heard = AudioInput(lambda: script, PAUSE, pytest.fail, log.append, live=False), []
        audio.put("", [np.full(FRAME, mark == "#", np.float32) for mark in pattern])
        while audio.waiting:
            heard += [each for moment in audio.advance() for each in moment.heard]
        return [(h.status, h.readings[0].text) for h in heard if h.status != "ignored"]

    return run


@pytest.mark.parametrize("first", ["gomme", ""])
def test_in_doubt_a_second_opinion_is_announced_then_asked_once(listen, log, first):
    script = Consulting(first, probability=0.3, log=log)
    assert listen(WORD + GAP + WORD + QUIET, script) == [("accepted", "pomme")]
    assert log == ["pondering", "asked"]


def test_the_wait_is_announced_by_a_sound_and_no_words():
    line = room_line("fr", "pondering")
    assert (line.sound, bool(line.text)) == ("pondering", False)


@pytest.mark.parametrize(("first", "heard"), [("gomme", [("accepted", "gomme")]), ("", [])])
def test_a_plain_word_or_plain_talk_needs_no_second_opinion(listen, log, first, heard):
    assert (listen(WORD + QUIET, Consulting(first, log=log)), log) == (heard, [])


def test_a_long_sound_does_not_hold_up_the_table_for_one(listen, log):
    script = Consulting("gomme", probability=0.3, log=log)
    assert (listen(WORD * 10 + QUIET, script), log) == ([("unsure", "gomme")], [])


@pytest.fixture
def consulted(tmp_path, monkeypatch):
    """Give the larger models that a game would consult, with stand-ins for the real ones."""

    class Recogniser:
        def __init__(self, *_):
            self.larger = []

        def consult(self, folder):
            self.larger.append(folder.name)

    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    monkeypatch.setattr(whisper_engine, "WhisperRecogniser", Recogniser)

    def load(fetched=("small", "turbo"), gigabytes=8, **hearing):
        monkeypatch.setattr(speed_estimate, "memory", lambda: gigabytes)
        for model in map(catalogue.named, fetched):
            model.folder.mkdir(parents=True)
            manifest.write(model.folder)
        return equipment.recogniser(Config(hearing=hearing), pytest.fail).larger

    return load


def test_once_fetched_turbo_is_consulted_with_no_setting(consulted):
    assert consulted() == ["whisper-turbo"]


@pytest.mark.parametrize(
    "unless", [{"second_opinion": False}, {"gigabytes": 2}, {"fetched": ["small"]}], ids=str
)
def test_turbo_is_left_alone_if_turned_off_too_large_or_not_fetched(consulted, unless):
    assert consulted(**unless) == []


def test_the_real_turbo_gives_a_second_opinion(whisper, synthesiser, monkeypatch):
    if not installed.is_ready(turbo := catalogue.named(equipment.LARGER).folder):
        parts.out_of_reach("no second opinion: voicegm models fetch whisper-turbo")
    monkeypatch.setattr(whisper_engine, "_QUICK", 0)  # or a fast machine would always ask it
    recogniser = whisper_engine.WhisperRecogniser(whisper, dictionary.load("fr"), threads=1)
    recogniser.consult(turbo)
    utterance = recogniser.begin(listed(("chocolat", "musique", "fourchette")))
    sound = soxr.resample(synthesiser.render("chocolat."), voice.RATE, RATE)
    utterance.feed(np.pad(sound, RATE // 5).astype(np.float32))
    first, second = utterance.readings(), utterance.reconsider()
    assert (second[0].terms, second[0].probability > 0.7) == (("chocolat",), True)
    assert second != first


def test_a_hard_room_is_mentioned_once(listen, log):
    assert len(listen((WORD + QUIET) * 30, Script("gomme", probability=0.3))) == 30
    assert log == ["hard_room"]
    assert "micro" in room_line("fr", "hard_room").text


@pytest.mark.parametrize(
    ("text", "probability", "times"), [("gomme", 0.3, 3), ("gomme", 0.99, 30), ("", 0.3, 30)]
)
def test_a_few_doubts_or_mere_talk_do_not_make_a_room_hard(listen, log, text, probability, times):
    script = Script(text, probability=probability)
    listen((WORD + QUIET) * times, script)
    assert (len(script.decoded), log) == (times, [])


@pytest.fixture
def linq(judges):
    return Played("linq", judges, None)


def offered(game):
    """The guess in each question."""
    asked = [line.text for line in game.lines if line.event == "question"]
    return [word for text in asked for word in ("nuage", "nuance", "mirage") if word in text]


def helped(expected: Expected):
    return {phrase for group in expected.groups for phrase in group.phrases}


def test_two_doubtful_tries_that_agree_give_the_word(linq):
    linq.say("nuage", "nuance", sure=False)
    assert (offered(linq), linq.of("word", "word")) == (["nuage"], [])
    linq.say("nuage", "mirage", sure=False)
    assert (offered(linq), linq.of("word", "word")) == (["nuage"], ["nuage"])


def test_two_doubtful_tries_that_differ_are_asked_about(linq):
    linq.say("nuage", sure=False)
    linq.say("mirage", sure=False)
    assert (offered(linq), linq.of("word", "word")) == (["nuage", "mirage"], [])


@pytest.mark.parametrize("word", ["marteau", "chaise", "salade", "soleil"])
def test_a_clear_second_try_is_the_word_and_not_an_answer_about_the_first(linq, word):
    linq.say("nuage", sure=False)
    linq.say(word)
    assert linq.of("word", "word") == [word]


def test_the_guesses_of_a_try_help_the_next_but_not_the_next_player(linq):
    guesses = {"nuage", "nuance"}
    assert not guesses & helped(linq.table.expected())
    linq.say("nuage", "nuance", sure=False)
    assert guesses <= helped(linq.table.expected())
    linq.say("non")
    assert guesses & helped(linq.table.expected()) == {"nuance"}
    linq.say("oui")
    assert linq.of("word", "word") == ["nuance"]
    assert not guesses & helped(linq.table.expected())


@pytest.mark.parametrize("sure", [False, True])
def test_a_refused_guess_is_neither_offered_nor_played_again(linq, sure):
    linq.say("nuage", sure=False)
    linq.say("non")
    linq.say("nuage", "nuance", sure=sure)
    linq.say("oui")
    assert (offered(linq), linq.of("word", "word")) == (["nuage", "nuance"], ["nuance"])


def test_a_word_that_was_read_back_and_refused_is_not_played_again(linq):
    linq.say("nuage")
    linq.say("non")
    linq.say("nuage", "nuance")
    assert (offered(linq), linq.table.game.state.round.clues) == (["nuance"], ())


def test_a_guess_that_one_player_refused_is_open_to_the_next(linq):
    linq.say("nuage", sure=False)
    for text in ("non", "tambour", "nuage"):
        linq.say(text)
    assert linq.of("word", "word") == ["tambour", "nuage"]


def test_the_public_words_of_the_round_help_hearing(linq):
    before = helped(linq.table.expected())
    linq.say("plage")
    assert "sable" in helped(linq.table.expected()) - before


def test_the_password_never_helps_hearing(linq, judges):
    linq.say("plage")
    host, state = linq.table.game.host, linq.table.game.state
    assert associations.near([state.round.password], "fr")  # so there is something to give away
    for password in judges.families.passwords:
        other = replace(state, round=replace(state.round, password=password))
        assert host.expected(other) == host.expected(state)


def test_tables_that_were_dealt_differently_expect_the_same_words(judges):
    games = [Played("linq", judges, None, seed) for seed in range(1, 4)]
    for game in games:
        game.say("plage")
    assert len({game.table.game.state.round.password for game in games}) == len(games)
    assert len({frozenset(helped(game.table.expected())) for game in games}) == 1
