"""Accuracy, compute and memory of hearing, beside the usual way to run Whisper, in one run."""

import argparse
import csv
import multiprocessing
import os
import platform
import resource
import statistics
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegm.cli.hear import any_word, listed
from voicegm.config import Config, Hearing
from voicegm.hearing import audio
from voicegm.hearing.heard import RATE
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.table import equipment
from voicegm.voice import synthesiser
from voicegm.words.form import Form

THREADS = min(4, os.cpu_count())


class Clip(NamedTuple):
    samples: np.ndarray
    word: str
    held_out: bool  # the weights were chosen on the even-numbered clips


def load(speech: Path, folder: str) -> list[Clip]:
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        rows = [r for r in csv.DictReader(file, delimiter="\t") if r["file"].startswith(folder)]
    return [
        Clip(np.concatenate([*audio.file_frames(speech / row["file"])]), row["word"], i % 2 == 1)
        for i, row in enumerate(rows)
    ]


def peak_megabytes() -> float:
    unit = 1e6 if sys.platform == "darwin" else 1e3
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit


class Ours:
    """Each clip goes through the voice detector and the endpointer, as in a game."""

    def __init__(self, model: str, lang: str) -> None:
        config = Config(lang=lang, hearing=Hearing(model=model, threads=THREADS))
        self.recogniser = equipment.recogniser(config, print)
        self.dictionary = dictionary.load(lang)
        self.any_word = any_word(Form(self.dictionary))
        self.times: list[float] = []

    def hear(self, samples, expected):
        frames = audio.Framer(RATE).push(samples[:, None], last=True)
        heard = list(Listener(self.recogniser, lambda: expected).listen(frames))
        self.times += [utterance.compute_ms for utterance in heard]
        return heard

    def accepted(self, samples, expected) -> tuple[str, ...]:
        heard = self.hear(samples, expected)
        return tuple(w for h in heard if h.status == "accepted" for w in h.readings[0].terms)

    def words(self, clips: list[Clip]) -> dict:
        words = tuple(clip.word for clip in clips)
        self.times = []
        right = [self.accepted(c.samples, listed(words)) == (c.word,) for c in clips]
        times, first, three, false = list(self.times), [], [], []
        for clip in clips:
            others = tuple(word for word in words if word != clip.word)
            false.append(bool(self.accepted(clip.samples, listed(others))))
            heard = self.hear(clip.samples, self.any_word)
            guesses = [" ".join(r.terms) for h in heard[:1] for r in h.readings]
            good = [sounds_right(self.dictionary, guess, clip.word) for guess in guesses]
            first.append(any(good[:1]))
            three.append(any(good[:3]))
        return {"right": right, "false": false, "first": first, "three": three, "times": times}


def sounds_right(words, guess: str, word: str) -> bool:
    return bool(words.sounds(guess) & words.sounds(word))


