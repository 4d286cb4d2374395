"""Whisper's published weights to the two int8 graphs that `network` runs. No torch is needed."""

import json
import shutil
from pathlib import Path

import numpy as np
from safetensors import safe_open

from voicegm.errors import VoicegmError
from voicegm.hearing.engines.whisper import network, silence
from voicegm.hearing.engines.whisper.adapter import MIDDLE, Adapter
from voicegm.hearing.engines.whisper.graph import Array, Graph, quantise
from voicegm.hearing.engines.whisper.network import ALPHABET, HEAD
from voicegm.hearing.engines.whisper.tokens import END

_MULTILINGUAL = ((80, 51865), (128, 51866))  # mel bands and tokens, before and since large-v3
_LARGE = 1280  # the width of the largest models


def convert(source: Path, target: Path, adapter_file: Path | None = None) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    if (config.get("num_mel_bins"), config.get("vocab_size")) not in _MULTILINGUAL:
        raise VoicegmError(f"{source} is not a multilingual Whisper model")
    adapter = Adapter(adapter_file) if adapter_file else None
    if adapter and adapter.tensor("memory").shape[2] != config["d_model"]:
        raise VoicegmError(f"{source} holds another size of Whisper")
    _Encoder(source, target / "encoder.onnx", config, adapter).write()
    _Decoder(source, target / "decoder.onnx", config, adapter).write()
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
    if adapter:
        silence.keep(target, adapter.tensor("memory"), adapter.tensor("memory.bias"))
        (target / ALPHABET).write_text(adapter.alphabet, encoding="utf-8")
    elif config["d_model"] >= _LARGE:
        silence.keep_clustered(target, network.whole_window(target))
    else:
        silence.keep_thinned(target, network.whole_window(target))


