"""What is measured. Each function runs in a process of its own, and so has its own peak memory."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

from benchmarks.hearing import clips as made
from benchmarks.hearing.clips import Clip, Corpus
from benchmarks.hearing.ear import Ear, Trial
from voicegm.cli.commands.hear import any_word, listed
from voicegm.config import Config, Hearing
from voicegm.hearing.heard import RATE
from voicegm.language import dictionary
from voicegm.session import equipment
from voicegm.voice.outputs import Output
from voicegm.voice.renderer import Renderer
from voicegm.voice.synthesiser import Synthesiser
from voicegm.voice.voice import Voice
from voicegm.words.form import Form

THREADS = min(4, os.cpu_count())
_STREAMED = 32  # words heard in real time, and half as many claims
_FEW = 16  # clips, where each costs seconds


def prepare(models: list[str]) -> Path:
    """Downloads and conversions, which must count in nobody's memory. Gives the peer's folder."""
    from benchmarks.hearing import peer

    for model in models:
        _ear(model)
    return peer.fetch(models[0])


def words(corpus: Corpus, model: str, *, brief: bool = False) -> dict:
    """What every recogniser is asked. `brief` leaves only what the plot needs."""
    ear, clips, french = _ear(model), corpus.clips(), dictionary.load("fr")
    cards = listed(corpus.vocabulary())
    result = {
        "listed": [ear.hear(clip, cards) for clip in clips],
        "delays": [ear.delay(c, cards)[0] for c in clips[: _FEW if brief else _STREAMED]],
    }
    if not brief:
        one_word = any_word(Form(french))
        result |= {
            "unlisted": _unlisted(ear, clips, corpus.vocabulary()),
            "open": [ear.hear(clip, one_word) for clip in clips],
            "babble": [ear.hear(clip, cards) for clip in made.in_babble(clips, corpus.talk())],
        }
    return _with_memory(result)


def table(corpus: Corpus, model: str) -> dict:
    """What only the default is asked: claims, other conditions, and sounds that are no move."""
    ear, clips, pairs, talk = _ear(model), corpus.clips(), corpus.pairs(), corpus.talk()
    cards, one_word = listed(corpus.vocabulary()), any_word(Form(dictionary.load("fr")))
    synthetic, chatter, phrases = (
        corpus.synthetic(),
        *map(corpus.clips, ("chatter-fr", "phrase-fr")),
    )
    cases = {
        "pairs": (pairs, cards),
        "pairs in talk": (made.in_babble(pairs[::2], talk, around=8), cards),
        "music": (made.in_music(clips), cards),
        "reverberation": (made.reverberant(clips), cards),
        "faint": (made.faint(clips), cards),
        "synthetic": (synthetic, cards),
        "synthetic open": (synthetic, one_word),
        "chatter": (chatter, cards),
        "phrases": (phrases, cards),
        "chatter open": (chatter, one_word),
        "phrases open": (phrases, one_word),
        "noise": (made.noises(), cards),
        "noise open": (made.noises(), one_word),
        "talk": ([Clip(talk)], cards),
    }
    result = {
        name: [ear.hear(c, expected) for c in some] for name, (some, expected) in cases.items()
    }
    hiss = np.random.default_rng(0).normal(0, 0.002, RATE * (1 if corpus.quick else 6))
    return _with_memory(
        result
        | _cards(ear, corpus)
        | {
            "claim delays": [ear.delay(pair, cards)[0] for pair in pairs[: _STREAMED // 2]],
            "talk seconds": len(talk) / RATE,
            "quiet": ear.load(hiss, cards),
        }
    )


def english(corpus: Corpus, model: str) -> dict:
    ear, vocabulary = _ear(model, "en"), corpus.vocabulary("word-en")
    clips = corpus.clips("word-en", tuned_on=False)
    right = [ear.hear(clip, listed(vocabulary)) for clip in clips]
    return _with_memory({"listed": right, "unlisted": _unlisted(ear, clips, vocabulary)})


def usual_way(corpus: Corpus, folder: Path) -> dict:
    """The peer. Its transcript does not depend on the list, so each clip is decoded once."""
    from benchmarks.hearing.peer import Peer

    french, vocabulary, clips = dictionary.load("fr"), corpus.vocabulary(), corpus.clips()
    peer, cards = Peer(folder, french, THREADS), listed(vocabulary)
    ear = Ear(peer)
    delays, streamed = zip(*(ear.delay(clip, cards) for clip in clips[:_FEW]), strict=True)
    trials = [*streamed, *(ear.hear(clip, cards) for clip in clips[_FEW:])]
    noisy = [ear.hear(clip, cards) for clip in made.in_babble(clips[:_FEW], corpus.talk())]
    result = {
        "listed": [peer.match(trial, vocabulary) for trial in trials],
        "unlisted": [peer.match(trial, _without(vocabulary, trial.said)) for trial in trials],
        "open": trials,
        "babble": [peer.match(trial, vocabulary) for trial in noisy],
        "delays": delays,
    }
    return _with_memory(result)


def warm_start(model: str) -> float:
    """Seconds for a whole process that deals a game of INICIO, hears one frame, and exits."""
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(path := Path(folder) / "nothing.wav", np.zeros(512), RATE)
        command = [sys.executable, "-m", "voicegm", "play", "inicio", "--players", "Lola,Pedro"]
        command += ["--audio", str(path), "--mute", "--model", model]
        times = []
        for _ in range(3):
            began = time.perf_counter()
            environment = os.environ | {"VOICEGM_HOME": folder}
            subprocess.run(command, env=environment, check=True, capture_output=True)
            times.append(time.perf_counter() - began)
    return statistics.median(times)


def first_sound(corpus: Corpus) -> dict:
    """Milliseconds from a verdict's line to its first samples at the output."""
    output = _Stopwatch()
    renderer = Renderer(lambda: Synthesiser("fr"))
    voice = Voice(renderer, output, print)

    def timed(text, chime=None):
        output.first = None
        began = time.perf_counter()
        voice.say(text, chime)
        voice.wait()
        return (output.first - began) * 1e3

    first, *lines = (f"{word}." for word in corpus.vocabulary()[:11])
    timed(first)  # starts the engine, as a game's opening lines do
    result = {"sentence": [timed(line) for line in lines]}
    result["chime"] = [timed(line, "accepted") for line in lines]
    voice.close()
    renderer.close()
    return result


