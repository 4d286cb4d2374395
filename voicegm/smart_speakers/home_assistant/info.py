"""What we tell Home Assistant that we offer."""

from importlib.metadata import version
from typing import Any

from wyoming.info import (
    AsrModel,
    AsrProgram,
    Attribution,
    HandleModel,
    HandleProgram,
    Info,
    TtsProgram,
    TtsVoice,
)

_NAME = "voicegm"


def info(lang: str) -> Info:
    """Describe our services, without `intent`, which Home Assistant would prefer to `handle`."""
    about: dict[str, Any] = {
        "name": _NAME,
        "description": _NAME,
        "attribution": Attribution(_NAME, ""),
        "installed": True,
        "version": version(_NAME),
    }
    voices = [TtsVoice(**about, languages=[lang])]
    recognisers = [AsrModel(**about, languages=[lang])]
    return Info(
        handle=[HandleProgram(**about, models=[HandleModel(**about, languages=[lang])])],
        # Home Assistant would end a turn at a pause in the middle of a move.
        asr=[AsrProgram(**about, models=recognisers, requires_external_vad=False)],
        tts=[TtsProgram(**about, voices=voices, supports_synthesize_streaming=True)],
    )
