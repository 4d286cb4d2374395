"""`python -m training.train WHISPER DATA OUT`: trains the adapter, and keeps its best state.

DATA holds `real.npz`, `synthetic-*.npz`, and `tuning-*.npz`, which are only measured on. A clip is
played into a room, and three losses are added: the decoder's on its text, a phoneme head's on its
sounds, and the distance from what the unchanged encoder makes of the clean clip.
"""

import argparse
import math
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import save_file
from tokenizers import Tokenizer
from torch.nn import functional
from torch.utils.data import DataLoader, IterableDataset, get_worker_info

from training import corpus, rooms
from training.corpus import Label
from training.rooms import RATE
from training.whisper import END, OPENING, Whisper
from voicegm.hearing.engines.whisper.features import STEP

_TAIL, _TEACHERS_TAIL = 2, 8  # positions of silence after a clip
_LONGEST = 7 * RATE
_POOL = 600  # clips that are sorted by length, and then cut into batches


class Batches(IterableDataset):
    def __init__(self, options: argparse.Namespace) -> None:
        self._options = options
        self._tokenizer = Tokenizer.from_file(str(options.whisper / "tokenizer.json"))
        self._sets = sets = corpus.by_kind(options.data)
        labelled = sets["labelled"] + sets["synthetic"]
        self.alphabet = "".join(sorted({sound for _, label in labelled for sound in label.sounds}))

    def __iter__(self) -> Iterator[dict]:
        sets, options = self._sets, self._options
        seed = options.seed * 100 + get_worker_info().id
        self._rooms, self._chance = rooms.Rooms(sets, seed), np.random.default_rng(seed)
        odds = {"labelled": options.labelled, "unlabelled": options.unlabelled, "effects": 0.03}
        odds["synthetic"] = 1 - sum(odds.values())
        while True:
            kinds = self._chance.choice(list(odds), _POOL, p=list(odds.values()))
            pool, batches = sorted(map(self._example, kinds), key=lambda e: len(e[0])), [[]]
            for example in pool:
                if len(batches[-1]) * len(example[0]) > options.positions * STEP:
                    batches.append([])
                batches[-1].append(example)
            for i in self._chance.permutation(len(batches)):
                yield self.collate(batches[i])

    def collate(self, examples: list[tuple[np.ndarray, np.ndarray, Label]]) -> dict:
        heard, clean, labels = zip(*examples, strict=True)
        tokens = [self._tokens(label) for label in labels]
        sounds = [
            [1 + self.alphabet.index(sound) for sound in label.sounds if sound in self.alphabet]
            for label in labels
        ]
        return {
            "heard": _padded([x / (np.abs(x).max() + 1e-9) for x in heard], np.float32, 0),
            "clean": _padded([x / (np.abs(x).max() + 1e-9) for x in clean], np.float32, 0),
            "counts": torch.tensor([len(samples) // STEP for samples in heard]),
            "speech": torch.tensor([bool(label.lang) for label in labels]),
            "tokens": _padded(tokens, np.int64, -1),
            "sounds": _padded([[*each, 0] for each in sounds], np.int64, 0),
            "sounded": torch.tensor([bool(label.sounds or not label.lang) for label in labels]),
        }

    def _tokens(self, label: Label) -> list[int]:
        lang = label.lang if label.lang in ("fr", "en") else "fr"
        text = f"<|startoftranscript|><|{lang}|><|transcribe|><|notimestamps|>"
        if label.text is not None:
            text += f" {label.text}".rstrip() + "<|endoftext|>"
        return self._tokenizer.encode(text, add_special_tokens=False).ids

    def _example(self, kind: str) -> tuple[np.ndarray, np.ndarray, Label]:
        chance, clips = self._chance, self._sets[kind]
        i = chance.integers(len(clips) - 1)
        samples, label = clips[i]
        following, second = clips[i + 1]
        if kind == "labelled" and second.voice == label.voice and chance.random() < 0.2:
            gap = np.zeros(chance.integers(RATE // 4), np.int16)
            both = label.sounds and second.sounds and label.sounds + second.sounds
            samples = np.concatenate([samples, gap, following])
            label = label._replace(text=f"{label.text} {second.text}", sounds=both)
        sound = rooms.other_throat(samples.astype(np.float32) / 32768, chance)
        margins = chance.triangular(0, [0.2, 0.08], [0.6, 0.4]) * RATE
        clean = np.pad(sound, margins.astype(int))
        if len(clean) > _LONGEST:
            return self._example(kind)
        if kind == "effects" and chance.random() < 0.5:
            return self._rooms.noise(len(clean)), clean, label
        return self._rooms.pick_up(clean), clean, label


def _padded(rows: list, kind: type, filling: int) -> torch.Tensor:
    table = np.full((len(rows), max(map(len, rows))), filling, kind)
    for place, row in zip(table, rows, strict=True):
        place[: len(row)] = row
    return torch.from_numpy(table)


def losses(model: Whisper, batch: dict, *, teacher: bool) -> dict[str, torch.Tensor]:
    """Give each loss and each success, summed over the clips."""
    counts, found = batch["counts"] + _TAIL, {}
    model.adapted = True
    middle, heard, bias = model.encode(model.features(batch["heard"], counts), counts)
    tokens = batch["tokens"]
    asked = tokens[:, 1:] >= 0
    asked[:, :OPENING] = False
    scores = model.decode(heard, bias, tokens[:, :-1].where(tokens[:, :-1] >= 0, END), asked)
    found["text"] = functional.cross_entropy(scores, tokens[:, 1:][asked], reduction="sum")
    wrong = torch.zeros_like(asked).index_put((asked,), scores.argmax(1) != tokens[:, 1:][asked])
    found["right"] = (~wrong.any(1)).sum()
    lengths = (batch["sounds"] > 0).sum(1)
    phonemes = model.sounds(middle, heard).transpose(0, 1)
    each = functional.ctc_loss(
        phonemes, batch["sounds"], counts, lengths, reduction="none", zero_infinity=True
    )
    found["sounds"] = (each * batch["sounded"]).sum()
    if teacher:
        model.adapted, longer = False, batch["counts"] + _TEACHERS_TAIL
        with torch.no_grad():
            wanted = model.encode(model.features(batch["clean"], longer), longer)[1]
        distance = functional.smooth_l1_loss(heard, wanted[:, : heard.shape[1]], reduction="none")
        inside = torch.arange(heard.shape[1], device=heard.device) < batch["counts"][:, None]
        found["distance"] = (distance.mean(2) * inside * batch["speech"][:, None]).sum()
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in ("whisper", "data", "out"):
        parser.add_argument(name, type=Path)
    defaults = {"seconds": 480.0, "rate": 1e-3, "distance": 0.5, "sounds": 0.3, "decay": 0.05}
    defaults |= {"labelled": 0.12, "unlabelled": 0.15, "rank": 32, "decoder_rank": 4}
    defaults |= {"positions": 12_000, "workers": 14, "checks": 8, "seed": 0}
    for name, value in defaults.items():
        parser.add_argument(f"--{name}", type=type(value), default=value)
    options = parser.parse_args()
    device = "cuda" if torch.cuda.is_available() else "cpu"
    torch.set_num_threads(1)
    torch.backends.cuda.enable_cudnn_sdp(False)  # it plans anew for every shape of batch
    batches = Batches(options)
    loader = iter(DataLoader(batches, None, num_workers=options.workers, prefetch_factor=6))
    tuning = {
        file.stem: batches.collate([(x / 32768, x, label) for x, label in corpus.read(file)])
        for file in sorted(options.data.glob("tuning-*.npz"))
    }
    ranks = options.rank, options.decoder_rank
    model = Whisper(options.whisper, len(batches.alphabet), ranks, device)
    steady = [p for name, p in model.learnt.items() if name.startswith("memory")]
    others = [p for name, p in model.learnt.items() if not name.startswith("memory")]
    groups = [{"params": steady, "weight_decay": 0}, {"params": others}]
    optimiser = torch.optim.AdamW(groups, betas=(0.9, 0.98), weight_decay=options.decay, fused=True)

    def measured(batch: dict, *, teacher: bool) -> dict[str, torch.Tensor]:
        with torch.autocast(device, torch.bfloat16):
            return losses(model, {k: v.to(device) for k, v in batch.items()}, teacher=teacher)

    began, checks, clips, best = time.monotonic(), 0, 0, math.inf
    for step, batch in enumerate(loader, 1):
        done = min(1.0, (time.monotonic() - began) / options.seconds)
        for group in optimiser.param_groups:
            group["lr"] = options.rate * min(1, step / 60) * (1 - done)
        found = measured(batch, teacher=True)
        loss = (
            found["text"] + options.sounds * found["sounds"] + options.distance * found["distance"]
        )
        optimiser.zero_grad()
        (loss / options.positions).backward()
        if torch.nn.utils.clip_grad_norm_(model.parameters(), 0.5).isfinite():
            optimiser.step()
        clips += len(batch["counts"])
        if done * options.checks < checks + 1:
            continue
        checks, total = checks + 1, 0.0
        print(f"step {step}, {clips} clips:", _means(found, batch), flush=True)
        for name, held in tuning.items():
            with torch.no_grad():
                means = _means(measured(held, teacher=False), held)
            total += means["text"] * ("talk" not in name)
            print(f"  {name}:", means, flush=True)
        if total < best:
            best, about = total, {"version": "1", "alphabet": batches.alphabet, "clips": str(clips)}
            save_file(model.export(), options.out, about)
        if done == 1:
            return


def _means(found: dict[str, torch.Tensor], batch: dict) -> dict[str, float]:
    return {name: round(value.item() / len(batch["counts"]), 3) for name, value in found.items()}


if __name__ == "__main__":
    main()
