"""Real voices, and the conditions that they are heard in. Tuning never sees the held-out part."""

import csv
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soundfile
import soxr

from benchmarks import acoustics
from voicegm.hearing.heard import FRAME, RATE

_TUNING = ("gcompris-zohra", "artikulate-m1", "artikulate-m2", "artikulate-m3", "gcompris-julia")
_MARGIN = RATE  # samples of the room's own sound, before and after a clip
_DIRECT = -5.0  # decibels of direct sound over reverberation, across a table
_NOISE = -15.0  # decibels of noise over the voice
_SEMITONES = 4.5


class Clip(NamedTuple):
    samples: np.ndarray
    words: tuple[str, ...] = ()
    speaker: str = ""
    said: str = ""  # with its article


def catalogue(folder: Path) -> list[dict[str, str]]:
    with (folder / "clips.tsv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t"))


class Voices:
    """One part of a folder of recordings: its speakers, its rooms and its noises."""

    def __init__(self, folder: Path, *, held_out: bool) -> None:
        self._folder, self.held_out = folder, held_out
        self._rows = catalogue(folder)

    def clips(self, kind: str = "word", lang: str = "fr") -> list[Clip]:
        return [
            Clip(self._read(row["file"]), (row["word"],), row["speaker"], row["said"])
            for row in self._rows
            if (row["kind"], row["language"]) == (kind, lang)
            and (row["speaker"] not in _TUNING) == self.held_out
        ]

    def outbursts(self) -> list[Clip]:
        """Give coughs, laughs and screams: every other one, for each part."""
        rows = [row for row in self._rows if row["speaker"] in ("scratch-human", "scratch-laugh")]
        return [Clip(self._read(row["file"])) for row in rows[self.held_out :: 2]]

    def heard(self, clips: list[Clip], condition: str, seed: int = 0) -> list[Clip]:
        chance = np.random.default_rng(seed)
        return [c._replace(samples=self.pick_up(c.samples, condition, chance)) for c in clips]

    def pick_up(self, samples: np.ndarray, condition: str, chance) -> np.ndarray:
        if condition == "raised":
            samples = soxr.resample(samples, RATE * 2 ** (_SEMITONES / 12), RATE)
        samples = np.pad(samples, _MARGIN)
        if condition == "narrow":
            hertz = np.fft.rfftfreq(len(samples), 1 / RATE)
            gain = (1 + (300 / (hertz + 1)) ** 8 + (hertz / 3400) ** 24) ** -0.5
            samples = np.fft.irfft(np.fft.rfft(samples) * gain, len(samples))
        if condition != "table":
            return acoustics.level(samples)
        room, noise = (stock[chance.integers(len(stock))] for stock in (self._rooms, self._noises))
        noise = noise.take(chance.integers(len(noise)) + np.arange(len(samples)), mode="wrap")
        voice = acoustics.level(acoustics.convolve(samples, room), -30)
        return voice + (noise / noise.std() * 10 ** ((_NOISE - 30) / 20)).astype(np.float32)

    @cached_property
    def _rooms(self) -> list[np.ndarray]:
        if self.held_out:
            return [_distant(self._read(f"rir/surrey-room-a/000{n}.flac")) for n in (4, 5)]
        chance = np.random.default_rng(0)
        made = [acoustics.response(chance, direct=_DIRECT, ringing=t) for t in (0.25, 0.3, 0.4)]
        return [_distant(self._read("rir/openair/0002.flac")), *made]

    @cached_property
    def _noises(self) -> list[np.ndarray]:
        if self.held_out:
            return [self._read("noise/blanket-restaurant/0001.flac")]
        talk = np.concatenate([acoustics.level(clip.samples) for clip in self.clips("talk")])
        babble = sum(np.roll(talk, 7 * RATE * n + 999 * n**2) for n in range(8))
        party, music = (self._read(f"noise/scratch-{n}.flac") for n in ("party/0001", "music/0003"))
        return [acoustics.convolve(babble, self._rooms[0]), party, party, music]

    def _read(self, file: str) -> np.ndarray:
        return soundfile.read(self._folder / file, dtype="float32")[0]


def frames_of(samples: np.ndarray) -> list[np.ndarray]:
    return list(np.pad(samples, (0, -len(samples) % FRAME)).astype(np.float32).reshape(-1, FRAME))


def _distant(response: np.ndarray) -> np.ndarray:
    """Weaken the direct sound of a measured room, as for someone who sits farther away."""
    response = response[max(0, np.abs(response).argmax() - 40) :]
    direct, tail = response[:80], response[80:]
    gain = 10 ** (_DIRECT / 20) * np.linalg.norm(tail) / np.linalg.norm(direct)
    return np.concatenate([direct * gain, tail])
