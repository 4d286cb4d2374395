"""Reads the tensors of a PyTorch checkpoint in its older format, without PyTorch or its risks."""

import pickle
from collections import OrderedDict
from pathlib import Path
from typing import Any, BinaryIO, NamedTuple

import numpy as np

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Samples


class _Tensor(NamedTuple):
    storage: str
    offset: int
    shape: tuple[int, ...]


class _Unpickler(pickle.Unpickler):
    """A pickle can name any function. This one finds only those that describe tensors."""

    def find_class(self, module: str, name: str) -> Any:
        match module, name:
            case "collections", "OrderedDict":
                return OrderedDict
            case "torch", "FloatStorage":
                return name
            case "torch._utils", "_rebuild_tensor_v2":
                return lambda storage, offset, shape, *_: _Tensor(storage, offset, shape)
        raise pickle.UnpicklingError(f"it asks for {module}.{name}")

    def persistent_load(self, pid: Any) -> Any:
        return pid[2]


def read(path: Path, part: str) -> dict[str, Samples]:
    """Read the tensors under the key `part`, which must be contiguous and of 32-bit floats."""
    try:
        with path.open("rb") as file:
            *_, saved, order = (_Unpickler(file).load() for _ in range(5))  # three are headers
            storages = {key: _storage(file) for key in order}
        return {
            name: storages[storage][offset : offset + int(np.prod(shape))].reshape(shape)
            for name, (storage, offset, shape) in saved[part].items()
        }
    except Exception as error:  # a damaged pickle can raise nearly anything
        raise VoicegmError(f"{path} is damaged, or is not a checkpoint ({error})") from error


def _storage(file: BinaryIO) -> Samples:
    return np.frombuffer(file.read(4 * int.from_bytes(file.read(8), "little")), "<f4")
