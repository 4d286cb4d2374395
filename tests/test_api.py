"""The Python interface, which every later release must keep."""

import re
import subprocess
import sys
from pathlib import Path

import pytest
import soundfile

import voicegm as library
from tests.helpers import record
from voicegm import api
from voicegm.session import equipment
from voicegm.voice.speech import RATE

PAGE = Path(__file__).parents[1] / "docs" / "python.md"


@pytest.fixture
def config(deck, write):
    return write("c.yaml", f"words: {{deck: {deck.name}}}")


def test_the_manuals_example_prints_what_it_says(capsys):
    code, printed = re.findall(r"```\w+\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.S)[:2]
    exec(code, {})
    assert capsys.readouterr().out == printed


def test_events_are_those_of_the_command_line(typed):
    with library.start("linq", ["A", "B", "C", "D"], variants=["chef"], seed=4, lang="en") as game:
        first = game.events[-1]["player"]
        lines = [f"{first}: big red cloud", "score", f"{first}: cloud", "help"]
        caused = [game.say(line) for line in lines]
    options = ("--players", "A,B,C,D", "--variant", "chef", "--seed", 4, "--lang", "en")
    assert game.events == typed("play", "linq", *options, lines=lines).events
    assert caused[0][0]["reason"] == "not_one_word"
    assert [event["event"] for event in caused[1]] == ["score"]


def test_a_closed_game_is_resumed_until_it_is_over(config):
    with library.start("inicio", ["Lola"], seed=1, config=config) as game:
        with pytest.raises(library.VoicegmError, match="another window"):
            library.resume()
        board = next(event for event in game.events if event["event"] == "board")
    with pytest.raises(library.VoicegmError, match="closed"):
        game.say("score")
    with library.resume() as game:
        assert (board in game.events, game.over) == (True, False)
        game.say("fin de partie")
        game.say("oui")
    assert (game.over, game.close()) == (True, [])
    with pytest.raises(library.VoicegmError, match="no unfinished game"):
        library.resume()


def test_a_judge_answers_as_on_the_command_line(voicegm, config):
    asked = voicegm("check", "visible", "bee", "pattes", "--config", config, "--json").events
    assert asked == [library.check("visible", "bee", "pattes", config=str(config))]
    assert asked[0]["verdict"] == "yes"


def test_a_file_is_heard(whisper, synthesiser, tmp_path):
    soundfile.write(tmp_path / "a.wav", synthesiser.render("Un papillon."), RATE)
    (heard,) = library.hear(tmp_path / "a.wav", ["le papillon", "tigre"])
    assert (heard["file"], heard["words"]) == (str(tmp_path / "a.wav"), ["papillon"])


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: library.start("belote", ["A"]), "no game 'belote'"),
        (lambda: library.start("linq", ["A"]), "3 to 8 players"),
        (lambda: library.start("inicio", ["A"], variants=["chef"]), "no variant"),
        (lambda: library.start("inicio", ["A"], lang="de"), "no language"),
        (lambda: library.check("rhyme", "mer", "fer"), "no judge 'rhyme'"),
        (lambda: library.check("family", "mer"), "1 argument"),
        (lambda: library.hear("nowhere.wav"), "nowhere.wav"),
    ],
)
def test_bad_input_raises_the_one_error(call, cause, home):
    with pytest.raises(library.VoicegmError, match=cause):
        call()
    assert not list(home.glob("games/*"))


def test_one_name_is_not_taken_for_a_list_of_letters():
    with pytest.raises(TypeError, match="players"):
        library.start("inicio", "Zoé")


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "voicegm", "--help"]
    imported = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "voicegm.cli.arguments" in imported
    assert not re.search(r"voicegm\.api|numpy|pydantic|yaml", imported)


@pytest.fixture
def birds(write):
    """Settings for six cards, of which any two make a pair."""
    words = ["papillon", "pingouin", "pyramide", "pélican", "prison", "poussin"]
    write("birds.csv", "card,words\n" + "".join(f"{word},{word}\n" for word in words))
    return write("birds.yaml", "words: {deck: birds.csv}")


def test_a_game_hears_real_speech_and_loads_its_recogniser_once(
    whisper, clips, birds, tmp_path, monkeypatch
):
    loads, load = [], equipment.recogniser
    monkeypatch.setattr(api, "_recognisers", {})
    monkeypatch.setattr(equipment, "recogniser", lambda *given: loads.append(1) or load(*given))
    claim = record(tmp_path / "claim.wav", clips, ["gorille papillon pyramide"], between=0)
    for _ in range(2):
        with library.start("inicio", ["Dauphin", "Gorille"], seed=1, config=birds) as game:
            events = game.hear(claim)
            assert events == game.events[-len(events) :] and events[0]["event"] == "heard"
            (won,) = (event for event in events if event["event"] == "claim")
            assert (won["player"], won["words"]) == ("Gorille", ["papillon", "pyramide"])
    assert len(loads) == 1


def test_half_a_claim_does_not_go_on_in_the_next_recording(whisper, clips, birds, tmp_path):
    with library.start("inicio", ["Dauphin", "Gorille"], seed=1, config=birds) as game:
        for half in ("gorille papillon", "pyramide"):
            game.hear(record(tmp_path / "half.wav", clips, [half], between=0))
        names = [event["event"] for event in game.events]
    assert names.count("heard") >= 2 and "claim" not in names


def test_a_bad_recording_or_a_closed_game_is_refused(birds, write, tmp_path):
    with library.start("inicio", ["Lola"], seed=1, config=birds) as game:
        before = list(game.events)
        for file in (tmp_path / "none.wav", write("text.wav", "Lola"), tmp_path):
            with pytest.raises(library.VoicegmError, match=f"cannot read .*{file.name}"):
                game.hear(file)
        assert game.events == before
    with pytest.raises(library.VoicegmError, match="closed"):
        game.hear(tmp_path / "none.wav")
