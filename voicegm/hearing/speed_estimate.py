"""How long each size of Whisper would take on this machine, with no model at hand."""

import os
import time
from typing import NamedTuple

import numpy as np
import onnxruntime
from onnx import TensorProto, helper, numpy_helper

from voicegm.hearing.engines.whisper import runtime


class _Size(NamedTuple):
    encoder: float  # millions of weights that each position of the sound goes through
    decoder: float  # and each token
    gigabytes: float  # of memory that a machine needs, to prepare it and to play


_SIZES = {  # the most accurate first
    "whisper-small": _Size(99, 139, 1.8),
    "whisper-base": _Size(22, 49, 0.9),
    "whisper-tiny": _Size(8, 28, 0.0),
}
_FOR_BOTH = 3.5  # gigabytes that a machine needs, to hold whisper-turbo beside whisper-small
_POSITIONS, _BRANCHES, _PASSES = 64, 4, 4  # of a word with its article
_THE_REST = 1.5  # attention, the search and the spectrogram, as a factor
_PATIENCE = 500  # milliseconds. A word on no list takes two to four times as long
_WIDTH, _MATRICES = 1536, 16  # too large for a processor's cache, as the real weights are
_TRIES = 7


def estimates(threads: int = 0) -> dict[str, float]:
    """Estimate the milliseconds that a listed word takes, from products like Whisper's."""
    session, millions = _session(threads), _MATRICES * _WIDTH**2 / 1e6
    encode, decode = (_milliseconds(session, rows) / millions for rows in (_POSITIONS, _BRANCHES))
    return {
        name: _THE_REST * (size.encoder * encode + _PASSES * size.decoder * decode)
        for name, size in _SIZES.items()
    }


def fitting(milliseconds: dict[str, float], gigabytes: float | None) -> str:
    """Name the most accurate model that answers in time, or else the quickest."""
    for name, size in _SIZES.items():
        if milliseconds[name] <= _PATIENCE and (gigabytes is None or gigabytes >= size.gigabytes):
            break
    return name


def has_room_for_both() -> bool:
    """Tell whether this machine has the memory for a second opinion. Most that do not say, have."""
    return (memory() or _FOR_BOTH) >= _FOR_BOTH


def memory() -> float | None:
    """Give the machine's memory in gigabytes, where the system tells it."""
    try:
        return os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9
    except (AttributeError, ValueError, OSError):
        return None


def _session(threads: int) -> onnxruntime.InferenceSession:
    chance = np.random.default_rng(0)
    constants = [numpy_helper.from_array(np.array(1 / 1500, np.float32), "scale")]
    nodes = []
    for n in range(_MATRICES):
        weights = chance.integers(-63, 64, (_WIDTH, _WIDTH), np.int8)
        constants.append(numpy_helper.from_array(weights, f"w{n}"))
        inputs = [f"x{n}", f"w{n}", "scale"]
        nodes.append(
            helper.make_node("DynamicQuantizeMatMul", inputs, [f"x{n + 1}"], domain="com.microsoft")
        )
    first, last = (
        [helper.make_tensor_value_info(f"x{n}", TensorProto.FLOAT, ["rows", _WIDTH])]
        for n in (0, _MATRICES)
    )
    model = helper.make_model(
        helper.make_graph(nodes, "pace", first, last, constants),
        opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid("com.microsoft", 1)],
        ir_version=8,
    )
    return runtime.session(model.SerializeToString(), threads)


def _milliseconds(session: onnxruntime.InferenceSession, rows: int) -> float:
    """Time the quickest of several runs, since the others were interrupted."""
    inputs = {"x0": np.random.default_rng(0).normal(size=(rows, _WIDTH)).astype(np.float32)}
    times = []
    for _ in range(_TRIES):
        began = time.perf_counter()
        session.run(None, inputs)
        times.append(time.perf_counter() - began)
    return min(times) * 1e3
