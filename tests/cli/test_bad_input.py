"""Each gets exit code 2 and one line that names the cause."""

import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegm import config
from voicegm.dialogue.phrasebook import Phrasebook

INICIO = ("play", "inicio", "--players", "A")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play linq --players A,B,C,D --loud", "--loud"),
        ("play belote --players A", "belote"),
        ("play linq --players Léa,B,C,LEA --typed", "same name: Léa and LEA"),
        ("play linq --players A,B --typed", "3 to 8 players, not 2"),
        ("play linq --players A,B,C,??? --typed", "cannot be a name"),
        ("play linq --players A,B,C --variant coop", "no variant 'coop'"),
        ("play linq --players A,B,C --deck d.csv", "--deck is not for LINQ"),
        ("play inicio --players A,B,C --variant teams", "pair"),
        ("play inicio --players A --deck nowhere.csv", "nowhere.csv"),
        ("play inicio --players A --audio nowhere.wav", "nowhere.wav"),
        ("play inicio --players A --typed --voice-out no/such/folder.wav", "cannot write"),
        ("play inicio --players A --config nowhere.yaml", "nowhere.yaml"),
        ("resume --typed", "no unfinished game"),
        ("history 4", "no game '4'"),
        ("check theme rigolo clown", "no theme 'rigolo'"),
        ("check visible 0000 patte", "no card '0000'"),
        ("check family mer", "PASSWORD WORD"),
        ("models fetch whisper-huge", "whisper-huge"),
    ],
)
def test_bad_arguments(voicegm, home, arguments, cause):
    voicegm(*arguments.split()).assert_refused(cause)
    assert not list(home.glob("games/*"))


@pytest.mark.parametrize("content", [b"", b"not sound at all", b"RIFF\0\0\0\0WAVEfmt "])
def test_an_unreadable_audio_file(voicegm, write, content):
    voicegm("hear", write("a.wav", content)).assert_refused("a.wav", "damaged")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("rate: 200", "did you mean 'voice.rate'?"),
        ("linq: {targt: 4}", "did you mean 'target'?"),
        ("linq: {target: beaucoup}", "linq.target"),
        ("hearing: {engine: siri}", "'whisper' or 'vosk'"),
        ("inicio: {layout: {sides: [[1, 7]]}}", "inicio.layout.sides"),
        ("lang: fr\n  voice: [", "line 2"),
        ("- fr", "must hold settings"),
        ("version: 2", "newer"),
    ],
)
def test_a_bad_config(voicegm, write, text, cause):
    voicegm(*INICIO, "--config", write("c.yaml", text)).assert_refused("c.yaml", cause)


def test_the_shipped_config_holds_the_defaults():
    assert config.load(Path(__file__).parents[2] / "config.yaml") == config.Config()


def test_with_no_microphone_it_goes_on_typed_or_says_what_to_use(write):
    wanted = write("c.yaml", "hearing: {microphone: no such microphone}")
    command = [sys.executable, "-m", "voicegm", *INICIO, "--mute", "--config", wanted]
    alone = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert (alone.returncode, alone.stderr.count("\n")) == (2, 1)
    assert "--typed" in alone.stderr
    typed = subprocess.run(command, input="score\r\n".encode("utf-16"), capture_output=True)
    assert (typed.returncode, b"0 carte" in typed.stdout) == (0, True)


def test_users_text_cannot_drive_the_terminal(voicegm):
    lines = ["\x1b[2J: bonjour", "A: \x1b]0;x\x07 {0} {player}"]
    run = voicegm(
        "play", "inicio", "--players", "A,{0}", "--typed", "--mute", lines=[*lines, "score"]
    )
    assert (run.code, "\x1b" in run.out, "{0}, 0 carte" in run.out) == (0, False, True)


def spoken_parts(game):
    book = Phrasebook("fr", game, ["A", "B"], ["box", "seen", "dealt", "coop"])
    commands = {command.intent: wording for wording, command in book.commands.items()}
    words = [
        "oui",
        "non",
        "A",
        "B",
        "moi",
        "je vote A et B",
        "pile 2",
        "triple",
        "équipe A",
        "centre",
    ]
    words += [
        "pattes",
        "pomme",
        "porte",
        "abeille ancre",
        "serure seau",
        "soleil",
        "mer",
        "on reprend",
    ]
    return [*(wording for intent, wording in commands.items() if intent != "quit"), *words * 3]


@pytest.mark.parametrize(
    ("game", "variants"),
    [
        ("linq", "chef"),
        ("linq", "box"),
        ("inicio", "teams,chiper"),
        ("inicio", "box,chiper"),
        ("inicio", "printed,coop"),
    ],
)
def test_no_typed_lines_crash_a_game_or_its_resuming(typed, deck, game, variants):
    part = st.sampled_from(spoken_parts(game))
    text = st.one_of(part, part, st.lists(part, max_size=3).map(" ".join), st.text(max_size=20))
    line = st.tuples(st.sampled_from(["", "A: ", "B: "]), text).map("".join)
    cards = ["--deck", deck, "--no-shuffle"] if game == "inicio" else []

    @settings(max_examples=12)
    @given(st.lists(line, min_size=60, max_size=120))
    def play(lines):
        run = typed(
            "play",
            game,
            "--players",
            "A,B,C,D",
            "--variant",
            variants,
            "--seed",
            1,
            *cards,
            lines=lines,
        )
        assert run.events
        if not run.all("game_over"):
            assert typed("resume").of("say", "about")[0] == "resumed"

    play()
