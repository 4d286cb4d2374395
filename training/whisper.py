"""Whisper in PyTorch, laid out as `voicegm.hearing.engines.whisper.convert` lays out its graphs.

Layer norms are folded into the weights that follow them, and the adapter's changes are added to
the folded weights. The teacher is the same network without those changes.
"""

import math
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn
from torch.nn import functional

from voicegm.hearing.engines.whisper.features import STEP, mel_filters

HEAD, LAYERS, BANDS, END = 64, 12, 80, 50257
OPENING = 3  # tokens that are read against the memory alone, so that a game reads them only once
_MEMORY = 12  # positions that stand for the silence which would fill the window
_THINNING = 24  # of the teacher's memory
_MIDDLE = 8  # the layer whose output the phoneme head reads, beside the last


class Whisper(nn.Module):
    def __init__(self, folder: Path, phonemes: int, ranks: tuple[int, int], device: str) -> None:
        super().__init__()
        published = load_file(folder / "model.safetensors", device)
        self.w = {name.removeprefix("model."): w.float() for name, w in published.items()}
        self.width = len(self.w["encoder.conv1.bias"])
        self.filters = torch.tensor(mel_filters(BANDS), device=device)
        self.folded: dict[str, tuple] = {}
        self.learnt = nn.ParameterDict()
        self.adapted = False
        for i in range(LAYERS):
            for stack, rank in zip(("encoder", "decoder"), ranks, strict=True):
                self._attention(f"{stack}.layers.{i}.self_attn", rank)
                self._fold(f"{stack}.layers.{i}.fc1", f"{stack}.layers.{i}.final_layer_norm", rank)
                self._fold(f"{stack}.layers.{i}.fc2", "", rank)
            self._attention(f"decoder.layers.{i}.encoder_attn", ranks[1])
        self._learn("encoder.conv1.change", torch.zeros_like(self.w["encoder.conv1.weight"]))
        self._learn("sounds.inner", torch.randn(256, 2 * self.width) * 0.02)
        self._learn("sounds.outer", torch.randn(phonemes + 1, 256) * 0.005)
        self._learn("sounds.bias", torch.tensor([5.0] + [0.0] * phonemes))  # most steps are blank
        self.to(device)
        self._remember_silence(device)

    def part(self, name: str) -> torch.Tensor | None:
        return self.learnt.get(name.replace(".", "/"))

    def features(self, sound: torch.Tensor, counts: torch.Tensor) -> torch.Tensor:
        """Give the log-mel spectra of a batch, as `features.log_mel` gives them for one sound."""
        length = int(counts.max()) * STEP
        padded = functional.pad(sound, (200, 200 + length - sound.shape[1]))
        frames = padded.unfold(1, 400, 160)[:, : length // 160]
        power = torch.fft.rfft(frames * torch.hann_window(400, device=sound.device)).abs() ** 2
        with torch.autocast(sound.device.type, enabled=False):
            mel = (self.filters @ power.mT).clamp(min=1e-12).log10()
        return ((mel - mel.amax((1, 2), keepdim=True)).clamp(min=-8) + 5) / 4

    def encode(self, mel: torch.Tensor, counts: torch.Tensor, seen: list | None = None) -> tuple:
        """Give the normalised outputs of the middle and last layers, and the bias of attention."""
        w, places = self.w, torch.arange(mel.shape[2], device=mel.device)
        inside = (places < 2 * counts[:, None])[:, None]
        first = w["encoder.conv1.weight"]
        if self.adapted:
            first = first + self.part("encoder.conv1.change") * 0.3
        x = functional.gelu(_convolve(mel * inside, first, w["encoder.conv1.bias"], 1))
        x = _convolve(x * inside, w["encoder.conv2.weight"], w["encoder.conv2.bias"], 2)
        x = functional.gelu(x).mT + w["encoder.embed_positions.weight"][: x.shape[2]]
        own = torch.where(inside[:, 0, ::2], 0.0, -1e4)
        if self.adapted:
            memory, remembered = self.part("memory"), self.part("memory.bias").expand(len(x), -1)
        elif seen is None:
            memory = self.silence
            later = torch.arange(memory.shape[1], device=x.device) * _THINNING >= counts[:, None]
            remembered = torch.where(later, math.log(_THINNING), -1e4)
        else:
            memory, remembered = torch.zeros(2 * LAYERS, 0, self.width).to(x), own[:, :0]
        bias = torch.cat([remembered, own], 1)[:, None, None]
        for i in range(LAYERS):
            name, normed = f"encoder.layers.{i}.self_attn", _normalised(x)
            new = [self._linear(normed, f"{name}.{part}_proj") for part in "kv"]
            if seen is not None:
                seen += new
            keys, values = map(_after, memory[2 * i : 2 * i + 2], new)
            x = x + self._attend(normed, name, keys, values, bias)
            x = x + self._feed_forward(x, f"encoder.layers.{i}")
            if i == _MIDDLE:
                middle = _normalised(x)
        return middle, _normalised(x), bias

    def sounds(self, middle: torch.Tensor, last: torch.Tensor) -> torch.Tensor:
        inner = functional.linear(torch.cat([middle, last], -1), self.part("sounds.inner"))
        outer = self.part("sounds.outer"), self.part("sounds.bias")
        return functional.linear(functional.gelu(inner), *outer).float().log_softmax(-1)

    def decode(self, heard, bias, tokens: torch.Tensor, asked: torch.Tensor) -> torch.Tensor:
        """Give the scores of what follows the tokens that are `asked`."""
        w, count = self.w, tokens.shape[1]
        x = w["decoder.embed_tokens.weight"][tokens] + w["decoder.embed_positions.weight"][:count]
        bias = bias.repeat(1, 1, count, 1)
        bias[:, :, :OPENING, _MEMORY:] = -1e4
        memory = self.part("memory")[2 * LAYERS :]
        for i in range(LAYERS):
            name, normed = f"decoder.layers.{i}.self_attn", _normalised(x)
            keys, values = (self._linear(normed, f"{name}.{part}_proj") for part in "kv")
            x = x + self._attend(normed, name, keys, values, None)
            keys, values = map(_after, memory[2 * i : 2 * i + 2], self._audio(heard, i))
            name = f"decoder.layers.{i}.encoder_attn"
            x = x + self._attend(_normalised(x), name, keys, values, bias)
            x = x + self._feed_forward(x, f"decoder.layers.{i}")
        x = _normalised(x[asked]) * w["decoder.layer_norm.weight"] + w["decoder.layer_norm.bias"]
        return functional.linear(x, w["decoder.embed_tokens.weight"][: END + 7])[
            :, : END + 1
        ].float()

    def export(self) -> dict[str, torch.Tensor]:
        """Give the adapter's tensors. Matrices are in 8 bits, with a scale for each row."""
        tensors = {}
        for name, learnt in self.learnt.items():
            name, value = name.replace("/", "."), learnt.detach().cpu()
            if name == "encoder.conv1.change":
                value = value * 0.3
            if name.endswith((".up", ".down", ".inner")):
                scale = value.abs().amax(1, keepdim=True) / 127 + 1e-12
                tensors |= {name: (value / scale).round().to(torch.int8), f"{name}.scale": scale}
            else:
                tensors[name] = value.half()
        return tensors

    def _learn(self, name: str, value: torch.Tensor) -> None:
        self.learnt[name.replace(".", "/")] = nn.Parameter(value)

    def _attention(self, name: str, rank: int) -> None:
        source = "encoder.layer_norm" if "encoder_attn" in name else f"{name}_layer_norm"
        self._fold(f"{name}.q_proj", f"{name}_layer_norm", rank)
        self._fold(f"{name}.k_proj", source, 0)
        self._fold(f"{name}.v_proj", source, rank)
        self._fold(f"{name}.out_proj", "", rank)

    def _fold(self, name: str, norm: str, rank: int) -> None:
        weight, bias = self.w[f"{name}.weight"], self.w.get(f"{name}.bias")
        if norm and bias is not None:
            bias = bias + weight @ self.w[f"{norm}.bias"]
        if norm:
            weight = weight * self.w[f"{norm}.weight"]
        self.folded[name] = weight, bias
        if rank:
            self._learn(
                f"{name}.down", torch.randn(rank, weight.shape[1]) * 0.5 / weight.shape[1] ** 0.5
            )
            self._learn(f"{name}.up", torch.zeros(rank, len(weight)))

    def _linear(self, x: torch.Tensor, name: str) -> torch.Tensor:
        weight, bias = self.folded[name]
        if self.adapted and (up := self.part(f"{name}.up")) is not None:
            weight = weight + up.T @ self.part(f"{name}.down")
        return functional.linear(x, weight, bias)

    def _attend(self, normed, name: str, keys, values, bias) -> torch.Tensor:
        queries = self._linear(normed, f"{name}.q_proj")
        heads = [x.unflatten(2, (-1, HEAD)).transpose(1, 2) for x in (queries, keys, values)]
        if bias is not None:
            scores = heads[0] @ heads[1].mT * HEAD**-0.5 + bias
            mixed = scores.softmax(-1) @ heads[2]
        else:
            mixed = functional.scaled_dot_product_attention(*heads, is_causal=True)
        return self._linear(mixed.transpose(1, 2).flatten(2), f"{name}.out_proj")

    def _feed_forward(self, x: torch.Tensor, layer: str) -> torch.Tensor:
        inner = functional.gelu(self._linear(_normalised(x), f"{layer}.fc1"))
        return self._linear(inner, f"{layer}.fc2")

    def _audio(self, heard: torch.Tensor, layer: int) -> list[torch.Tensor]:
        name = f"decoder.layers.{layer}.encoder_attn"
        return [self._linear(heard, f"{name}.{part}_proj") for part in "kv"]

    @torch.no_grad()
    def _remember_silence(self, device: str) -> None:
        """Run one whole window that opens with a buzz. Its silence gives our first memory."""
        time = torch.arange(8000, device=device) / 16_000
        buzz = sum(
            (2 * math.pi * 140 * k * time * (1 - time / 4)).sin() / k**2 for k in range(1, 30)
        )
        sound, counts = (
            (buzz * torch.hann_window(8000).to(device))[None],
            torch.tensor([1500]).to(device),
        )
        seen: list[torch.Tensor] = []
        _, heard, _ = self.encode(self.features(sound, counts), counts, seen)
        whole = torch.cat(seen + [part for i in range(LAYERS) for part in self._audio(heard, i)])
        self.silence = whole[:, ::_THINNING]
        points = whole[:, 100:].transpose(0, 1).flatten(1)
        centres = points[:1]
        for _ in range(_MEMORY - 1):
            centres = torch.cat(
                [centres, points[torch.cdist(points, centres).amin(1).argmax()][None]]
            )
        for _ in range(10):
            members = functional.one_hot(torch.cdist(points, centres).argmin(1), _MEMORY).float()
            centres = members.T @ points / members.sum(0)[:, None]
        self._learn("memory", centres.unflatten(1, (len(whole), -1)).transpose(0, 1).contiguous())
        self._learn("memory.bias", members.sum(0).log())


def _convolve(x: torch.Tensor, weight: torch.Tensor, bias: torch.Tensor, step: int) -> torch.Tensor:
    """Convolve by a product of matrices, since cuDNN plans anew for every shape of batch."""
    windows = functional.pad(x, (1, 1)).unfold(2, 3, step).transpose(1, 2).flatten(2)
    return functional.linear(windows, weight.flatten(1), bias).mT


def _normalised(x: torch.Tensor) -> torch.Tensor:
    return functional.layer_norm(x, x.shape[-1:])


def _after(memory: torch.Tensor, new: torch.Tensor) -> torch.Tensor:
    return torch.cat([memory.to(new.dtype).expand(len(new), -1, -1), new], 1)
