"""The real recogniser, through `voicegm hear`."""

import numpy as np
import pytest
import soundfile

from voicegm.hearing.engines.whisper.decoder import Decoder
from voicegm.hearing.engines.whisper.network import Network
from voicegm.voice.synthesiser import RATE

pytestmark = pytest.mark.usefixtures("whisper")


def accepted(run):
    return {e["file"]: e["words"] for e in run.events if e["status"] == "accepted"}


def distance(one, other):
    """The share of probability on which two distributions differ."""
    return np.abs(one - other).sum() / 2


def test_synthetic_words_are_heard_one_by_one_with_their_times(
    voicegm, synthesiser, write, tmp_path
):
    words = ["chocolat", "musique", "fourchette"]
    path = tmp_path / "words.ogg"
    sounds = [np.pad(synthesiser.render(f"{word}."), RATE) for word in words]
    soundfile.write(path, np.concatenate(sounds), RATE)
    listed = write("list.txt", "\r\n".join(["le chocolat", "musique", "fourchette", "tambour"]))
    run = voicegm("hear", path, "--words", listed, "--json")
    assert [(e["status"], e["words"]) for e in run.events] == [("accepted", [w]) for w in words]
    assert run.events[0]["start"] == pytest.approx(1, abs=0.2)
    assert run.events[0]["end"] == pytest.approx(len(sounds[0]) / RATE - 1, abs=0.2)


@pytest.mark.parametrize("level", [0, 0.01, 0.3])
def test_nothing_is_accepted_from_silence_or_noise(voicegm, tmp_path, level):
    path = tmp_path / "noise.wav"
    soundfile.write(path, np.random.default_rng(0).normal(0, level, 80000), 16000)
    run = voicegm("hear", path, "--json")
    assert (run.code, accepted(run)) == (0, {})


def test_real_listed_words_are_accepted_and_unlisted_ones_are_not(voicegm, clips, write):
    said = {str(path): word for word, path in list(clips.items())[::4]}
    listed = write("all.txt", "\n".join(clips))
    heard = accepted(voicegm("hear", *said, "--words", listed, "--json"))
    assert sum(heard.get(path) == [word] for path, word in said.items()) >= 0.8 * len(said)
    for start in range(4):
        absent = dict(list(said.items())[start::4])
        listed = write("others.txt", "\n".join(set(clips) - set(absent.values())))
        for path in absent:
            heard.pop(path, None)
        heard |= accepted(voicegm("hear", *absent, "--words", listed, "--json"))
    assert len(heard) <= 0.1 * len(said)


def test_branches_run_together_score_as_they_do_alone(whisper):
    network = Network(whisper, threads=1)
    audio, _ = network.encode(np.random.default_rng(0).normal(0, 0.1, 16000).astype(np.float32))
    paths = [(50265, 50359, 50363, token) for token in (517, 2251)]
    together = Decoder(network, audio, network.no_past, 50258)
    together.following([tuple(range(1000, 1100))])  # more than the room that it starts with
    tree = np.exp(together.following(paths))
    for row, path in zip(tree, paths, strict=True):
        (alone,) = Decoder(network, audio, network.no_past, 50258).following([path])
        assert distance(row, np.exp(alone)) < 0.1  # a pass rounds all its tokens on one scale
    assert distance(*tree) > 0.2
