import sys
import threading
from concurrent.futures import Future
from contextlib import ExitStack, closing
from itertools import combinations

import numpy as np
import pytest
import soundfile

from tests.smart_speakers.command import until
from voicegm.dialogue.talk import Line, Spoken
from voicegm.errors import VoicegmError
from voicegm.voice import chimes, fallback, process
from voicegm.voice.chimes import chime
from voicegm.voice.clips import sentences
from voicegm.voice.outputs import Output
from voicegm.voice.renderer import Renderer
from voicegm.voice.synthesiser import RATE, Synthesiser
from voicegm.voice.voice import Voice


class Tape(Output):
    def __init__(self):
        self.sounds, self.texts = [], []

    def play(self, clip):
        self.sounds.append(clip.sound)
        self.texts.append(clip.text)

    def close(self):
        pass


class Slow(Tape):
    """An output that takes the next clip only when the test says so."""

    def __init__(self):
        super().__init__()
        self.sending = []

    def play(self, clip):
        super().play(clip)
        self.sending.append(Future())
        return self.sending[-1]


@pytest.fixture
def speaking():
    with ExitStack() as stack:

        def start(speech, output, warn=pytest.fail, ahead=()):
            renderer = stack.enter_context(closing(Renderer(lambda: speech, ahead)))
            return stack.enter_context(closing(Voice(renderer, output, warn)))

        yield start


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


def test_the_chime_comes_first_and_a_sentence_is_rendered_once(speaking):
    voice = speaking(counting := Counting(), tape := Tape(), ahead=["C'est annulé."])
    voice.say("À toi.", "accepted")
    until(lambda: "C'est annulé." in counting.rendered)
    voice.say("C'est annulé. À toi.")
    voice.wait()
    assert tape.sounds[0] is chime("accepted")
    assert (counting.rendered, len(tape.sounds)) == (["À toi.", "C'est annulé."], 4)


def test_the_first_sentence_is_played_before_the_next_is_rendered(speaking):
    tape, counting, played = Tape(), Counting(), []
    tape.play = lambda _: played.append(len(counting.rendered))
    voice = speaking(counting, tape)
    voice.say("Un. Deux. Trois.")
    voice.wait()
    assert played == [1, 2, 3]


def test_the_next_sentence_is_rendered_during_a_slow_one_and_a_hush_drops_both(speaking):
    voice = speaking(counting := Counting(), slow := Slow())
    voice.say("Un. Deux. Trois.")
    until(lambda: counting.rendered == ["Un.", "Deux."])
    voice.tell([Line("hush"), Line("say", "Quatre.")])
    until(lambda: len(slow.sending) == 2)
    assert slow.sending[0].cancelled() and slow.texts == ["Un.", "Quatre."]


def test_a_secret_is_never_spoken(speaking):
    voice = speaking(counting := Counting(), tape := Tape())
    voice.tell([Line("role", "Mer.", to="Lola", sound="turn"), Line("say", "À toi.")])
    voice.wait()
    assert counting.rendered == tape.texts == ["À toi."]


def test_a_private_sentence_is_neither_kept_nor_taken_from_what_is_kept():
    counting = Counting()
    with closing(Renderer(lambda: counting)) as renderer:
        for private in (True, False, True, False):
            renderer.render("Mer.", 165, private=private).result()
    assert counting.rendered == ["Mer."] * 3


def test_with_no_synthesiser_it_says_so_once_and_still_chimes(speaking):
    tape, warnings = Tape(), []
    voice = speaking(Counting(fails=True), tape, warnings.append)
    for _ in range(3):
        voice.say("Bonjour.", "refused")
    voice.wait()
    assert (len(tape.sounds), len(warnings)) == (3, 1)


def test_a_voice_that_failed_is_left_alone_and_then_tried_again(monkeypatch, speaking):
    tape, counting, now = Tape(), Counting(fails=True), [0]
    monkeypatch.setattr(fallback, "monotonic", lambda: now[0])
    voice = speaking(counting, tape, lambda _: None)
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
    renderer = Renderer(lambda: Synthesiser("fr"))
    voice = Voice(renderer, Tape(), pytest.fail)
    voice.say("Un. Deux.")
    started.wait()
    voice.close()
    until(lambda: renderer.close() or children[0].poll() is not None)
    assert [child.poll() is not None for child in children] == [True]


def test_rate_and_volume_change_from_the_next_sentence_even_a_known_one(synthesiser, speaking):
    tape = Tape()
    voice = speaking(Synthesiser("fr"), tape)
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


def test_making_way_for_a_player_spares_an_opaque_card_until_its_pile_changes(speaking):
    voice = speaking(Counting(), tape := Slow())
    card = Line("glimpse", speech=(Spoken("Un chat.", "pile 3"),), fleeting=True)
    voice.tell([Line("say", "Bonjour. Bonsoir."), card, Line("say", "À toi.")])
    until(lambda: tape.texts)
    voice.make_way()
    until(lambda: len(tape.texts) > 1)
    voice.tell([Line("board", speech=(Spoken("Un rat.", "pile 3"),), outdates=("pile 3",))])
    until(lambda: len(tape.texts) > 2)
    voice.make_way()
    voice.wait()
    assert tape.texts == ["Bonjour.", "Un chat.", "Un rat."]
