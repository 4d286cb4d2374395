"""Which voice the settings mean, on this system."""

import os
import sys
from pathlib import Path

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.models import catalogue
from voicegm.models.catalogue import Model
from voicegm.voice import piper


def engine(config: Config) -> str:
    """With no engine in the settings, a voice's name tells which it is, and else the system."""
    if config.voice.engine:
        return config.voice.engine
    if name := config.voice.name:
        own = name.endswith(".onnx") or os.path.isdir(os.path.expanduser(name))
        return "piper" if own or name in _catalogued() else "system"
    chosen = os.environ.get("VOICEGM_VOICE") or ("piper" if sys.platform == "linux" else "system")
    if chosen not in ("piper", "system"):
        raise VoicegmError(f"VOICEGM_VOICE must be piper or system, not '{chosen}'")
    return chosen


def unasked(config: Config) -> Model | None:
    """Give the Piper voice that speaks because the settings name no other, if one does."""
    named = config.voice.engine or config.voice.name
    return None if named or engine(config) != "piper" else catalogue.default("piper", config.lang)


def piper_voice(config: Config) -> Model | Path:
    """Give the voice that the settings name: one of the catalogue's, or the user's own file."""
    name = config.voice.name
    if not name:
        return catalogue.default("piper", config.lang)
    if os.path.exists(place := os.path.expanduser(name)):
        return piper.find(Path(place), config.lang)
    known = {key: m for key, m in _catalogued().items() if config.lang in m.languages}
    if name not in known:
        raise VoicegmError(
            f"'{name}' is neither a file, a folder nor a Piper voice "
            f"for '{config.lang}' ({', '.join(known)})"
        )
    return known[name]


def _catalogued() -> dict[str, Model]:
    return {model.name: model for model in catalogue.models() if model.engine == "piper"}
