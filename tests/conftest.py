import csv
import json
import os
import signal
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
import soundfile
from hypothesis import HealthCheck, Phase, settings

from benchmarks.acoustics import level, trim
from tests import parts
from tests.helpers import ROWS, Run
from voicegm.cli import common
from voicegm.cli.main import main
from voicegm.models import catalogue
from voicegm.session import equipment, voice_profiles
from voicegm.session.evening import Evening
from voicegm.voice.synthesiser import Synthesiser
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    phases=[Phase.explicit, Phase.generate],  # shrinking a whole game takes minutes
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# A shell ignores Ctrl-C for a job in the background, and our commands would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)

# So that no test fetches a voice, or depends on which ones are here. Those of Piper undo this.
os.environ["VOICEGM_VOICE"] = "system"

SPEECH = Path(os.environ.get("VOICEGM_SPEECH") or Path(__file__).parents[2] / "shared" / "speech")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("VOICEGM_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def luck(monkeypatch):
    """Give each game that has no seed the same one at every run. tests/seeded.py does likewise."""
    monkeypatch.setattr("secrets.randbits", Random(0).getrandbits)


@pytest.fixture
def stacked(monkeypatch):
    """Make an evening deal its deck in order, and its roles from one seed."""
    choose = Evening.choose
    monkeypatch.setattr(
        Evening,
        "choose",
        lambda *given: replace(choose(*given), seed=1, seeded=True, shuffle=False),
    )


@pytest.fixture
def voicegm(monkeypatch, capsys):
    """The real command line, run in this process so that the dictionary is loaded once."""

    def run(*arguments, lines=()):
        common.warn.cache_clear()
        for module in ("terminal.devices", "commands.check"):
            monkeypatch.setattr(f"voicegm.cli.{module}.standard_input", lambda: iter(lines))
        code = main([str(argument) for argument in arguments])
        out, err = capsys.readouterr()
        events = [json.loads(line) for line in out.splitlines()] if "--json" in arguments else []
        return Run(code, out, err, events)

    return run


@pytest.fixture
def typed(voicegm):
    def run(*arguments, lines=()):
        result = voicegm(*arguments, "--typed", "--mute", "--json", lines=lines)
        assert result.code == 0, result.err
        return result

    return run


@pytest.fixture
def write(tmp_path):
    def to_file(name, content):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return path

    return to_file


@pytest.fixture
def deck(write):
    return write("deck.csv", "card,words\n" + "".join(f"{i},{words}\n" for i, words in ROWS))


@pytest.fixture
def inicio(typed, deck):
    def play(*lines, players="Lola,Pedro,Jack", variants=(), options=()):
        chosen = [word for variant in variants for word in ("--variant", variant)]
        cards = [] if "box" in variants else ["--deck", deck, "--no-shuffle"]
        return typed("play", "inicio", "--players", players, *cards, *chosen, *options, lines=lines)

    return play


@pytest.fixture
def judges():
    """With no vectors, as where spaCy's model cannot be had."""
    return Judges("fr", Memory())


@pytest.fixture(scope="session")
def whisper():
    with parts.fetching():
        return equipment.install(catalogue.default("whisper", "fr"))


class Repeatable(Synthesiser):
    """espeak's sound depends on what it has said before, so each text gets a new process."""

    def __init__(self):
        super().__init__("fr", rate=140)
        self._sounds = {}

    def render(self, text):
        if (text, self.rate) not in self._sounds:
            self._sounds[text, self.rate] = super().render(text)
            self.close()
        return self._sounds[text, self.rate].copy()


@pytest.fixture(scope="session")
def synthesiser():
    voice = Repeatable()
    with parts.fetching():
        voice.render("Bonjour.")
    yield voice
    voice.close()


@pytest.fixture(scope="session")
def clips():
    """Real French words, by word."""
    if not (SPEECH / "clips.tsv").exists():
        parts.out_of_reach("no recordings of real speech: set VOICEGM_SPEECH to their folder")
    with (SPEECH / "clips.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        return {r["word"]: SPEECH / r["file"] for r in rows if r["file"].startswith("word-fr")}


@pytest.fixture(scope="session")
def encoder():
    with parts.fetching():
        return voice_profiles.encoder()


@pytest.fixture(scope="session")
def two_voices(clips, encoder):
    """Ten real utterances of each player, of which the first seven are enough for a profile."""

    def of(folder):
        paths = sorted((SPEECH / folder).iterdir())[:10]
        return [level(trim(soundfile.read(path)[0]))[:24000] for path in paths]

    return {"Lola": of("chatter-fr"), "Pedro": of("phrase-fr")}
