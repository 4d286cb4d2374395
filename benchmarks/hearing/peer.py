"""The usual way to run Whisper: faster-whisper, on CTranslate2 in 8 bits."""

import json
import shutil
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from faster_whisper import WhisperModel
from safetensors.numpy import load_file

from voicegm.hearing.heard import Expected, Reading
from voicegm.language.dictionary import Dictionary
from voicegm.models import catalogue
from voicegm.models.download import download
from voicegm.system import paths
from voicegm.words.form import Form


def fetch(name: str) -> Path:
    """Convert the same published weights as ours for CTranslate2 without torch."""
    model = catalogue.named(name)
    folder = paths.models() / f"peer-{model.name}"
    if not (folder / "tokenizer.json").exists():
        source = download(model, folder.with_suffix(".download"))
        _convert(source, folder)
        shutil.rmtree(source)
    return folder


class Peer:
    """A recogniser that decodes once the endpointer has closed, as assistants do."""

    def __init__(self, folder: Path, dictionary: Dictionary, threads: int) -> None:
        self._model = WhisperModel(str(folder), "cpu", compute_type="int8", cpu_threads=threads)
        self._dictionary, self._form = dictionary, Form(dictionary)
        self._samples: list[np.ndarray] = []

    def prepare(self, expected: Expected) -> None:
        """It takes no notice of what is expected."""

    def begin(self, expected: Expected) -> "Peer":
        self._samples = []
        return self

    def feed(self, samples: np.ndarray) -> None:
        self._samples.append(samples)

    def readings(self) -> list[Reading]:
        """Decode greedily, with no timestamps and no retries: its fastest settings."""
        segments, _ = self._model.transcribe(
            np.concatenate(self._samples),
            language=self._dictionary.lang,
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            max_new_tokens=32,
        )
        text = self._form.bare(" ".join(segment.text for segment in segments))
        return [Reading((text,), 0, 1.0)] if text else []


def _convert(source: Path, target: Path) -> None:
    config = json.loads((source / "config.json").read_text(encoding="utf-8"))
    weights = {
        k.removeprefix("model."): v for k, v in load_file(source / "model.safetensors").items()
    }

    def linear(spec, *names):
        spec.weight = np.concatenate([weights[f"{name}.weight"] for name in names])
        none = np.zeros(config["d_model"], np.float32)
        spec.bias = np.concatenate([weights.get(f"{name}.bias", none) for name in names])

    def norm(spec, name):
        spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

    def attention(spec, name, *groups):
        for target_spec, parts in zip(spec.linear, (*groups, ["out"]), strict=True):
            linear(target_spec, *(f"{name}.{part}_proj" for part in parts))
        norm(spec.layer_norm, f"{name}_layer_norm")

    sizes = [
        config[f"{s}_{n}"] for s in ("encoder", "decoder") for n in ("layers", "attention_heads")
    ]
    spec = WhisperSpec(*sizes)
    for stack in ("encoder", "decoder"):
        part = getattr(spec, stack)
        part.position_encodings.encodings = weights[f"{stack}.embed_positions.weight"]
        norm(part.layer_norm, f"{stack}.layer_norm")
        for i, layer in enumerate(part.layer):
            name = f"{stack}.layers.{i}"
            attention(layer.self_attention, f"{name}.self_attn", "qkv")
            if stack == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", "q", "kv")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    spec.decoder.embeddings.weight = weights["decoder.embed_tokens.weight"]
    spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]

    tokenizer = json.loads((source / "tokenizer.json").read_text(encoding="utf-8"))
    ids = tokenizer["model"]["vocab"] | {t["content"]: t["id"] for t in tokenizer["added_tokens"]}
    tokens = sorted(ids, key=ids.get)
    tokens += [f"<|{i * 0.02:.2f}|>" for i in range(config["vocab_size"] - len(tokens))]
    spec.register_vocabulary(tokens)
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.config.lang_ids = list(range(ids["<|en|>"], ids["<|translate|>"]))
    spec.config.alignment_heads = []
    spec.validate()
    spec.optimize(quantization="int8")
    target.mkdir(parents=True, exist_ok=True)
    spec.save(str(target))
    shutil.copyfile(source / "tokenizer.json", target / "tokenizer.json")