class _Stack:
    """The blocks that the encoder and the decoder share. Activations are [positions, width]."""

    def __init__(
        self, source: Path, path: Path, config: dict[str, int], adapter: Adapter | None
    ) -> None:
        self._file, self.adapter = source / "model.safetensors", adapter
        self.bands = config["num_mel_bins"]
        self.g = Graph(path)
        self.width = config["d_model"]
        self.encoder_layers = config["encoder_layers"]
        self.decoder_layers = config["decoder_layers"]
        self.outputs: dict[str, str] = {}

    def weight(self, name: str) -> Array:
        # Opened anew each time, or every page read so far would count as our memory.
        with safe_open(self._file, "np") as weights:
            return np.asarray(weights.get_tensor(f"model.{name}"), np.float32)

    def adapted(self, name: str, weight: Array) -> Array:
        return self.adapter.merged(name, weight) if self.adapter else weight

    def normalise(self, x: str) -> str:
        return self.g.op("LayerNormalization", x, np.ones(self.width, np.float32), epsilon=1e-5)

    def linear(self, x: str, name: str, norm: str = "", scale: float = 1.0) -> str:
        """`norm` is the layer norm before it, whose gain and bias are folded into the weights."""
        weight = self.weight(f"{name}.weight")
        keys = name.endswith("k_proj")  # a bias on keys changes no attention, so there is none
        bias = None if keys else self.weight(f"{name}.bias")
        if norm:
            if bias is not None:
                bias = bias + weight @ self.weight(f"{norm}.bias")
            weight = weight * self.weight(f"{norm}.weight")
        weight = self.adapted(name, weight)
        return self.g.linear(x, weight * scale, None if bias is None else bias * scale)

    def heads(self, x: str, *order: int) -> str:
        return self.g.op("Transpose", self.g.reshape(x, -1, self.width // HEAD, HEAD), perm=order)

    def attend(self, x: str, normed: str, name: str, keys: str, values: str, bias: str) -> str:
        g = self.g
        queries = self.linear(normed, f"{name}.q_proj", f"{name}_layer_norm", HEAD**-0.5)
        scores = g.op("Add", g.op("MatMul", self.heads(queries, 1, 0, 2), keys), bias)
        mixed = g.op("MatMul", g.op("Softmax", scores, axis=-1), values)
        mixed = g.reshape(g.op("Transpose", mixed, perm=[1, 0, 2]), -1, self.width)
        return g.op("Add", x, self.linear(mixed, f"{name}.out_proj"))

    def self_attend(self, x: str, layer: str, index: int, bias: str) -> str:
        """Attention over given past positions and the new ones, whose keys and values go out."""
        name, normed, seen = f"{layer}.self_attn", self.normalise(x), {}
        for part in "kv":
            new = self.linear(normed, f"{name}.{part}_proj", f"{name}_layer_norm")
            self.outputs[f"new_{part}{index}"] = new
            past = self.g.input(f"past_{part}{index}", ["past", self.width])
            seen[part] = self.g.op("Concat", past, new, axis=0)
        keys, values = self.heads(seen["k"], 1, 2, 0), self.heads(seen["v"], 1, 0, 2)
        return self.attend(x, normed, name, keys, values, bias)

    def feed_forward(self, x: str, layer: str) -> str:
        inner = self.linear(self.normalise(x), f"{layer}.fc1", f"{layer}.final_layer_norm")
        return self.g.op("Add", x, self.linear(self.g.op("Gelu", inner), f"{layer}.fc2"))

    def place(self, x: str, stack: str) -> str:
        positions = self.g.input("positions", ["new"], integer=True)
        table = self.weight(f"{stack}.embed_positions.weight")
        return self.g.op("Add", x, self.g.op("Gather", table, positions))


class _Encoder(_Stack):
    def write(self) -> None:
        g = self.g
        x = g.input("mel", [1, self.bands, "frames"])
        for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
            weight = self.adapted(name, self.weight(f"{name}.weight"))
            offset = self.weight(f"{name}.bias")
            x = g.op("Gelu", g.op("Conv", x, weight, offset, pads=[1, 1], strides=[stride]))
        x = self.place(g.op("Transpose", g.reshape(x, self.width, -1), perm=[1, 0]), "encoder")
        bias = g.input("bias", ["heard"])
        layers = []
        for i in range(self.encoder_layers):
            layer = f"encoder.layers.{i}"
            layers.append(x := self.feed_forward(self.self_attend(x, layer, i, bias), layer))
        x = self.normalise(x)
        for i in range(self.decoder_layers):
            for part in "kv":
                name = f"decoder.layers.{i}.encoder_attn.{part}_proj"
                self.outputs[f"audio_{part}{i}"] = self.linear(x, name, "encoder.layer_norm")
        if self.adapter:
            self.outputs["sounds"] = self._sounds(self.adapter, self.normalise(layers[MIDDLE]), x)
        g.save(self.outputs)

    def _sounds(self, adapter: Adapter, middle: str, last: str) -> str:
        g = self.g
        inner = g.op(
            "MatMul", g.op("Concat", middle, last, axis=1), adapter.tensor("sounds.inner").T
        )
        outer = g.op("MatMul", g.op("Gelu", inner), adapter.tensor("sounds.outer").T)
        return g.op("LogSoftmax", g.op("Add", outer, adapter.tensor("sounds.bias")), axis=-1)


class _Decoder(_Stack):
    def write(self) -> None:
        g = self.g
        embeddings = self.weight("decoder.embed_tokens.weight")
        codes, scale = quantise(embeddings)
        tokens = g.input("tokens", ["new"], integer=True)
        x = g.op("Cast", g.op("Gather", codes, tokens), to=1)
        x = g.op("Mul", x, g.op("Gather", scale[:, None], tokens))
        x = self.place(x, "decoder")
        mask, bias = g.input("mask", ["new", "seen"]), g.input("bias", ["heard"])
        heads = self.width // HEAD
        for i in range(self.decoder_layers):
            layer = f"decoder.layers.{i}"
            x = self.self_attend(x, layer, i, mask)
            keys = g.input(f"audio_k{i}", [heads, HEAD, "heard"])
            values = g.input(f"audio_v{i}", [heads, "heard", HEAD])
            x = self.attend(x, self.normalise(x), f"{layer}.encoder_attn", keys, values, bias)
            x = self.feed_forward(x, layer)
        x = g.op("Gather", x, g.input("asked", ["rows"], integer=True))
        gain, offset = (self.weight(f"decoder.layer_norm.{part}") for part in ("weight", "bias"))
        x = g.op("LayerNormalization", x, gain, offset, epsilon=1e-5)
        self.outputs["next"] = g.op("LogSoftmax", g.linear(x, embeddings[: END + 1]), axis=-1)
        g.save(self.outputs)