class _Stopwatch(Output):
    def __init__(self) -> None:
        self.first: float | None = None

    def play(self, clip) -> None:
        self.first = self.first or time.perf_counter()

    def close(self) -> None:
        """It holds nothing."""


def _cards(ear: Ear, corpus: Corpus) -> dict:
    """A change of cards, and a list made ten times longer with the dictionary's common nouns."""
    french, vocabulary = dictionary.load("fr"), corpus.vocabulary()
    common = (word for word in french.commonest(8000)[1000:] if french.is_name_of_something(word))
    taken = {sound for word in vocabulary for sound in french.sounds(word)}
    others = [word for word in common if taken.isdisjoint(french.sounds(word))]
    size, result = len(vocabulary), {}
    for name, count in (("change", size), ("large change", 10 * size)):
        began = time.perf_counter()
        ear.recogniser.prepare(listed(tuple(others[-count:])))
        result[name] = (time.perf_counter() - began) * 1e3
    large = listed((*vocabulary, *others[: 9 * size]))
    return result | {"large": [ear.hear(clip, large) for clip in corpus.clips()]}


def _unlisted(ear: Ear, clips: list[Clip], vocabulary: tuple[str, ...]) -> list[Trial]:
    return [ear.hear(clip, listed(_without(vocabulary, clip.words))) for clip in clips]


def _without(vocabulary: tuple[str, ...], said: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(word for word in vocabulary if word not in said)


def _ear(model: str, lang: str = "fr") -> Ear:
    config = Config(lang=lang, hearing=Hearing(model=model, threads=THREADS))
    return Ear(equipment.recogniser(config, print))


def _with_memory(result: dict) -> dict:
    """The peak of the process, in MB."""
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return result | {"memory": resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit}
