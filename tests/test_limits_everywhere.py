"""The limits of docs/limits.md hold between games and in Python, as they do in the commands."""

import pytest

import voicegm as library


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: library.start("linq", list("ABCDEFGHI")), "8"),
        (lambda: library.start("inicio", list("ABCDEFGHI")), "8"),
        (lambda: library.start("inicio", ["a" * 41]), "40 characters"),
        (lambda: library.check("one-word", "le " * 200), "500 characters"),
    ],
)
def test_python_raises_past_a_limit(call, cause):
    with pytest.raises(library.VoicegmError, match=cause):
        call()


def test_python_refuses_a_file_past_a_limit(write):
    write("d.txt", f"1: {'a' * 101}")
    with pytest.raises(library.VoicegmError, match="a word can have 100 characters"):
        library.start("inicio", ["A"], config=write("c.yaml", "words: {deck: d.txt}"))


def test_a_server_does_not_start_with_one(voicegm, write):
    deck = write("d.txt", f"1: {'a' * 101}")
    run = voicegm("serve", "--host", "127.0.0.1", "--port", 0, "--no-https", "--deck", deck)
    run.assert_refused("a word can have 100 characters")


def test_a_long_line_is_refused_in_python():
    with library.start("inicio", ["A"], seed=1) as game:
        assert [event["text"] for event in game.say("a" * 501)] == ["Cette ligne est trop longue."]


def test_a_long_line_is_refused_between_games_and_not_cut(typed):
    run = typed(lines=["inicio" + " " * 500, "linq"])
    assert "Cette ligne est trop longue." in run.public_text
    assert run.of("question", "about") == ["game", "names"]
