import re
from pathlib import Path

import pytest

from tests import parts
from voicegm.errors import VoicegmError


def a_model_that_is_not_there():
    with parts.fetching():
        raise VoicegmError("no model")


@pytest.mark.parametrize(
    ("missing", "under_ci"),
    [
        (lambda: parts.lacking("no browser"), pytest.fail),
        (lambda: parts.module("not_a_package", "no package"), pytest.fail),
        (a_model_that_is_not_there, pytest.fail),
        (lambda: parts.out_of_reach("no recordings"), pytest.skip),
    ],
)
def test_a_missing_part_fails_under_ci_unless_it_cannot_be_had(missing, under_ci, monkeypatch):
    for ci, outcome in (("1", under_ci), ("", pytest.skip)):
        monkeypatch.setenv("CI", ci)
        with pytest.raises((pytest.fail.Exception, pytest.skip.Exception)) as raised:
            missing()
        assert raised.type is outcome.Exception


def test_no_test_skips_in_a_way_of_its_own():
    skipping = re.compile(r"pytest\.(skip|xfail|mark\.xfail|mark\.skip)\(|importorskip\((?!.pty)")
    files = [path for path in Path(__file__).parent.rglob("*.py") if path.name != "parts.py"]
    assert [path.name for path in files if skipping.search(path.read_text("utf-8"))] == []
