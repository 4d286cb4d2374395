"""A small builder of int8 ONNX graphs that streams its weights to disk."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from numpy.typing import NDArray
from onnx import TensorProto, helper, numpy_helper

Array = NDArray[Any]
Shape = Sequence[int | str]

_ALIGNMENT = 4096  # lets the runtime map weights instead of copying them
_RUNTIME_OPS = {"DynamicQuantizeMatMul"}


class Graph:
    """Nodes are named by strings; a weight leaves memory as soon as it is added."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._data = path.with_suffix(".weights")
        self._data.write_bytes(b"")
        self._nodes: list[onnx.NodeProto] = []
        self._constants: list[TensorProto] = []
        self._normalised: dict[str, tuple[str, str]] = {}
        self._inputs: list[onnx.ValueInfoProto] = []

    def input(self, name: str, shape: Shape, *, integer: bool = False) -> str:
        kind = TensorProto.INT64 if integer else TensorProto.FLOAT
        self._inputs.append(helper.make_tensor_value_info(name, kind, shape))
        return name

    def constant(self, value: Array) -> str:
        name = f"c{len(self._constants)}"
        if value.nbytes < _ALIGNMENT:
            self._constants.append(numpy_helper.from_array(value, name))
            return name
        with self._data.open("ab") as data:
            data.write(bytes(-data.tell() % _ALIGNMENT))
            place = {"location": self._data.name, "offset": data.tell(), "length": value.nbytes}
            data.write(np.ascontiguousarray(value).data)
        tensor = TensorProto(
            name=name,
            dims=value.shape,
            data_type=helper.np_dtype_to_tensor_dtype(value.dtype),
            data_location=TensorProto.EXTERNAL,
        )
        for key, text in place.items():
            tensor.external_data.add(key=key, value=str(text))
        self._constants.append(tensor)
        return name

    def op(self, kind: str, *inputs: str | Array, **attributes: Any) -> str:
        names = [i if isinstance(i, str) else self.constant(i) for i in inputs]
        output = f"n{len(self._nodes)}"
        domain = "com.microsoft" if kind in _RUNTIME_OPS else None
        self._nodes.append(helper.make_node(kind, names, [output], domain=domain, **attributes))
        return output

    def reshape(self, x: str, *shape: int) -> str:
        return self.op("Reshape", x, np.array(shape, np.int64))

    def linear(self, x: str, weight: Array, bias: Array | None = None) -> str:
        """`x @ weight.T + bias` in 8 bits, with one scale for each output and each row of x.

        A few of Whisper's frames hold huge activations. One scale for the whole of x, which is
        what the runtime offers, would flatten all the others, so each row is normalised first.
        """
        codes, scale = quantise(weight)
        if x not in self._normalised:
            peak = self.op("ReduceMax", self.op("Abs", x), np.array([-1], np.int64))
            self._normalised[x] = self.op("Div", x, peak), peak
        rows, peak = self._normalised[x]
        y = self.op("DynamicQuantizeMatMul", rows, codes.T, scale, np.zeros(len(scale), np.int8))
        y = self.op("Mul", y, peak)
        return y if bias is None else self.op("Add", y, bias.astype(np.float32))

    def save(self, outputs: Mapping[str, str]) -> None:
        for name, node in outputs.items():
            self._nodes.append(helper.make_node("Identity", [node], [name]))
        results = [helper.make_tensor_value_info(n, TensorProto.FLOAT, None) for n in outputs]
        graph = helper.make_graph(
            self._nodes, self._path.stem, self._inputs, results, self._constants
        )
        opsets = [helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)]
        model = helper.make_model(graph, opset_imports=opsets, ir_version=9)
        self._path.write_bytes(model.SerializeToString())


def quantise(weight: Array) -> tuple[Array, Array]:
    """Give signed codes, and a scale for each row.

    Signed products are twice as fast on recent processors. They saturate on older x86 ones, where
    `runtime` has them made unsigned as they are loaded.
    """
    scale = (np.maximum(weight.max(axis=1), -weight.min(axis=1)) / 127 + 1e-12).astype(np.float32)
    codes = np.empty(weight.shape, np.int8)
    for start in range(0, len(weight), 4096):
        rows = slice(start, start + 4096)
        codes[rows] = np.rint(weight[rows] / scale[rows, None])
    return codes, scale
