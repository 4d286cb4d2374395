import sys
import threading
from itertools import combinations

import numpy as np
import pytest
import soundfile

from voicegm.errors import VoicegmError
from voicegm.voice import chimes, fallback, process
from voicegm.voice import voice as module
from voicegm.voice.chimes import chime
from voicegm.voice.synthesiser import RATE, Synthesiser
from voicegm.voice.voice import Voice, sentences


class Tape:
    def __init__(self):
        self.sounds = []
        self.play = self.sounds.append

    def sounding(self):
        return False

    def close(self):
        pass


class Counting:
    def __init__(self, fails=False):
        self.rendered, self.fails, self.rate = [], fails, 165

    def render(self, text):
        if self.fails:
            raise VoicegmError("espeak-ng is missing")
        self.rendered.append(text)
        return np.ones(len(text), np.float32)

    def close(self):
        pass


def pitch(sound):
    return np.abs(np.fft.rfft(sound)).argmax() * RATE / len(sound)


def test_the_chime_comes_first_and_a_sentence_is_rendered_once():
    tape, counting = Tape(), Counting()
    voice = Voice(counting, tape, pytest.fail, ahead=["C'est annulé."])
    voice.say("C'est annulé. À toi.", "accepted")
    assert tape.sounds[0] is chime("accepted")
    voice.say("À toi.")
    voice.close()
    assert (counting.rendered, len(tape.sounds)) == (["C'est annulé.", "À toi."], 4)


def test_the_first_sentence_is_played_before_the_next_is_rendered():
    tape, counting, played = Tape(), Counting(), []
    tape.play = lambda _: played.append(len(counting.rendered))
    voice = Voice(counting, tape, pytest.fail)
    voice.say("Un. Deux. Trois.")
    voice.close()
    assert played == [1, 2, 3]


def test_with_no_synthesiser_it_says_so_once_and_still_chimes():
    tape, warnings = Tape(), []
    voice = Voice(Counting(fails=True), tape, warnings.append)
    for _ in range(3):
        voice.say("Bonjour.", "refused")
    voice.close()
    assert (len(tape.sounds), len(warnings)) == (3, 1)


def test_a_voice_that_failed_is_left_alone_and_then_tried_again(monkeypatch):
    tape, counting, now = Tape(), Counting(fails=True), [0]
    monkeypatch.setattr(fallback, "monotonic", lambda: now[0])
    voice = Voice(counting, tape, lambda _: None)
    for now[0], counting.fails, text in (
        (0, True, "Un. Deux."),
        (1, False, "Trois."),
        (99, False, "Quatre."),
    ):
        voice.say(text)
        voice.wait()
    voice.close()
    assert counting.rendered == ["Quatre."]


def test_closing_ends_a_sentence_that_hangs_and_leaves_no_process(monkeypatch, tmp_path):
    (tmp_path / "worker.py").write_text("import time; time.sleep(600)")
    children, started, start = [], threading.Event(), process._start
    monkeypatch.setattr(process, "_WORKER", tmp_path / "worker.py")
    monkeypatch.setattr(process, "_TIMEOUT", 500)
    monkeypatch.setattr(
        process, "_start", lambda: children.append(start()) or started.set() or children[-1]
    )
    monkeypatch.setattr(module, "_PATIENCE", 0.1)
    voice = Voice(Synthesiser("fr"), Tape(), pytest.fail)
    voice.say("Un. Deux.")
    started.wait()
    voice.close()
    assert [child.poll() is not None for child in children] == [True]


def test_rate_and_volume_change_from_the_next_sentence_even_a_known_one(synthesiser):
    tape = Tape()
    voice = Voice(Synthesiser("fr"), tape, pytest.fail)
    for rate, volume in (165, 100), (165, 50), (165, 200), (300, 100):
        voice.adjust(rate, volume)
        voice.say("Ce n'est pas ton tour.", "turn")
        voice.wait()
    voice.close()
    (bell, soft_bell, *_), (usual, soft, loud, fast) = tape.sounds[::2], tape.sounds[1::2]
    assert np.allclose(soft, usual / 2) and np.allclose(soft_bell, bell / 2)
    assert loud.std() > 1.6 * usual.std() and np.abs(loud).max() < 1 < 2 * np.abs(usual).max()
    assert len(fast) < 0.8 * len(usual)


def test_no_change_of_rate_is_lost(synthesiser):
    speech, lengths = Synthesiser("fr"), []
    for speech.rate in (165, 300) * 30:
        lengths.append(len(speech.render("À toi, Lola.")))
    speech.close()
    assert max(lengths[1::2]) < 0.8 * min(lengths[::2])


def test_no_two_chimes_are_alike():
    def shape(name):
        frames = np.pad(chime(name), (0, RATE))[: 30 * 512].reshape(30, 512)
        spectra = np.abs(np.fft.rfft(frames)).ravel()
        return spectra / np.linalg.norm(spectra)

    assert max(shape(one) @ shape(other) for one, other in combinations(chimes.NAMES, 2)) < 0.6


def test_lines_are_cut_between_sentences_only():
    assert sentences("Tu as dit « pied » ? Un. Deux… !") == ["Tu as dit « pied » ?", "Un.", "Deux…"]


@pytest.mark.parametrize("text", ["-v en Lola", "<speak>Lola</speak>", "[[l'ola]] $(true)"])
def test_names_are_only_ever_read_out(synthesiser, text):
    assert 0.3 < len(synthesiser.render(text)) / RATE < 4


def test_a_voice_that_hangs_is_killed(monkeypatch, tmp_path):
    (tmp_path / "worker.py").write_text("import time; time.sleep(600)")
    monkeypatch.setattr(process, "_WORKER", tmp_path / "worker.py")
    monkeypatch.setattr(process, "_TIMEOUT", 0.2)
    with pytest.raises(VoicegmError, match="stopped answering"):
        Synthesiser("fr").render("Bonjour.")


@pytest.mark.skipif(sys.platform != "linux", reason="espeak's voices")
def test_an_unknown_voice_is_named(synthesiser):
    with pytest.raises(VoicegmError, match="no voice is named 'Castafiore'"):
        Synthesiser("fr", "Castafiore").render("Bonjour.")


def test_the_voice_file_has_the_public_lines_only(voicegm, synthesiser, tmp_path, monkeypatch):
    said = []
    render = Synthesiser.render
    monkeypatch.setattr(
        Synthesiser, "render", lambda self, text: said.append(text) or render(self, text)
    )
    options = ("--players", "A,B,C,D", "--typed", "--json", "--voice-out", tmp_path / "out.wav")
    run = voicegm("play", "linq", *options, lines=["répète", "mon rôle"])
    assert said == ["Partie de LINQ !", "Manche 1.", run.last("turn")["text"]]
    assert soundfile.info(tmp_path / "out.wav").duration > 4
