import pytest

from voicegm.language import index
from voicegm.language.sources import SOURCES, Row

ROW = Row("pâte", "pâte", "noun", 1.5, "pat", "")


@pytest.fixture
def reads(monkeypatch, tmp_path):
    log = []
    monkeypatch.setenv("VOICEGM_MODELS", str(tmp_path / "models"))
    monkeypatch.setitem(SOURCES, "tiny", ("numpy", lambda: log.append(1) or iter([ROW])))
    return log


def test_the_dictionary_is_built_once(reads):
    assert [index.load("tiny").rows("pâte") for _ in range(2)] == [(ROW,), (ROW,)]
    assert len(reads) == 1


@pytest.mark.parametrize("content", ['["0", {}, {}, {}]', '["0", {', "3"])
def test_a_stale_or_damaged_copy_is_built_again(reads, tmp_path, content):
    index.load("tiny")
    (tmp_path / "models" / ".tiny.json").write_text(content)
    assert index.load("tiny").rows("pâte") == (ROW,)


def test_it_works_with_no_place_to_keep_it(reads, tmp_path):
    (tmp_path / "models").write_text("")
    assert index.load("tiny").rows("pâte") == (ROW,)
