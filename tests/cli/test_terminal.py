"""What a real terminal shows."""

import os
import re
import select
import subprocess
import sys

import pytest
from prompt_toolkit.input import create_pipe_input

from voicegm.cli.terminal import keys

pty = pytest.importorskip("pty")

COVERED = re.compile(r"\x1b\[\?1049h(.*?)\x1b\[\?1049l", re.DOTALL)


def on_a_terminal(arguments, script, end="\n"):
    """Types each answer once its cue has appeared, and returns all that was shown."""
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "voicegm", *arguments, "--typed", "--mute"]
    shown, seen = b"", 0
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as game:
        try:
            for cue, answer in script:
                while (found := shown.find(cue.encode(), seen)) < 0:
                    assert select.select([ours], [], [], 30)[0], shown.decode()
                    shown += os.read(ours, 65536)
                seen = found + len(cue)
                os.write(ours, f"{answer}{end}".encode())
        finally:
            game.terminate()
    os.close(ours), os.close(theirs)
    return shown.decode()


def test_each_role_is_shown_to_its_owner_alone_and_leaves_no_trace(typed):
    play = ["play", "linq", "--players", "A,B,C,D", "--seed", "1"]
    roles = typed(*play).all("role")
    script = [step for role in roles for step in ((f"{role['to']}, prends", ""), ("c'est vu", ""))]
    shown = on_a_terminal(play, [*script, ("À toi", "")])
    for page, role in zip(COVERED.findall(shown), roles, strict=True):
        assert role["text"] in page
    assert "Ton rôle" not in COVERED.sub("", shown)


def test_a_screen_reader_gets_no_role_before_an_earphone_is_asked_for():
    play = ["play", "linq", "--players", "A,B,C,D", "--seed", "1", "--plain"]
    script = [("mets un écouteur", "\x1b[A\n"), ("c'est vu", "\n"), ("mets un", "\x1b[A" * 9 + "=")]
    shown = on_a_terminal(play, [*script, ("0 point", "")], end="")
    assert shown.index("mets un écouteur") < shown.index("Ton rôle")
    assert shown.count("Ton rôle") == 1  # it is not among the earlier lines


def test_an_opaque_card_is_on_the_screen_only_for_a_moment(write):
    rows = "\n".join(f"{i},mot{i} autre{i},{'oui' * (i == 0)}" for i in range(6))
    deck = str(write("deck.csv", f"card,words,opaque\n{rows}"))
    play = ["play", "inicio", "--players", "A", "--deck", deck]
    shown = on_a_terminal(play, [("\x1b[?1049l", "les cartes"), ("Pile 6", "")])
    assert "mot0" in COVERED.findall(shown)[0]
    assert "mot0" not in COVERED.sub("", shown)


def test_single_keys_need_no_enter_and_a_line_can_be_corrected(deck):
    play = ["play", "inicio", "--players", "Lola", "--deck", deck, "--no-shuffle", "--plain"]
    script = [
        ("Pile 6", "Lola: pattes pommier\x7f\x7f\x7fe\n"),
        ("pour Lola", "="),
        ("Lola", "\x1bOS"),
        ("pomme", ""),
    ]
    shown = on_a_terminal(play, script, end="")
    score = shown.split("pour Lola")[1]
    assert "2 cartes" in score
    assert "\x1b[" not in shown


def test_a_digit_reads_a_pile_and_then_describes_it(typed):
    play = ["play", "inicio", "--players", "Lola", "--seed", "2", "--variant", "gentle", "--plain"]
    named, described = typed(*play, lines=["nomme la pile 5", "décris la pile 5"]).of(
        "say", "text"
    )[-2:]
    script = [("Pile 6", "="), ("0 carte", "5"), (f"{named}\r\n", "5"), (described, "")]
    assert on_a_terminal(play, script, end="").count(described) == 1
    assert len(described) > len(named)


def test_arrows_step_through_the_lines_a_digit_answers_a_question_and_ctrl_c_saves(deck):
    play = ["play", "inicio", "--players", "Lola", "--deck", deck, "--no-shuffle", "--plain"]
    script = [
        ("Pile 6", "="),
        ("0 carte", "2"),
        ("Pile 2", "="),
        ("0 carte", "\x1b[A\x1b[A"),
        ("Pile 2", "\x1b[B"),
        ("0 carte", "\x1b[B"),
        ("depuis", "Lola: abeille ancre\n"),
        ("Quelle pile", "3\n"),
        ("prend aussi la carte de la pile 3", "\x03"),
        ("voicegm resume", ""),
    ]
    assert "Traceback" not in on_a_terminal(play, script, end="")


def test_a_second_press_of_a_digit_asks_for_more_and_a_digit_in_a_line_is_text(capsys):
    def about_pile(pile, again):
        return f"{'describe' if again else 'read'} {pile}"

    lines = keys.lines("22232a 2\r7\r", str, about_pile, pytest.fail)
    assert [*lines] == ["read 2", "describe 2", "read 2", "read 3", "read 2", "a 2", "7"]


def test_a_line_that_windows_gives_as_one_paste_is_taken(monkeypatch, capsys):
    with create_pipe_input() as source:
        monkeypatch.setattr(keys, "create_input", lambda: source)
        source.send_text("\x1b[200~Zoé: été\r\x1b[201~\x1bOR\x04")
        with keys.keyboard(lambda pressed: keys.lines(pressed, str, None, None)) as lines:
            assert [*lines] == ["Zoé: été", "score"]
