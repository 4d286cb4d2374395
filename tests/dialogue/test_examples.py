"""The example lines, and the network that is learnt from them."""

import shutil

import pytest

from voicegm.dialogue.understanding import marks
from voicegm.dialogue.understanding.learnt import examples, store
from voicegm.dialogue.understanding.learnt.network import Network
from voicegm.errors import VoicegmError
from voicegm.language import data
from voicegm.system import paths


@pytest.mark.parametrize("lang", ["fr", "en"])
def test_the_shipped_network_was_learnt_from_the_shipped_lines(lang):
    network = Network.from_bytes(store.shipped(lang).read_bytes())
    assert network.labels.stamp == store.stamp(lang), "run: python -m training.understanding"


@pytest.fixture
def rewrite(tmp_path, monkeypatch):
    """Put one small file in place of the English example lines, in a copy of the lexicons."""
    marks.marker("en")
    shipped, copy = paths.shipped, tmp_path / "lexicons"
    shutil.copytree(shipped("lexicons"), copy, ignore=shutil.ignore_patterns("examples"))
    (copy / "en/examples").mkdir()
    monkeypatch.setattr(
        paths, "shipped", lambda name: copy if name == "lexicons" else shipped(name)
    )
    monkeypatch.setattr(data, "read", data.read.__wrapped__)
    monkeypatch.setattr(data, "names_in", data.names_in.__wrapped__)
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))

    def write(intent, when="play"):
        groups = [("talk", "any", "is the oven still on"), (intent, when, "hold your horses")]
        body = "".join(f"- {{intent: {i}, when: {w}, lines: {line}}}\n" for i, w, line in groups)
        (copy / "en/examples/few.yaml").write_text(f"version: 1\nexamples:\n{body}")

    return write


def test_changed_lines_are_learnt_once_with_no_manual_step(rewrite, caplog):
    for intent in ("pause", "score"):
        rewrite(intent)
        for _ in range(2):
            assert store.network(marks.marker("en")).labels.intents == [intent, "talk"]
    assert caplog.text.count("Learning the example lines") == 2


def test_an_unknown_situation_is_named_with_its_file(rewrite):
    rewrite("pause", when="tabel")
    with pytest.raises(VoicegmError, match=r"few\.yaml: no situation is 'tabel'"):
        examples.examples("en")
