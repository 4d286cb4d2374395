"""How much of an INICIO race is said aloud, and that nothing is said once it is untrue."""

from concurrent.futures import Future
from contextlib import closing

import numpy as np
import pytest

from tests.smart_speakers.command import until
from voicegm.config import Config, Words
from voicegm.dialogue.host import Choice
from voicegm.dialogue.manner import Manner
from voicegm.table import opening
from voicegm.table.table import Table
from voicegm.voice.outputs import Output
from voicegm.voice.renderer import Renderer
from voicegm.voice.voice import Voice


@pytest.fixture
def table(judges, deck):
    opened = []

    def open_(*variants, in_view=True, voice=None):
        choice = Choice("inicio", ("Lola", "Pedro"), 1, variants, shuffle=False)
        saved = opening.new_game(
            choice, judges, Config(words=Words().model_copy(update={"deck": deck}))
        )
        lines = []

        def emit(line):
            lines.append(line)
            if voice:
                voice.tell([line])

        opened.append(table := Table(saved, judges, emit, manner=Manner(in_view=in_view)))
        table.open(resumed=False)

        def aloud(typed):
            lines.clear()
            table.read(typed)
            return " ".join(filter(None, (line.aloud for line in lines)))

        aloud.lines = lines
        return aloud

    yield open_
    for each in opened:
        each.close()


def test_with_the_cards_in_view_a_claim_gets_its_chime_and_a_name(table):
    aloud = table()
    assert "abeille" not in " ".join(line.aloud for line in aloud.lines)
    assert aloud("Lola: pattes pomme") == "Lola !"
    assert [line.sound for line in aloud.lines] == ["accepted", None]
    assert "chat" in aloud.lines[1].text  # a screen reader still gets all of it
    assert "chat" in aloud("répète")


@pytest.mark.parametrize("request_", ["annonce les cartes", "plus de détails"])
def test_one_request_brings_the_full_telling_back_and_another_ends_it(table, request_):
    aloud = table()
    aloud(request_)
    told = aloud("Lola: pattes pomme")
    assert "pattes, pomme" in told and "chat" in told
    aloud("fais court")
    assert aloud("Pedro: chat cheval") == "Pedro !"


@pytest.mark.parametrize(
    ("variants", "in_view"), [((), False), (("hidden",), True), (("turns",), True)]
)
def test_the_telling_is_full_with_no_screen_or_by_ear(table, variants, in_view):
    assert "chat" in table(*variants, in_view=in_view)("Lola: pattes pomme")


class Held(Output):
    """It is stuck on its first clip until it is let go."""

    def __init__(self):
        self.texts, self.first = [], Future()

    def play(self, clip):
        self.texts.append(clip.text)
        return None if self.texts[1:] else self.first

    def close(self):
        pass


class Beeps:
    rate = 165

    def render(self, text):
        return np.ones(10, np.float32)

    def close(self):
        pass


def test_a_card_that_has_gone_is_not_read_out_but_the_others_still_are(table):
    output = Held()
    with (
        closing(Renderer(Beeps)) as renderer,
        closing(Voice(renderer, output, pytest.fail)) as voice,
    ):
        aloud = table(in_view=False, voice=voice)
        until(lambda: output.texts)
        aloud("indice")
        aloud("Lola: pattes pomme")
        aloud("Pedro: chat cheval")
        output.first.set_result(None)
        voice.wait()
    said = " ".join(output.texts)
    for gone in ("Pile 1 : abeille", "Pile 2 : pomme", "Pile 1 : chat", "Cherchez"):
        assert gone not in said
    for true in ("pattes, pomme", "chat, cheval", "Pile 3 : porte", "Pile 1 : dessous1"):
        assert true in said
