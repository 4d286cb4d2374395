"""The recordings, and what is made of them: pairs, noisy copies, synthetic words."""

import csv
from pathlib import Path
from typing import NamedTuple

import numpy as np

from voicegm.hearing.capture import frames as audio
from voicegm.hearing.heard import RATE
from voicegm.voice import synthesiser

_QUICK = 4  # clips of each kind


class Clip(NamedTuple):
    samples: np.ndarray
    words: tuple[str, ...] = ()


def catalogue(folder: Path) -> list[dict[str, str]]:
    with (folder / "clips.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Corpus:
    """Reports use the odd-numbered clips. Tuning used the even ones, and so does a quick run."""

    def __init__(self, folder: Path, quick: bool) -> None:
        self._folder, self.quick = folder, quick
        self._rows = catalogue(folder)

    def vocabulary(self, kind: str = "word-fr") -> tuple[str, ...]:
        return tuple(row["word"] for row in self._of(kind))

    def clips(self, kind: str = "word-fr", *, tuned_on: bool = True) -> list[Clip]:
        rows = self._of(kind)
        rows = rows[::2][:_QUICK] if self.quick else rows[1::2] if tuned_on else rows
        return [
            Clip(np.concatenate([*audio.file_frames(self._folder / r["file"])]), (r["word"],))
            for r in rows
        ]

    def pairs(self) -> list[Clip]:
        """Each word, then the next of its letter where there is one, as in a claim."""
        clips, pairs = self.clips(), []
        for i, first in enumerate(clips):
            others = clips[i + 1 :] + clips[:i]
            second = next((c for c in others if c.words[0][0] == first.words[0][0]), others[0])
            samples = np.concatenate([first.samples, second.samples])
            pairs.append(Clip(samples, first.words + second.words))
        return pairs

    def synthetic(self) -> list[Clip]:
        voice, clips = synthesiser.Synthesiser("fr", rate=140), []
        for clip in self.clips():
            sound = np.pad(voice.render(f"{clip.words[0]}."), synthesiser.RATE // 4)
            frames = audio.Framer(synthesiser.RATE).push(sound[:, None], last=True)
            clips.append(Clip(np.concatenate(frames), clip.words))
        voice.close()
        return clips

    def talk(self) -> np.ndarray:
        return np.concatenate([clip.samples for clip in self.clips("chatter-fr")])

    def _of(self, kind: str) -> list[dict[str, str]]:
        return [row for row in self._rows if row["file"].startswith(kind)]


def in_babble(clips: list[Clip], talk: np.ndarray, around: float = 0.25) -> list[Clip]:
    """Five voices at once, 10 dB under the speech, and for `around` seconds on each side."""
    chance = np.random.default_rng(0)

    def babble(length):
        starts = chance.integers(0, len(talk), 5)
        return sum(talk.take(np.arange(start, start + length), mode="wrap") for start in starts)

    return [_mixed(clip, babble, around) for clip in clips]


def in_music(clips: list[Clip]) -> list[Clip]:
    """Synthetic plucked chords and a drum, 10 dB under the speech."""
    chance, time = np.random.default_rng(0), np.arange(RATE // 4) / RATE

    def beat():
        chord = 110 * 2 ** ((chance.integers(0, 24) + np.array([0, 4, 7])) / 12)
        notes = sum(np.sin(2 * np.pi * k * hz * time) / k for hz in chord for k in range(1, 9))
        return notes * np.exp(-5 * time) + chance.normal(0, 1, len(time)) * np.exp(-40 * time)

    def music(length):
        return np.concatenate([beat() for _ in range(length // len(time) + 1)])[:length]

    return [_mixed(clip, music, 0.25) for clip in clips]


def reverberant(clips: list[Clip]) -> list[Clip]:
    """A simulated room: the echo dies by 60 dB in 0.5 s, and is as strong as the direct sound."""
    time = np.arange(RATE // 2) / RATE
    response = np.random.default_rng(0).normal(0, 1, len(time)) * 1e-3 ** (time / 0.5)
    response[: RATE // 200] = 0
    response /= np.linalg.norm(response)
    response[0] = 1

    def echoed(samples):
        size = len(samples) + len(response)
        return np.fft.irfft(np.fft.rfft(samples, size) * np.fft.rfft(response / 2, size), size)

    return [clip._replace(samples=echoed(clip.samples)) for clip in clips]


def faint(clips: list[Clip]) -> list[Clip]:
    """Peaks 40 dB under full scale, in 16 bits."""
    return [
        c._replace(samples=np.rint(c.samples / np.abs(c.samples).max() * 328) / 32768)
        for c in clips
    ]


def noises() -> list[Clip]:
    chance, time = np.random.default_rng(0), np.arange(5 * RATE) / RATE
    white = [chance.normal(0, level, len(time)) for level in (0, 0.001, 0.01, 0.1, 0.3)]
    hum = [0.2 * np.sign(np.sin(2 * np.pi * hertz * time)) for hertz in (50, 120, 440)]
    bursts = [noise * (np.sin(2 * np.pi * time) > 0.5) for noise in (*white[2:], *hum)]
    return [Clip(noise) for noise in (*white, *hum, *bursts)]


def _mixed(clip: Clip, noise, around: float) -> Clip:
    samples = np.pad(clip.samples, int(RATE * around))
    power = np.mean(samples[np.abs(samples) > 0.03 * np.abs(samples).max()] ** 2)
    under = noise(len(samples))
    return clip._replace(samples=samples + under * np.sqrt(power / np.mean(under**2) / 10))
