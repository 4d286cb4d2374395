"""`python -m training.average OUT STRENGTH ADAPTER...`: makes one adapter out of several runs.

Each run learns the rooms, and also some habits of the synthetic voices that it was given. The mean
keeps what the runs share, and hears real voices clearly better than any one of them. STRENGTH
scales it. The phoneme heads of the first runs are kept side by side, and vote.
"""

import sys
from pathlib import Path

import numpy as np
from safetensors.numpy import save_file

from voicegm.hearing.engines.whisper.adapter import Adapter

_RANKS = {"encoder": 32, "decoder": 8}
_HEADS = 3


def average(runs: list[Adapter], strength: float) -> dict[str, np.ndarray]:
    tensors = {
        name: np.mean([run.tensor(name) for run in runs], axis=0)
        for name in ("memory", "memory.bias", "encoder.conv1.change")
    }
    tensors["encoder.conv1.change"] *= strength
    heads = runs[:_HEADS]
    tensors["sounds.inner"] = np.concatenate([run.tensor("sounds.inner") for run in heads])
    tensors["sounds.outer"] = np.hstack([run.tensor("sounds.outer") for run in heads]) / len(heads)
    tensors["sounds.bias"] = np.mean([run.tensor("sounds.bias") for run in heads], axis=0)
    for name in (name.removesuffix(".up") for name in runs[0].names if name.endswith(".up")):
        having = [run for run in runs if f"{name}.up" in run.names]
        (up, up_mix), (down, down_mix) = (
            np.linalg.qr(np.concatenate([run.tensor(f"{name}.{side}") for run in having]).T)
            for side in ("up", "down")
        )
        left, sizes, right = np.linalg.svd(up_mix @ down_mix.T * strength / len(runs))
        rank = _RANKS[name.partition(".")[0]]
        tensors[f"{name}.up"] = (up @ left[:, :rank] * sizes[:rank]).T
        tensors[f"{name}.down"] = right[:rank] @ down.T
    return tensors


def packed(tensors: dict[str, np.ndarray]) -> dict[str, np.ndarray]:
    """Put the large tensors in 8 bits, with a scale for each row."""
    stored = {}
    for name, value in tensors.items():
        if name.endswith((".up", ".down", ".inner", "memory")):
            scale = (np.abs(value).max(axis=-1, keepdims=True) / 127 + 1e-12).astype(np.float32)
            stored |= {name: np.rint(value / scale).astype(np.int8), f"{name}.scale": scale}
        else:
            stored[name] = value.astype(np.float16)
    return {name: np.ascontiguousarray(value) for name, value in stored.items()}


if __name__ == "__main__":
    out, strength, *files = sys.argv[1:]
    adapters = [Adapter(Path(file)) for file in files]
    about = {"version": "1", "alphabet": adapters[0].alphabet}
    save_file(packed(average(adapters, float(strength))), out, about)
