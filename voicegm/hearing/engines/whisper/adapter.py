"""The changes that `training/` made to a Whisper model, which are merged as it is prepared."""

from pathlib import Path

import numpy as np
from safetensors import safe_open

from voicegm.hearing.engines.whisper.graph import Array

MIDDLE = 8  # the encoder layer whose output the phoneme head reads, beside the last


class Adapter:
    def __init__(self, path: Path) -> None:
        with safe_open(path, "np") as file:
            self.alphabet: str = file.metadata()["alphabet"]
            self._tensors = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        self.names = list(self._tensors)

    def tensor(self, name: str) -> Array:
        scale = self._tensors.get(f"{name}.scale", 1)
        return np.asarray(self._tensors[name].astype(np.float32) * scale, np.float32)

    def merged(self, name: str, weight: Array) -> Array:
        """Add the change to a weight into which its layer norm has been folded."""
        if f"{name}.change" in self._tensors:
            return weight + self.tensor(f"{name}.change")
        if f"{name}.up" in self._tensors:
            return np.asarray(weight + self.tensor(f"{name}.up").T @ self.tensor(f"{name}.down"))
        return weight
