from contextlib import closing

import numpy as np
import pytest
import soundfile
import soxr

from tests.smart_speakers.command import Command
from tests.smart_speakers.home_assistant import Speaker
from tests.smart_speakers.material import CARDS, PASSWORD
from voicegm import config
from voicegm.cli.main import main
from voicegm.server.tables import Tables
from voicegm.smart_speakers.satellites.address import address
from voicegm.smart_speakers.satellites.party import device
from voicegm.voice.speech import RATE


@pytest.fixture(scope="session")
def own_words(tmp_path_factory):
    """Options for six cards, of which any two make a pair, and for a known password."""
    folder = tmp_path_factory.mktemp("words")
    (folder / "deck.csv").write_text("card,words\n" + "".join(f"{w},{w}\n" for w in CARDS), "utf-8")
    (folder / "passwords.txt").write_text(f"{PASSWORD}\n")
    return ["--deck", folder / "deck.csv", "--passwords", folder / "passwords.txt"]


@pytest.fixture(scope="session")
def server(tmp_path_factory, own_words):
    """One for all the tests, each of which is a device of its own."""
    home = tmp_path_factory.mktemp("home")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("VOICEGM_HOME", str(home))
        booklets = ["booklets", "--players", 3, "--out", home / "booklets.pdf", *own_words[2:]]
        assert main([*map(str, booklets)]) == 0
    with Command(home, "serve", "--port", 0, "--wyoming", 0, *own_words) as running:
        yield running


@pytest.fixture
def port(server):
    return server.first["wyoming_port"]


@pytest.fixture
def speaker(port, request):
    return Speaker(port, request.node.name)


@pytest.fixture(scope="session")
def recorded(clips, whisper):
    """Real speech: a clip for each word."""

    def say(text, pause=0.15):
        gap = np.zeros(int(16_000 * pause))
        words = (soundfile.read(clips[word])[0] for word in text.lower().split())
        return np.concatenate([gap, *(part for word in words for part in (word, gap))])

    return say


@pytest.fixture(scope="session")
def synthetic(synthesiser, whisper):
    def say(text, rate=16_000):
        return np.pad(soxr.resample(synthesiser.render(text), RATE, rate), rate // 4).clip(-1, 1)

    return say


@pytest.fixture
def left_off(judges, own_words, write):
    """The table of an earlier party, which had got as far as these lines."""
    words = f"words: {{deck: {own_words[1]}, passwords: [{own_words[3]}]}}"
    settings = write("earlier.yaml", f"{words}\nlinq: {{target: 1}}\nvoice: {{rate: 400}}\n")

    def play(satellite, *lines):
        with closing(Tables(judges, config.load(settings), print)) as hall:
            served = hall.of_device(device([address(satellite.address, satellite.protocol)]))
            for line in lines:
                served.read(line)

    return play


@pytest.fixture
def booklets(voicegm, own_words, tmp_path):
    assert (
        voicegm("booklets", "--players", 3, "--out", tmp_path / "b.pdf", *own_words[2:]).code == 0
    )
