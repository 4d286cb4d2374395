"""Running the two graphs.

Whisper was trained on 30-second windows, and hears worse in a short one. But what follows a short
utterance is always the same silence, so its keys and values are computed once, when the model is
prepared. Only the utterance is encoded; it attends to a thinned copy of that memory.
"""

import math
import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voicegm.hearing.engines.whisper.features import STEP, log_mel
from voicegm.hearing.heard import RATE, Samples

HEAD = 64  # the width of an attention head, in every size of Whisper
_WINDOW = 1500  # positions in 30 seconds
_THINNING = 24  # one remembered position stands for so many
_TAIL = 8  # positions of silence that are really encoded after the utterance
_HIDDEN = -1e9

Audio = dict[str, Samples]


def remember_silence(folder: Path) -> None:
    """Store the keys and values of a full window that opens with one voice-like sound."""
    time = np.arange(RATE // 2) / RATE
    buzz = sum(np.sin(2 * np.pi * 140 * k * time * (1 - time / 4)) / k**2 for k in range(1, 30))
    sound = np.asarray(buzz * np.hanning(len(time)), np.float32)
    encoder = _Graph(folder / "encoder.onnx", 0)
    inputs = {
        "mel": log_mel(sound, _WINDOW),
        "positions": np.arange(_WINDOW),
        "bias": np.zeros(_WINDOW, np.float32),
    }
    outputs = encoder.run(inputs, encoder.no_past)
    np.save(folder / "silence.npy", np.stack([part[::_THINNING] for part in outputs]))


class _Graph:
    def __init__(self, path: Path, threads: int) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads or min(4, os.cpu_count() or 1)
        options.log_severity_level = 4  # errors are raised anyway
        # Otherwise the idle graph's threads spin against the busy one's.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        self._session = onnxruntime.InferenceSession(str(path), options, ["CPUExecutionProvider"])
        past = [i for i in self._session.get_inputs() if i.name.startswith("past_")]
        self._past = [i.name for i in past]
        self.no_past: Samples = np.zeros((len(past), 0, past[0].shape[1]), np.float32)
        self.outputs: list[str] = [output.name for output in self._session.get_outputs()]

    def run(self, inputs: Mapping[str, object], past: Samples) -> list[Samples]:
        named = dict(zip(self._past, past, strict=True))
        return list(self._session.run(None, {**inputs, **named}))


class Network:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        self._encoder = _Graph(folder / "encoder.onnx", threads)
        self._decoder = _Graph(folder / "decoder.onnx", threads)
        self._silence: Samples = np.load(folder / "silence.npy")
        self.no_past = self._decoder.no_past

    def encode(self, samples: Samples) -> Audio:
        """What the decoder needs to know of an utterance."""
        count = min(len(samples) // STEP + _TAIL, _WINDOW)
        silence = self._silence[:, math.ceil(count / _THINNING) :]
        bias = np.zeros(silence.shape[1] + count, np.float32)
        bias[: silence.shape[1]] = math.log(_THINNING)
        own = len(self._encoder.no_past)
        inputs = {"mel": log_mel(samples, count), "positions": np.arange(count), "bias": bias}
        outputs = self._encoder.run(inputs, silence[:own])
        audio = {"bias": bias}
        for i in range(own, len(outputs)):
            name = self._encoder.outputs[i]
            heads = np.concatenate([silence[i], outputs[i]]).reshape(len(bias), -1, HEAD)
            order = (1, 2, 0) if name.startswith("audio_k") else (1, 0, 2)
            audio[name] = np.ascontiguousarray(heads.transpose(order))
        return audio

    def decode(
        self,
        audio: Audio,
        past: Samples,
        tokens: Sequence[int],
        sees: Sequence[Sequence[int]],
        asked: Sequence[int],
    ) -> tuple[Samples, Samples]:
        """Run new tokens, which may lie on different branches of a tree, in one pass.

        `sees` gives each token's path from the root, itself included, as indices into the past
        followed by the new tokens. Returns the log-probabilities of what follows each token in
        `asked`, and the keys and values of all the new tokens.
        """
        mask = np.full((len(tokens), past.shape[1] + len(tokens)), _HIDDEN, np.float32)
        for row, path in zip(mask, sees, strict=True):
            row[path] = 0
        inputs = {
            "tokens": np.array(tokens, np.int64),
            "positions": np.array([len(path) - 1 for path in sees], np.int64),
            "mask": mask,
            "asked": np.array(asked, np.int64),
            **audio,
        }
        *new, following = self._decoder.run(inputs, past)
        return following, np.stack(new)
