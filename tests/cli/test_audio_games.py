"""Whole games from recordings of real speech. The players are named after words that it has."""

import numpy as np
import pytest
import soundfile

from tests.helpers import record

pytestmark = pytest.mark.usefixtures("whisper")

FACES = [
    "papillon mouche",
    "pingouin vautour",
    "pyramide vache",
    "banane",
    "camion-citerne",
    "moto",
]
FACES += ["crevette", "coccinelle", "tigre", "fourchette", "violon", "champignon"]


@pytest.fixture
def from_audio(voicegm, clips, write, tmp_path):
    deck = write("deck.csv", "card,words\n" + "\n".join(f"{i},{w}" for i, w in enumerate(FACES)))

    def play(game, players, moves, *options, inside=0.15):
        cards = ["--deck", deck, "--no-shuffle"] if game == "inicio" else ["--seed", 1]
        audio = record(tmp_path / "game.wav", clips, moves, inside=inside)
        run = voicegm(
            "play",
            game,
            "--players",
            players,
            *cards,
            "--audio",
            audio,
            "--mute",
            "--json",
            *options,
        )
        assert run.code == 0, run.err
        return run

    return play


@pytest.mark.parametrize("inside", [0, 0.8], ids=["in one breath", "with a pause"])
def test_wrong_claims_are_refused_for_the_right_reason(from_audio, inside):
    moves = ["papillon banane", "papillon prison", "papillon pingouin", "pyramide papillon"]
    run = from_audio("inicio", "Lola", [*moves, "crevette coccinelle"], inside=inside)
    assert run.reasons == ["letter", "not_visible", "repeat"]
    assert run.of("claim", "words") == [["papillon", "pingouin"], ["crevette", "coccinelle"]]
    assert run.last("game_over")["scores"] == {"Lola": 4}


def test_a_claim_with_no_name_is_given_to_whoever_answers(from_audio):
    moves = ["papillon pingouin", "dauphin", "gorille crevette coccinelle"]
    run = from_audio("inicio", "Dauphin,Gorille", moves)
    assert run.of("question", "about") == ["who"]
    assert run.of("claim", "player") == ["Dauphin", "Gorille"]


@pytest.mark.parametrize(
    ("variant", "moves", "piles", "reasons"),
    [
        ("coop", ["papillon pingouin", "crevette coccinelle"], [[1, 2], [1, 2]], []),
        ("teams", ["papillon pingouin", "crevette coccinelle"], [[1, 2], [1, 2]], []),
        ("adjacent", ["papillon pyramide", "vautour vache"], [[2, 3]], ["not_adjacent"]),
        ("second-letter", ["papillon pingouin", "papillon vache"], [[1, 3]], ["letter"]),
        ("chiper", ["papillon pingouin", "vautour vache"], [[1, 2], ["Dauphin", 3]], []),
        ("box", ["fantôme fourchette", "fantôme fleur"], [[]], ["repeat"]),
    ],
)
def test_each_variant_of_inicio(from_audio, variant, moves, piles, reasons):
    said = [f"dauphin {move}" for move in moves]
    run = from_audio("inicio", "Dauphin,Gorille", said, "--variant", variant)
    assert (run.of("claim", "piles"), run.reasons) == (piles, reasons)


def test_printed_cards_are_named_aloud(from_audio):
    run = from_audio(
        "inicio", "Lola", ["pyramide", "papillon", "papillon pyramide"], "--variant", "printed"
    )
    assert run.of("claim", "piles") == [[2, 1]]


def test_three_play_linq_under_the_chief(from_audio):
    words = ["fleur", "tigre", "couteau", "prison", "tigre", "couteau"]
    run = from_audio("linq", "Dauphin,Pigeon,Gorille", [*words, "tigre"], "--variant", "chef")
    assert (run.reasons, run.of("word", "word")) == (["theme"], [*words[1:], "tigre"])


def test_a_round_of_linq_with_the_box(from_audio):
    names = ["dauphin", "pigeon", "gorille", "papillon"]
    moves = [*["banane"] * 8, *(f"{name} {other} {third}" for name, other, third in VOTES)]
    players = ",".join(map(str.title, names))
    run = from_audio("linq", players, [*moves, "dauphin pigeon", "fourchette"], "--variant", "box")
    assert run.last("reveal")["password"] == "fourchette"
    assert run.last("round_scored")["points"] == {
        "Dauphin": 0,
        "Pigeon": 0,
        "Gorille": 2,
        "Papillon": 0,
    }


VOTES = [
    ("dauphin", "pigeon", "gorille"),
    ("pigeon", "dauphin", "gorille"),
    ("gorille", "dauphin", "pigeon"),
    ("papillon", "pigeon", "gorille"),
]


def test_the_demo_plays_both_games_from_synthetic_speech(voicegm, synthesiser, tmp_path, home):
    run = voicegm("demo", "--json", "--voice-out", tmp_path / "demo.wav")
    assert [len(winners) > 0 for winners in run.of("game_over", "winners")] == [True, True]
    assert run.of("cue", "typed").count(False) > 3 * run.of("cue", "typed").count(True)
    assert "accepted" in run.of("heard", "status")
    assert np.abs(soundfile.read(tmp_path / "demo.wav")[0]).max() > 0.1
    assert not list(home.glob("games/*"))
