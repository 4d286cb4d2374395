"""`python -m training.synthesise TEXTS KOKORO OUT SECONDS PROCESSES`: texts, in synthetic voices.

KOKORO holds `model.onnx`, `tokenizer.json` and `voices/`.
"""

import json
import multiprocessing
import sys
import time
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from scipy.signal import resample_poly

from training import corpus
from training.corpus import Label
from training.kokoro import Kokoro

_PHONEMES = 1400  # in one batch


def batches(texts: list, codes: dict, chance: np.random.Generator) -> Iterator[list]:
    """Yield texts of equally many phonemes, again and again."""
    waiting = defaultdict(list)
    while True:
        for i in chance.permutation(len(texts)):
            phonemes, label = texts[i]
            spoken = [codes[c] for c in phonemes + chance.choice(list("....!!?")) if c in codes]
            waiting[len(spoken)].append(([0, *spoken, 0], Label(*label)))
            if len(waiting[len(spoken)]) * (len(spoken) + 12) > _PHONEMES:
                yield waiting.pop(len(spoken))


def style(voices: dict, lang: str, phonemes: int, chance: np.random.Generator) -> np.ndarray:
    """Blend voices. The first half of a style is the timbre, and the second the delivery."""
    names = [name for name in voices if lang == "fr" or name[0] in "ab"]
    odds = np.array([3.0 if name[1] == "m" else 2.0 for name in names])
    odds *= [3 if name[0] in "eip" else 0.5 if name[0] in "jz" else 1 for name in names]
    row = phonemes - 3  # a voice has a style for each length of text; a wrong one stutters
    first, second = (voices[name][row] for name in chance.choice(names, 2, p=odds / odds.sum()))
    blend = first + chance.uniform(0, 0.4) * (second - first)
    french = np.repeat([chance.uniform(0, 0.6), chance.uniform(0.1, 0.8)], 128)
    if chance.random() < 0.08:
        french[:] = 1
    return blend + french * (voices["ff_siwis"][row] - blend) if lang == "fr" else blend


def trimmed(sound: np.ndarray) -> np.ndarray:
    loud = np.flatnonzero(np.abs(sound) > 0.02 * np.abs(sound).max())
    return sound[max(0, loud[0] - 800) : loud[-1] + 800]


def work(texts: list, kokoro: Path, out: Path, seconds: float, seed: int) -> None:
    torch.set_num_threads(1)
    torch.backends.cuda.matmul.allow_tf32 = True
    model = Kokoro(str(kokoro / "model.onnx"), "cuda" if torch.cuda.is_available() else "cpu")
    codes = json.loads((kokoro / "tokenizer.json").read_text("utf-8"))["model"]["vocab"]
    voices = {
        file.stem: np.fromfile(file, np.float32).reshape(-1, 256)
        for file in sorted(kokoro.glob("voices/*.bin"))
    }
    chance, clips, end = np.random.default_rng(seed), [], time.monotonic() + seconds
    for batch in batches(texts, codes, chance):
        styles = [style(voices, label.lang, len(spoken), chance) for spoken, label in batch]
        sounds = model.speak(
            torch.tensor([spoken for spoken, _ in batch]),
            torch.tensor(np.array(styles)).float(),
            torch.tensor(
                chance.uniform(0.98, 1.2) * chance.uniform(0.96, 1.04, len(batch))
            ).float(),
        )
        for sound, (_, label) in zip(resample_poly(sounds, 2, 3, axis=1), batch, strict=True):
            if np.isfinite(sound).all():
                clips.append((trimmed(sound), label._replace(voice="kokoro")))
        if time.monotonic() > end:
            break
    corpus.write(out / f"synthetic-{seed}.npz", clips)
    print(f"{len(clips)} clips of {len(texts)} texts", flush=True)


if __name__ == "__main__":
    source, kokoro, out, seconds, count = sys.argv[1:]
    texts, count = json.loads(Path(source).read_text("utf-8")), int(count)
    jobs = [(texts[n::count], Path(kokoro), Path(out), float(seconds), n) for n in range(count)]
    with multiprocessing.get_context("spawn").Pool(count) as pool:
        pool.starmap(work, jobs)
