"""A small convolutional network on spaCy's Thinc. It gives an intent, and each token's slot."""

import io
import json
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray
from thinc import api as thinc

from voicegm.dialogue.understanding.learnt.features import WIDTH

Array = NDArray[Any]
_SIZE, _EMBEDDED, _HIDDEN = 96, 64, 192
_DROPOUT = 0.15
_BARRED = -1e4


@dataclass(frozen=True)
class Labels:
    """These name the network's inputs and outputs."""

    stamp: str  # of the examples that it was trained on
    features: list[str]  # row 0 of the embeddings stands for any other
    intents: list[str]
    tags: list[str]
    allowed: dict[str, list[str]]  # the intents of each situation


class Network:
    def __init__(self, labels: Labels) -> None:
        self.labels = labels
        self._rows = {feature: row for row, feature in enumerate(labels.features, 1)}
        self.barred = {
            situation: np.where(np.isin(labels.intents, intents), 0, _BARRED).astype(np.float32)
            for situation, intents in labels.allowed.items()
        }
        self.model = _model(len(self._rows) + 1, len(labels.intents), len(labels.tags))

    def encode(self, rows: list[list[str]]) -> Array:
        row_of = self._rows.get
        return np.array([[row_of(feature, 0) for feature in row] for row in rows], np.int32)

    def predict(self, rows: list[list[str]], situation: str) -> tuple[Array, Array]:
        """Give the probability of each intent, and of each tag for each token."""
        ids = thinc.Ragged(self.encode(rows), np.array([len(rows)], np.int32))  # type: ignore
        intents, tags = self.model.predict(ids)
        softmax = self.model.ops.softmax
        return softmax(intents + self.barred[situation])[0], softmax(tags)

    def to_bytes(self) -> bytes:
        """Pack the weights in 8 bits, with a scale for each row."""
        arrays = {"labels": np.frombuffer(json.dumps(asdict(self.labels)).encode(), np.uint8)}
        for i, (node, name) in enumerate(self._weights()):
            weight = node.get_param(name)
            scale = np.abs(weight).max(axis=-1, keepdims=True) / 127 + 1e-9
            arrays |= {f"w{i}": np.rint(weight / scale).astype(np.int8), f"s{i}": scale}
        np.savez_compressed(packed := io.BytesIO(), **arrays)  # type: ignore[arg-type]
        return packed.getvalue()

    @classmethod
    def from_bytes(cls, packed: bytes) -> "Network":
        with np.load(io.BytesIO(packed)) as arrays:
            network = cls(Labels(**json.loads(arrays["labels"].tobytes())))
            for i, (node, name) in enumerate(network._weights()):
                node.set_param(name, arrays[f"w{i}"] * arrays[f"s{i}"])
        return network

    def _weights(self) -> list[tuple[Any, str]]:
        return [(node, name) for node in self.model.walk() for name in node.param_names]


def _model(features: int, intents: int, tags: int) -> Any:
    def dense(outputs: int, inputs: int) -> Any:
        layers = thinc.Maxout(outputs, inputs, nP=2), thinc.LayerNorm(outputs)
        return thinc.chain(*layers, thinc.Dropout(_DROPOUT))

    def window() -> Any:
        return thinc.residual(thinc.chain(_neighbours(), thinc.with_array(dense(_SIZE, 3 * _SIZE))))

    embed: Any = thinc.chain(_summed(thinc.Embed(_EMBEDDED, features)), thinc.Dropout(_DROPOUT))
    layers = [
        thinc.with_array(thinc.chain(embed, dense(_SIZE, _EMBEDDED))),
        window(),
        thinc.residual(_whole_line(dense(_SIZE, _SIZE))),
        window(),
        window(),
    ]
    pooled: Any = thinc.concatenate(thinc.reduce_max(), thinc.reduce_mean())
    intent: Any = thinc.chain(pooled, dense(_HIDDEN, 2 * _SIZE), thinc.Linear(intents, _HIDDEN))
    return thinc.chain(*layers, _heads(intent, thinc.Linear(tags, _SIZE)))


def _layer(name: str, forward: Callable[..., Any], *inner: Any) -> Any:
    return thinc.Model(name, forward, layers=list(inner))


def _summed(embed: Any) -> Any:
    """Make the layer that adds up the embeddings of each token's features."""

    def forward(_: Any, ids: Array, is_train: bool) -> tuple[Array, Callable[..., Any]]:
        vectors, back = embed(ids.ravel(), is_train)

        def backward(gradient: Array) -> Array:
            back(np.repeat(gradient, WIDTH, axis=0))
            return ids

        return vectors.reshape(len(ids), WIDTH, -1).sum(axis=1), backward

    return _layer("summed", forward, embed)


def _neighbours() -> Any:
    """Make the layer that puts each token beside its two neighbours in the line."""

    def forward(model: Any, x: Any, is_train: bool) -> tuple[Any, Callable[..., Any]]:
        def backward(y: Any) -> Any:
            return thinc.Ragged(model.ops.backprop_seq2col(y.data, 1, lengths=x.lengths), x.lengths)

        return thinc.Ragged(model.ops.seq2col(x.data, 1, lengths=x.lengths), x.lengths), backward

    return _layer("neighbours", forward)


def _whole_line(dense: Any) -> Any:
    """Make the layer that tells each token of the whole line, so that a far "non" counts."""
    summary: Any = thinc.chain(thinc.reduce_max(), dense)

    def forward(model: Any, x: Any, is_train: bool) -> tuple[Any, Callable[..., Any]]:
        vectors, back = summary(x, is_train)
        spread = thinc.Ragged(np.repeat(vectors, x.lengths, axis=0), x.lengths)  # type: ignore
        return spread, lambda y: back(model.ops.reduce_sum(y.data, x.lengths))

    return _layer("whole_line", forward, summary)


def _heads(intent: Any, tag: Any) -> Any:
    def forward(_: Any, x: Any, is_train: bool) -> tuple[Any, Callable[..., Any]]:
        (intents, back_intents), (tags, back_tags) = intent(x, is_train), tag(x.data, is_train)

        def backward(gradients: tuple[Array, Array]) -> Any:
            return thinc.Ragged(
                back_intents(gradients[0]).data + back_tags(gradients[1]), x.lengths
            )

        return (intents, tags), backward

    return _layer("heads", forward, intent, tag)
