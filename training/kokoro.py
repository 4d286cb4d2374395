"""Runs Kokoro's ONNX graph with PyTorch, on many texts at once: the graph itself takes one."""

import operator
from functools import reduce

import onnx
import torch
from onnx import helper, numpy_helper
from torch.nn import functional

_DURATIONS, _ALIGNMENT = "/encoder/Clip_output_0", "/encoder/Cast_4_output_0"
_STEP = 600  # samples
_TYPES = {1: torch.float32, 6: torch.int32, 7: torch.int64, 9: torch.bool}
_PLAIN = {
    **{name: getattr(torch, name.lower()) for name in ("Sqrt", "Sin", "Cos", "Tanh")},
    **{name: getattr(torch, name.lower()) for name in ("Exp", "Round", "Floor", "Sigmoid")},
    **{name: getattr(torch, name.lower()) for name in ("Add", "Sub", "Mul", "Pow", "MatMul")},
    "Atan": lambda x: x.nan_to_num().atan(),  # the phase of silence is 0 over 0
    "Where": torch.where,
    "Clip": lambda x, low, _: x.clamp(min=low),
    "Equal": operator.eq,
    "Greater": operator.gt,
    "GreaterOrEqual": operator.ge,
    "Less": operator.lt,
    "And": operator.and_,
    "Div": lambda a, b: a / b if a.is_floating_point() else a // b,
}


