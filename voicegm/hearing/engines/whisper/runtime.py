"""Opens a graph on ONNX Runtime, with the settings that suit this processor."""

import os
from functools import cache
from pathlib import Path

import numpy as np
import onnxruntime

_WIDTH = 64
# The graph y = MatMulInteger(uint8 x, int8 w). Importing `onnx` to build it would slow every start.
_PRODUCT = bytes.fromhex(
    "08083a400a180a01780a0177120179220d4d61744d756c496e746567657212037472795a090a017812040a0208"
    "025a090a017712040a02080362090a017912040a02080642040a001011"
)


def session(model: Path | bytes, threads: int) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads or min(4, os.cpu_count() or 1)
    options.log_severity_level = 4  # errors are raised anyway
    # Otherwise the idle graph's threads spin against the busy one's.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    if saturates():
        options.add_session_config_entry("session.x64quantprecision", "1")
    source = model if isinstance(model, bytes) else str(model)
    return onnxruntime.InferenceSession(source, options, ["CPUExecutionProvider"])


@cache
def saturates() -> bool:
    """Tell whether signed 8-bit products overflow here, as on x86 processors without VNNI.

    The runtime can make the weights unsigned, at half the speed. Asked to do so only where it is
    needed, it also does it on some processors that have no need, so we try a product ourselves.
    """
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    product = onnxruntime.InferenceSession(_PRODUCT, options, ["CPUExecutionProvider"])
    largest = {
        "x": np.full((4, _WIDTH), 255, np.uint8),
        "w": np.full((_WIDTH, _WIDTH), 127, np.int8),
    }
    return bool((product.run(None, largest)[0] != 255 * 127 * _WIDTH).any())
