"""A ruling starts on sound that is ready, or on a short opening. Nothing here is timed."""

import threading
from contextlib import closing

import numpy as np
import pytest

from tests.smart_speakers.command import until
from tests.voice.test_voice import Counting, Tape
from tests.web.in_process import pages
from voicegm.cli.terminal import devices
from voicegm.config import Config
from voicegm.session import equipment
from voicegm.voice import clips, renderer
from voicegm.voice.outputs import WavFile
from voicegm.voice.renderer import Renderer
from voicegm.voice.voice import Voice


class Laborious(Counting):
    """A slow engine. `rendered` is what someone waited for, and `aside` what its twin made."""

    def __init__(self):
        super().__init__()
        self.aside = Counting()

    def twin(self):
        return self.aside


@pytest.fixture
def speech(monkeypatch):
    engine = Laborious()
    monkeypatch.setattr(equipment, "speech", lambda *_, **__: engine)
    return engine


@pytest.fixture
def warm(speech):
    with closing(Renderer(lambda: speech)) as made:
        made.render("Bonjour.", 165).result()
        speech.rendered.clear()
        yield made


def foresee(made, *lines):
    made.foresee("table", lambda: lines, 165)
    made.wait_until_idle()


@pytest.mark.parametrize(
    ("sentence", "first"),
    [
        ("Lola : nuage.", ("Lola,", "nuage.")),
        ("banane, bougie : pour Lola.", ("banane,", "bougie : pour Lola.")),
        ("« mer » a déjà servi.", ("« mer »,", "a déjà servi.")),
        ("Can you see “tail” on pile 3?", ("Can you see,", "“tail” on pile 3?")),
        ("« mer » ?", None),
        ("Il est 12:30.", None),
    ],
)
def test_a_sentence_is_cut_only_where_a_speaker_would_pause(sentence, first):
    assert next(iter(clips.cuts(sentence)), None) == first


def test_what_is_foreseen_is_whole_or_stops_before_its_gap():
    line = "Désolé, Lola. Lola, tu as dit « {words} » ? {words} : pour Lola."
    assert list(clips.foreseeable(line)) == ["Désolé, Lola.", "Lola, tu as dit,"]


def test_a_line_starts_on_the_longest_opening_that_is_ready_or_else_the_shortest(speech, warm):
    foresee(warm, "Lola, tu as dit « {words} » ?", "À toi, Lola.", "mer,")
    with closing(Voice(warm, tape := Tape(), pytest.fail)) as voice:
        for text in (
            "À toi, Lola.",
            "Lola, tu as dit « or » ?",
            "« mer » a servi.",
            "os, or : oui.",
        ):
            voice.say(text, "accepted")
        voice.wait()
    assert [text for text in tape.texts if text] == [
        *("À toi, Lola.", "Lola, tu as dit,", "« or » ?"),
        *("« mer »,", "a servi.", "os,", "or : oui."),
    ]
    assert speech.rendered == ["« or » ?", "a servi.", "os,", "or : oui."]


def test_a_file_gets_whole_sentences_and_nothing_is_rendered_for_it_in_vain(speech, warm, tmp_path):
    with closing(Voice(warm, WavFile(tmp_path / "a.wav"), pytest.fail)) as voice:
        voice.foresee(lambda: ["À toi."])
        voice.say("Lola : nuage.")
        voice.wait()
    warm.wait_until_idle()
    assert (speech.rendered, speech.aside.rendered) == (["Lola : nuage."], [])


def test_a_ruling_does_not_wait_for_what_is_being_rendered_ahead(speech, warm):
    begun, may_end = threading.Event(), threading.Event()
    speech.aside.render = lambda _: begun.set() or (may_end.wait(60) and np.ones(1, np.float32))
    warm.foresee("table", lambda: ["Une très longue explication."], 165)
    assert begun.wait(60)
    assert warm.render("Bonjour.", 165).done() and len(warm.render("Non.", 165).result(30))
    may_end.set()


def test_foresight_leaves_room_for_what_has_been_said(speech, warm, monkeypatch):
    monkeypatch.setattr(renderer, "_KEPT", 100)
    monkeypatch.setattr(renderer, "_FORESEEN", 50)
    for _ in range(2):
        foresee(warm, *(f"Ligne {n:03}." for n in range(100)))
    assert len(speech.aside.rendered) == 6 and warm.render("Bonjour.", 165).done()


@pytest.fixture
def play(voicegm, speech, monkeypatch):
    """Play in the terminal, with time to spare before each move. Give what each had to wait for."""

    def run(*arguments, lines):
        voices, waited = [], []
        monkeypatch.setattr(devices, "Loudspeaker", lambda *_: Tape())
        monkeypatch.setattr(devices, "Voice", lambda *a: voices.append(Voice(*a)) or voices[0])

        def typed():
            until(lambda: speech.rendered)
            for line in lines:
                voices[0].wait()
                voices[0]._renderer.wait_until_idle()
                speech.rendered.clear()
                said = len(voices[0].output.texts)
                yield line
                until(lambda said=said: any(voices[0].output.texts[said:]))
                voices[0].wait()
                waited.append([*speech.rendered])

        result = voicegm("play", *arguments, "--typed", "--json", lines=typed())
        assert len(waited) == len(lines), result.err
        return result, waited

    return run


def test_in_the_terminal_only_the_players_own_words_are_waited_for(play, write):
    words = ["banane", "bougie", "chat", "domino", "fusée", "girafe"]
    words += ["hibou", "igloo", "jupe", "koala", "lion", "moto"]
    deck = write("deck.csv", "card,words\n" + "\n".join(f"{w},{w}" for w in words))
    options = ("--players", "Lola,Pedro", "--deck", deck, "--no-shuffle")
    run, waited = play("inicio", *options, lines=["Lola: banane bougie"])
    assert "hibou" in run.last("board")["text"]
    assert waited == [["bougie : pour Lola."]]


def test_no_password_is_rendered_ahead(play, speech, write):
    options = ("--players", "A,B,C,D", "--passwords", write("p.txt", "ornithorynque"))
    run, _ = play("linq", *options, lines=["aide"])
    assert "ornithorynque" in run.out and "A," in speech.aside.rendered
    assert "ornithorynque" not in str(speech.aside.rendered)


def test_a_page_is_told_where_to_cut_and_phones_share_only_what_all_were_told(judges, speech):
    with pages(judges, Config()) as server:
        host, seats = server.table("Lola", "Pedro", "Jack")
        server.ok(host, "start", game="linq")
        assert server.post(host, "speech", text="Bonjour.").status_code == 200
        server.hall.workers._public.wait_until_idle()
        speaker = server.view(host)["game"]["turn"]
        with server.events(host) as events:
            next(events)
            server.ok(seats[speaker], "say", text="nuage")
            (told,) = [line for line in next(events)["lines"] if "nuage" in line["text"]]
        assert told["pieces"] == {f"{speaker} : nuage.": [f"{speaker},", "nuage."]}
        for token, public in ((host, False), (seats["Lola"], True), (seats["Lola"], False)):
            assert server.post(token, "speech", text=f"{speaker},", public=public).is_success
        assert speech.rendered == ["Bonjour.", f"{speaker},"]
