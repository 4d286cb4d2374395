"""A set of clips with their labels, as one file."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np


class Label(NamedTuple):
    lang: str  # "" for a sound that is no speech
    text: str | None  # None where nobody wrote down what is said
    sounds: str = ""  # as the French dictionary writes them
    voice: str = ""


def write(path: Path, clips: list[tuple[np.ndarray, Label]]) -> None:
    sound = np.concatenate([samples / np.abs(samples).max() * 30_000 for samples, _ in clips])
    ends = np.cumsum([len(samples) for samples, _ in clips])
    labels = json.dumps([label for _, label in clips])
    np.savez(path, sound=sound.astype(np.int16), ends=ends, labels=labels)


def read(path: Path) -> list[tuple[np.ndarray, Label]]:
    """Give the clips in 16 bits, which halves the memory of a large corpus."""
    with np.load(path) as file:
        labels = [Label(*label) for label in json.loads(str(file["labels"]))]
        return list(zip(np.split(file["sound"], file["ends"][:-1]), labels, strict=True))


def by_kind(folder: Path) -> dict[str, list[tuple[np.ndarray, Label]]]:
    """Give all the clips to train on: labelled, unlabelled, synthetic, effects and music."""
    kinds = {kind: [] for kind in ("labelled", "unlabelled", "effects", "music")}
    for samples, label in read(folder / "real.npz"):
        kind = "labelled" if label.text else "unlabelled" if label.lang else label.voice
        kinds[kind or "effects"].append((samples, label))
    synthetic = [clip for file in sorted(folder.glob("synthetic-*.npz")) for clip in read(file)]
    return kinds | {"synthetic": synthetic}
