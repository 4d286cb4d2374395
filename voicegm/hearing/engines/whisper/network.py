"""Runs the two graphs of a prepared Whisper model."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from voicegm.hearing.engines.whisper import runtime, silence
from voicegm.hearing.engines.whisper.features import STEP, log_mel
from voicegm.hearing.engines.whisper.phonemes import Phonemes
from voicegm.hearing.engines.whisper.silence import WINDOW
from voicegm.hearing.heard import RATE, Samples

HEAD = 64  # the width of an attention head, in every size of Whisper
ALPHABET = "phonemes.txt"  # only an adapted model has this file
_TAIL, _ADAPTED_TAIL = 8, 2  # positions of silence that are really encoded after the utterance
_HIDDEN = -1e9

Audio = dict[str, Samples]


def whole_window(folder: Path) -> list[Samples]:
    """Give the keys and values of 30 seconds that open with one voice-like sound."""
    encoder = _Graph(folder / "encoder.onnx", 0)
    inputs = {
        "mel": log_mel(silence.buzz(), WINDOW, encoder.shapes["mel"][1]),
        "positions": np.arange(WINDOW),
        "bias": np.zeros(WINDOW, np.float32),
    }
    return encoder.run(inputs, encoder.no_past)


class _Graph:
    def __init__(self, path: Path, threads: int) -> None:
        self._session = runtime.session(path, threads)
        self.shapes = {each.name: each.shape for each in self._session.get_inputs()}
        past = [i for i in self._session.get_inputs() if i.name.startswith("past_")]
        self._past = [i.name for i in past]
        self.no_past: Samples = np.zeros((len(past), 0, past[0].shape[1]), np.float32)
        self.outputs: list[str] = [output.name for output in self._session.get_outputs()]

    def run(self, inputs: Mapping[str, object], past: Samples, skipped: int = 0) -> list[Samples]:
        named = dict(zip(self._past, past, strict=True))
        return list(self._session.run(self.outputs[skipped:], {**inputs, **named}))


class Network:
    def __init__(self, folder: Path, threads: int = 0) -> None:
        self._encoder = _Graph(folder / "encoder.onnx", threads)
        self._decoder = _Graph(folder / "decoder.onnx", threads)
        self._silence = silence.Silence(folder)
        self.adapted = (folder / ALPHABET).exists()
        self._alphabet = (folder / ALPHABET).read_text(encoding="utf-8") if self.adapted else ""
        self.no_past = self._decoder.no_past

    def encode(self, samples: Samples) -> tuple[Audio, Phonemes | None]:
        """Give what the decoder needs to know of an utterance, and its phonemes if it can."""
        count = min(len(samples) // STEP + (_ADAPTED_TAIL if self.adapted else _TAIL), WINDOW)
        memory, weights = self._silence.after(count)
        bias, own = np.pad(weights, (0, count)), len(self._encoder.no_past)
        mel = log_mel(samples, count, self._encoder.shapes["mel"][1])
        inputs = {"mel": mel, "positions": np.arange(count), "bias": bias}
        outputs = self._encoder.run(inputs, memory[:own], skipped=own)
        phonemes = Phonemes(outputs.pop(), self._alphabet) if self.adapted else None
        both = [np.concatenate(parts) for parts in zip(memory[own:], outputs, strict=True)]
        return self._audio(both, bias), phonemes

    def nothing(self) -> Audio:
        """Give what the opening tokens are read against, once for all utterances."""
        if not self.adapted:
            return self.encode(np.zeros(RATE // 2, np.float32))[0]
        memory, weights = self._silence.after(0)
        return self._audio(list(memory[len(self._encoder.no_past) :]), weights)

    def _audio(self, parts: list[Samples], bias: Samples) -> Audio:
        audio, names = {"bias": bias}, self._encoder.outputs[len(self._encoder.no_past) :]
        for name, part in zip(names, parts, strict=False):
            order = (1, 2, 0) if name.startswith("audio_k") else (1, 0, 2)
            audio[name] = np.ascontiguousarray(part.reshape(len(bias), -1, HEAD).transpose(order))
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
