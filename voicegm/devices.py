"""Finding sound devices, and saying what to install when there is no way to reach them."""

from types import ModuleType
from typing import Any, Literal

from voicegm.errors import VoicegmError


def sounddevice() -> ModuleType:
    try:
        import sounddevice as module
    except OSError as error:
        raise VoicegmError(
            "PortAudio is missing; on Debian or Ubuntu: sudo apt install libportaudio2"
        ) from error
    return module  # type: ignore[no-any-return]


def find(name: str | None, kind: Literal["input", "output"]) -> dict[str, Any]:
    """The device whose name holds `name`, or the system's default."""
    sound = sounddevice()
    noun = "microphone" if kind == "input" else "loudspeaker"
    try:
        return dict(sound.query_devices(name, kind))
    except (ValueError, sound.PortAudioError) as error:
        names = [d["name"] for d in sound.query_devices() if d[f"max_{kind}_channels"]]
        if not names:
            raise VoicegmError(f"no {noun} was found") from error
        wanted = f"no single {noun} matches '{name}'" if name else f"there is no default {noun}"
        raise VoicegmError(f"{wanted}; name one in config.yaml: {'; '.join(names)}") from error