def run_ours(speech: Path, model: str) -> dict:
    ours, clips = Ours(model, "fr"), load(speech, "word-fr")
    result = ours.words(clips) | {"memory": peak_megabytes()}
    words = listed(tuple(clip.word for clip in clips))
    held_out = [clip for clip in clips if clip.held_out]
    talk = [clip.samples for clip in load(speech, "chatter-fr") if clip.held_out]
    phrases = [clip.samples for clip in load(speech, "phrase-fr") if clip.held_out]
    chance, pool = np.random.default_rng(0), np.concatenate(talk)

    def in_babble(samples):
        samples = np.pad(samples, RATE // 4)
        starts = chance.integers(0, len(pool) - len(samples), 5)
        babble = sum(pool[start : start + len(samples)] for start in starts)
        power = np.mean(samples[np.abs(samples) > 0.03 * np.abs(samples).max()] ** 2)
        return samples + babble * np.sqrt(power / np.mean(babble**2) / 10)

    voice = synthesiser.Synthesiser("fr", rate=140)

    def synthetic(word):
        sound = np.pad(voice.render(f"{word}."), synthesiser.RATE // 4)
        return np.concatenate(audio.Framer(synthesiser.RATE).push(sound[:, None], last=True))

    seconds = np.arange(5 * RATE) / RATE
    white = [chance.normal(0, level, len(seconds)) for level in (0, 0.001, 0.01, 0.1, 0.3)]
    hum = [0.2 * np.sign(np.sin(2 * np.pi * hertz * seconds)) for hertz in (50, 120, 440)]
    bursts = [noise * (np.sin(2 * np.pi * seconds) > 0.5) for noise in (*white[2:], *hum)]
    pairs = list(zip(held_out, held_out[7:] + held_out[:7], strict=True))
    result["more"] = {
        "two words in a row, both right and accepted": [
            ours.accepted(np.concatenate([a.samples, b.samples]), words) == (a.word, b.word)
            for a, b in pairs
        ],
        "listed word right and accepted, in babble at 10 dB": [
            ours.accepted(in_babble(c.samples), words) == (c.word,) for c in held_out
        ],
        "listed word right and accepted, synthetic voice (espeak-ng)": [
            ours.accepted(synthetic(c.word), words) == (c.word,) for c in held_out
        ],
        "silence, noise and hum accepted, with or without a list": [
            bool(ours.accepted(noise.astype(np.float32), expected))
            for noise in (*white, *hum, *bursts)
            for expected in (words, ours.any_word)
        ],
        "chatter accepted as listed words": [bool(ours.accepted(s, words)) for s in talk],
        "phrases accepted as listed words": [bool(ours.accepted(s, words)) for s in phrases],
        "chatter accepted as a LINQ word": [bool(ours.accepted(s, ours.any_word)) for s in talk],
        "phrases accepted as a LINQ word": [bool(ours.accepted(s, ours.any_word)) for s in phrases],
    }
    voice.close()
    english = Ours(model, "en").words(load(speech, "word-en"))
    result["more"]["English: listed word right and accepted"] = english["right"]
    result["more"]["English: unlisted word accepted as a listed one"] = english["false"]
    return result


def run_peer(speech: Path, folder: Path) -> dict:
    from benchmarks import peer

    model, clips = peer.Peer(folder, "fr", THREADS), load(speech, "word-fr")
    texts, times = [], []
    for clip in clips:
        began = time.perf_counter()
        texts.append(model.transcribe(clip.samples))
        times.append((time.perf_counter() - began) * 1e3)
    memory, french = peak_megabytes(), dictionary.load("fr")
    words, form = tuple(clip.word for clip in clips), Form(french)
    cases = list(zip(texts, words, strict=True))
    return {
        "right": [peer.nearest(text, words, french.articles) == word for text, word in cases],
        "false": [
            bool(peer.nearest(text, tuple(w for w in words if w != word), french.articles))
            for text, word in cases
        ],
        "first": [sounds_right(french, form.bare(text), word) for text, word in cases],
        "times": times,
        "memory": memory,
    }


def fetch(model: str) -> Path:
    from benchmarks import peer

    Ours(model, "fr")
    return peer.fetch(model)


def apart(function, *arguments):
    """In a process of its own, so that each has its own peak memory."""
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def share(outcomes) -> str:
    return f"{np.mean(outcomes):.1%} ({sum(outcomes)}/{len(outcomes)})" if outcomes else "-"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("speech", type=Path, help="a folder with clips.tsv")
    parser.add_argument("--model", default="small")
    args = parser.parse_args()
    folder = apart(fetch, args.model)
    ours, peer = apart(run_ours, args.speech, args.model), apart(run_peer, args.speech, folder)
    print(f"Whisper {args.model}, {THREADS} threads, {platform.machine()}\n")
    print("| French words | voicegm, held-out half | voicegm, all | peer, all |\n|---|---|---|---|")
    for key, label in {
        "right": "listed word right and accepted",
        "false": "unlisted word accepted as a listed one",
        "first": "no list: first guess sounds right",
        "three": "no list: one of three guesses does",
    }.items():
        print(
            f"| {label} | {share(ours[key][1::2])} | {share(ours[key])} | {share(peer.get(key))} |"
        )
    print("\n| cost | voicegm | peer | peer / voicegm |\n|---|---|---|---|")
    for label, figure in {
        "median compute, ms": lambda r: statistics.median(r["times"]),
        "95th percentile, ms": lambda r: np.percentile(r["times"], 95),
        "peak memory, MB": lambda r: r["memory"],
    }.items():
        one, other = figure(ours), figure(peer)
        print(f"| {label} | {one:.0f} | {other:.0f} | {other / one:.1f} |")
    print("\n| voicegm, on held-out clips | share |\n|---|---|")
    for label, outcomes in ours["more"].items():
        print(f"| {label} | {share(outcomes)} |")


if __name__ == "__main__":
    main()
