"""Voice profiles, with the real encoder, on two real speakers."""

import json
import os
import pickle
import shutil
from pathlib import Path

import numpy as np
import pytest
import soundfile

from benchmarks.acoustics import frames
from benchmarks.room import Tally, in_turn
from tests.table.test_inputs import Log
from voicegm.cli.arguments import parser
from voicegm.cli.terminal.devices import Room
from voicegm.config import Config, Hearing
from voicegm.errors import VoicegmError
from voicegm.hearing.speaker_id import checkpoint, matching
from voicegm.session import equipment
from voicegm.session.input_loops import Recording

SAMPLE = Path(__file__).parents[1] / "samples" / "voices-1.json"


@pytest.fixture
def sit_down(monkeypatch, capsys, encoder):
    """Starts a game on these tracks. Returns what was said first, and who is then heard."""
    monkeypatch.setattr(equipment, "recogniser", lambda *_: Tally())

    def run(*tracks):
        args = parser().parse_args(["--mute", "--json"])
        with Room(args, Config(hearing=Hearing(voices=True))) as room:
            source = Recording(frames(np.concatenate(tracks)), room.audio_input())
            room.learn_voices(source, ["Lola", "Pedro"])
            source.run(game := Log())
        return [
            json.loads(line)["about"] for line in capsys.readouterr().out.splitlines()
        ], game.got

    return run


def test_players_are_asked_once_and_then_told_apart(sit_down, two_voices, home):
    lessons = [np.pad(in_turn(two_voices[name][:7], 0.5), (0, 16384)) for name in ("Lola", "Pedro")]
    order = ["Pedro", "Lola", "Lola", "Pedro"]
    game = in_turn([two_voices[name][7 + index // 2] for index, name in enumerate(order)], 1)
    assert sit_down(*lessons, game) == (["ask_voice", "voice_learnt"] * 2, order)
    assert sit_down(game) == ([], order)
    assert (home / "voices.json").stat().st_size < 5000
    assert os.name == "nt" or (home / "voices.json").stat().st_mode & 0o077 == 0


def test_nobody_is_named_by_voice_while_one_player_has_no_profile(sit_down, two_voices):
    lola, silence = in_turn(two_voices["Lola"][:7], 0.5), np.zeros(23 * 16000, np.float32)
    said, heard = sit_down(lola, silence, in_turn(two_voices["Lola"][8:9], 1))
    assert (said[-1], heard) == ("voice_skipped", ["accepted"])


def test_two_voices_that_are_alike_leave_a_doubt(encoder, two_voices):
    twins = {"Ann": two_voices["Lola"][:4], "Eve": two_voices["Lola"][4:8]}
    profiles = {name: matching.profile(encoder, clips) for name, clips in twins.items()}
    assert matching.VoiceMatcher(encoder, profiles).identify(two_voices["Lola"][9]) is None


def test_learn_list_and_erase(voicegm, encoder, two_voices, tmp_path, home):
    for name, clips in two_voices.items():
        soundfile.write(path := tmp_path / "voice.wav", in_turn(clips, 0.5), 16000)
        assert voicegm("voices", "learn", name, "--audio", path).code == 0
    assert voicegm("voices", "erase", "pedro").code == 0
    assert voicegm("voices", "--json").events == [{"player": "Lola", "voice": "known"}]
    voicegm("voices", "erase", "Jack").assert_refused("Jack")
    assert voicegm("voices", "erase", "all").out == "Lola: erased\n"
    assert not (home / "voices.json").exists()


def test_bad_requests_are_refused(voicegm, tmp_path):
    soundfile.write(path := tmp_path / "quiet.wav", np.zeros(16000), 16000)
    voicegm("voices", "learn", "Lola", "--audio", path).assert_refused("0.0 s of speech")
    voicegm("voices", "learn", "Lola", "--audio", tmp_path / "none.wav").assert_refused("none.wav")
    voicegm("voices", "learn", "A", "B", "--audio", path).assert_refused("one name")
    voicegm("voices", "learn", "a:b", "--audio", path).assert_refused("cannot be a name")
    voicegm("voices", "erase").assert_refused("whom")


def test_the_first_format_opens(voicegm, home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "voices.json")
    assert voicegm("voices", "list").out == "Noël: known\n"


def test_a_newer_file_is_refused_untouched_and_a_damaged_one_can_be_erased(voicegm, home):
    home.mkdir()
    (path := home / "voices.json").write_text(newer := '{"version": 2}')
    for action in (["list"], ["erase", "all"], ["learn", "Lola"]):
        voicegm("voices", *action).assert_refused("newer")
    assert path.read_text() == newer
    path.write_text('{"version": 1, "voices": {"Lola": [1]}}')
    voicegm("voices").assert_refused("damaged")
    assert (voicegm("voices", "erase", "all").code, path.exists()) == (0, False)


def test_a_checkpoint_cannot_call_a_function(tmp_path):
    class Call:
        def __reduce__(self):
            return os.mkdir, (str(tmp_path / "made"),)

    (path := tmp_path / "weights.pt").write_bytes(pickle.dumps(Call()))
    with pytest.raises(VoicegmError, match="mkdir"):
        checkpoint.read(path, "model_state")
    assert not (tmp_path / "made").exists()


def test_a_game_asks_for_the_voices_first_and_only_once(
    voicegm, whisper, encoder, two_voices, write, tmp_path
):
    lessons = [np.pad(in_turn(two_voices[name][:7], 0.5), (0, 32000)) for name in ("Lola", "Pedro")]
    soundfile.write(path := tmp_path / "table.wav", np.concatenate(lessons), 16000)
    config = write("c.yaml", "hearing: {voices: true}")
    play = ["play", "inicio", "--players", "Lola,Pedro", "--audio", path, "--config", config]

    def steps():
        events = voicegm(*play, "--mute", "--json").events
        wanted = ("ask_voice", "voice_learnt", "board")
        return [step for e in events for step in (e["event"], e.get("about")) if step in wanted]

    assert steps() == ["ask_voice", "voice_learnt"] * 2 + ["board"]
    assert set(steps()) == {"board"}  # the same sound is now heard by the game
