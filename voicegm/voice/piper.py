"""Piper's neural voices. Each is a `NAME.onnx` file with a `NAME.onnx.json` beside it."""

import importlib.util
import json
from pathlib import Path

from voicegm.errors import VoicegmError
from voicegm.voice.process import Process
from voicegm.voice.shaping import at_pace
from voicegm.voice.speech import USUAL_PACE, Sound, pronounced

_SLOWNESS = 3  # its first sentence also loads the network


def check_installed() -> None:
    if importlib.util.find_spec("piper") is None:
        raise VoicegmError("Piper is not installed (pip install piper-tts)")


def find(place: Path, lang: str) -> Path:
    """Find the voice that is this file, or the first in this folder that speaks the language."""
    files = sorted(place.glob("*.onnx")) if place.is_dir() else [place]
    voices = [file for file in files if file.is_file() and _settings(file).is_file()]
    if not voices:
        raise VoicegmError(f"{place} holds no Piper voice (NAME.onnx with its NAME.onnx.json)")
    for voice in voices:
        if _language(voice) == lang:
            return voice
    raise VoicegmError(f"{place} holds no Piper voice for '{lang}'")


class Piper:
    def __init__(self, voice: Path, rate: int = USUAL_PACE, *, aside: bool = False) -> None:
        """One that works `aside` takes a single core, and only when nothing else wants it."""
        self.rate, self._voice, self._lang = rate, voice, _language(voice)
        self._settings = {"engine": "piper", "voice": str(voice), "aside": aside}
        self._process = Process(_SLOWNESS)

    def render(self, text: str) -> Sound:
        sound = self._process.render(pronounced(text, self._lang), self._settings)
        # Not Piper's own `length_scale`, which falls well short of the speed that is asked of it.
        return at_pace(sound, self.rate)

    def twin(self) -> "Piper":
        return Piper(self._voice, self.rate, aside=True)

    def close(self) -> None:
        self._process.close()


def _settings(voice: Path) -> Path:
    return voice.with_name(f"{voice.name}.json")


def _language(voice: Path) -> str:
    try:
        written = json.loads(_settings(voice).read_text(encoding="utf-8"))
        return str(written["espeak"]["voice"]).partition("-")[0]
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise VoicegmError(f"{_settings(voice)} is not the settings of a Piper voice") from error
