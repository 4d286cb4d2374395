"""Says French lines with Kokoro (onnx-community/Kokoro-82M-v1.0-ONNX), and keeps the sound."""

import hashlib
import io
import json
from functools import cached_property
from pathlib import Path

import numpy as np
import onnxruntime
import soundfile

from voicegm.system import storage

_MODEL, _TOKENIZER, _VOICE = "model.onnx", "tokenizer.json", "voices/ff_siwis.bin"
_RATE = 24_000
_STYLE = 256  # numbers. A voice has one style for each length of text
_SILENCE = 0.5  # seconds, before a line and after it


class Voice:
    def __init__(self, folder: Path) -> None:
        for name in (_MODEL, _TOKENIZER, _VOICE):
            if not (folder / name).is_file():
                raise ValueError(f"{folder} holds no {name}")
        self._folder = folder
        tokenizer = json.loads((folder / _TOKENIZER).read_text(encoding="utf-8"))
        self._codes: dict[str, int] = tokenizer["model"]["vocab"]
        self._styles = np.fromfile(folder / _VOICE, np.float32).reshape(-1, 1, _STYLE)

    def recording(self, line: str) -> Path:
        """Give the file in which this line is said, and make it if it is not in the cache."""
        key = hashlib.sha256(f"{_VOICE} {_SILENCE} {line}".encode()).hexdigest()[:20]
        path = self._folder / "cache" / f"{key}.flac"
        if not path.is_file():
            sound = np.pad(self._speak(line).clip(-1, 1), round(_SILENCE * _RATE))
            flac = io.BytesIO()
            soundfile.write(flac, sound, _RATE, format="FLAC")
            storage.write(path, flac.getvalue())  # all or nothing: another run may be reading
        return path

    def _speak(self, line: str) -> np.ndarray:
        phonemes = " ".join(map("".join, self._phonemizer.phonemize("fr", line)))
        codes = [self._codes[phoneme] for phoneme in phonemes.strip() if phoneme in self._codes]
        inputs = {
            "input_ids": np.array([[0, *codes, 0]], np.int64),
            "style": self._styles[len(codes) - 1],
            "speed": np.ones(1, np.float32),
        }
        return self._session.run(None, inputs)[0].ravel()

    # With a full cache, neither of these is loaded, and Piper need not be installed.

    @cached_property
    def _phonemizer(self):
        from piper.phonemize_espeak import EspeakPhonemizer

        return EspeakPhonemizer()

    @cached_property
    def _session(self) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1  # so that the cache can be filled beside other work
        return onnxruntime.InferenceSession(self._folder / _MODEL, options)
