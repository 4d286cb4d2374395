"""A damaged `memory.json` never stops a game."""

import pytest

from voicegm.words.memory import Memory


@pytest.mark.parametrize(
    "content", [b"", b'{"version": 1, "rul', b"\0" * 99, b"[]", b'{"version": 1, "rulings": 3}']
)
def test_it_is_set_aside_with_a_warning_each_time(content, voicegm, home):
    home.mkdir()
    for time in (1, 2):
        (home / "memory.json").write_bytes(content)
        run = voicegm("play", "linq", "--players", "A,B,C,D", "--typed", "--mute", "--json")
        (warning,) = run.warnings
        assert (run.code, f"set aside as memory.damaged-{time}.json" in warning) == (0, True)
        assert Memory(home / "memory.json").dealt("fr")
    assert [path.read_bytes() for path in home.glob("memory.damaged-*")] == [content] * 2


def test_damage_during_a_game_loses_no_ruling(tmp_path, caplog):
    memory = Memory(path := tmp_path / "memory.json")
    memory.teach("yes", "before")
    path.write_text("{")
    memory.teach("no", "after")
    assert [Memory(path).ruling(question) for question in ("before", "after")] == ["yes", "no"]
    assert caplog.text.count("set aside") == 1


def test_one_that_cannot_be_opened_is_left_where_it_is(voicegm, home):
    (home / "memory.json").mkdir(parents=True)
    run = voicegm("play", "linq", "--players", "A,B,C,D", "--typed", "--mute", "--json")
    assert (run.code, "cannot read" in run.err, (home / "memory.json").is_dir()) == (0, True, True)