class Kokoro:
    """Whole numbers stay on the processor, since most of them are shapes."""

    def __init__(self, path: str, device: str) -> None:
        graph, self._device = onnx.load(path).graph, device
        self._constants = {tensor.name: self._tensor(tensor) for tensor in graph.initializer}
        self._nodes = [
            (
                node.op_type,
                list(node.input),
                node.output[0],
                {option.name: helper.get_attribute_value(option) for option in node.attribute},
            )
            for node in graph.node
        ]
        self._last_use = {name: i for i, node in enumerate(self._nodes) for name in node[1]}
        self._lstms: dict[int, torch.nn.LSTM] = {}

    @torch.inference_mode()
    def speak(
        self, codes: torch.Tensor, styles: torch.Tensor, speeds: torch.Tensor
    ) -> torch.Tensor:
        """Say texts of equally many phonemes at once, at 24 kHz and at no particular level."""
        inputs = {"input_ids": codes, "style": styles, "speed": speeds[:, None]}
        values = {"": None, **self._constants, **{k: self._place(v) for k, v in inputs.items()}}
        for i, (kind, names, output, options) in enumerate(self._nodes):
            values[output] = self._apply(kind, [values[name] for name in names], options)
            if output == _ALIGNMENT:
                values[output] = _alignment(values[_DURATIONS])
            if kind == "ConvTranspose" and "istft" in output:  # the rest only scales the sound
                break
            for name in names:
                if self._last_use[name] == i and name != _DURATIONS:
                    values.pop(name, None)
        sounds = values[output][:, 0]
        # The padding of a shorter text may hold a stray syllable: fade out after the last phoneme.
        ends = values[_DURATIONS][:, :-2].sum(1, keepdim=True) * _STEP
        places = torch.arange(sounds.shape[1], device=sounds.device)
        return (sounds * ((ends - places) / _STEP).clamp(0, 1)).cpu()

    def _tensor(self, proto: onnx.TensorProto) -> torch.Tensor:
        return self._place(torch.tensor(numpy_helper.to_array(proto)))

    def _place(self, x: torch.Tensor) -> torch.Tensor:
        return x.to(self._device) if x.is_floating_point() else x

    def _together(self, tensors: list) -> list:
        if all(x is None or x.is_cpu for x in tensors):
            return tensors
        return [x if x is None else x.to(self._device) for x in tensors]

    def _apply(self, kind: str, inputs: list, options: dict) -> torch.Tensor:
        if kind in _PLAIN:
            return _PLAIN[kind](*self._together(inputs))
        x, *rest = inputs
        match kind:
            case "Shape":
                return torch.tensor(x.shape)
            case "Cast":
                return self._place(x.to(_TYPES[options["to"]]))
            case "ConstantOfShape":
                return self._tensor(options["value"]).reshape(()).expand(x.tolist()).clone()
            case "Range":
                return self._place(torch.arange(*(value.item() for value in inputs)))
            case "Reshape":
                first, *others = (n or x.shape[i] for i, n in enumerate(rest[0].tolist()))
                return x.reshape(len(x) if first == 1 else first, *others)  # that 1 counts texts
            case "Expand" if x.dim() == 2 and len(rest[0]) == 3:  # a style, over the phonemes
                return x[:, None].expand(*rest[0].tolist()[:2], -1)
            case "Expand":
                return x.expand(torch.broadcast_shapes(x.shape, rest[0].tolist()))
            case "Unsqueeze":
                return reduce(torch.unsqueeze, rest[0].tolist(), x)
            case "Squeeze":
                return x.squeeze(rest[0].tolist())
            case "Transpose":
                return x.permute(options["perm"])
            case "Concat":
                return torch.cat(self._together(inputs), options["axis"])
            case "Gather":
                index = rest[0].item() if rest[0].dim() == 0 else rest[0].to(x.device)
                return x[(slice(None),) * options.get("axis", 0) + (index,)]
            case "Slice":
                return _slice(x, *(value.tolist() for value in rest))
            case "Pad":
                pads = rest[0].tolist()
                return functional.pad(x, (pads[x.dim() - 1], pads[-1]), "reflect")
            case "ReduceMean" | "ReduceSum":
                reduction = torch.mean if kind == "ReduceMean" else torch.sum
                return reduction(x, rest[0].tolist(), keepdim=bool(options["keepdims"]))
            case "CumSum":
                return x.cumsum(rest[0].item())
            case "Softmax":
                return x.softmax(options["axis"])
            case "LeakyRelu":
                return functional.leaky_relu(x, options["alpha"])
            case "Gemm":
                return functional.linear(*inputs)
            case "LayerNormalization":
                return functional.layer_norm(x, x.shape[-1:], *rest, eps=options["epsilon"])
            case "Conv" | "ConvTranspose":
                return _convolve(kind, inputs, options)
            case "Resize":
                scale = rest[1][-1].item()
                size = round(x.shape[-1] * scale)
                return functional.interpolate(x, size, mode=options["mode"].decode())
            case "STFT":
                step, window, length = rest[0].item(), rest[1], rest[2].item()
                frames = x.unfold(1, length, step) * window
                return torch.view_as_real(torch.fft.rfft(frames))
            case "LSTM":
                both = self._lstm(*rest[:3])(x)[0]
                return both.unflatten(-1, (2, -1)).transpose(1, 2)
        raise NotImplementedError(kind)

    def _lstm(self, inward, around, bias) -> torch.nn.LSTM:
        if id(inward) not in self._lstms:
            lstm = torch.nn.LSTM(inward.shape[2], around.shape[2], bidirectional=True)
            weights = (inward, around, *bias.chunk(2, dim=1))
            for name, both in zip(("weight_ih", "weight_hh", "bias_ih", "bias_hh"), weights):  # noqa: B905
                for suffix, weight in zip(("", "_reverse"), both, strict=True):
                    admit, emit, forget, cell = weight.chunk(4)  # ONNX's order of gates
                    getattr(lstm, f"{name}_l0{suffix}").copy_(
                        torch.cat([admit, forget, cell, emit])
                    )
            self._lstms[id(inward)] = lstm.to(self._device)
        return self._lstms[id(inward)]


def _alignment(durations: torch.Tensor) -> torch.Tensor:
    """Tell which phoneme each step belongs to. The last, a silence, fills up the shorter texts."""
    ends = durations.cumsum(1)[:, :, None]
    starts = ends - durations[:, :, None]
    ends[:, -1] = ends.max()
    steps = torch.arange(int(ends.max()), device=ends.device)
    return ((steps >= starts) & (steps < ends)).float()


def _slice(x, starts, ends, axes=None, steps=None) -> torch.Tensor:
    for i, axis in enumerate(axes or range(len(starts))):
        kept = range(x.shape[axis])[starts[i] : ends[i] : steps[i] if steps else 1]
        if kept.step == 1:
            x = x.narrow(axis, kept.start, len(kept))
        else:
            x = x.index_select(axis, torch.tensor(kept, device=x.device))
    return x


def _convolve(kind: str, inputs: list, options: dict) -> torch.Tensor:
    shared = {
        "stride": options["strides"],
        "padding": options["pads"][0],
        "dilation": options["dilations"],
        "groups": options["group"],
    }
    if kind == "Conv":
        return functional.conv1d(*inputs, **shared)
    extra = options.get("output_padding", 0)
    return functional.conv_transpose1d(*inputs, output_padding=extra, **shared)
