"""An offline game master for LINQ and INICIO. Only the names below are public: docs/python.md."""

import os
from typing import TYPE_CHECKING

from voicegm.errors import VoicegmError

# ONNX Runtime reports to its maker unless this is set before it is imported. Its own switch comes
# too late for the first event. The processes that we start inherit the setting.
os.environ["ORT_DISABLE_TELEMETRY"] = "1"

__version__ = "0.1.0"
__all__ = ["Game", "VoicegmError", "__version__", "check", "hear", "resume", "start"]

if TYPE_CHECKING:
    from voicegm.api import Game, check, hear, resume, start
else:

    def __getattr__(name: str) -> object:
        """On first use, or `voicegm --help` would have to wait for the whole program."""
        if name not in __all__:
            raise AttributeError(f"module 'voicegm' has no attribute '{name}'")
        from voicegm import api

        return getattr(api, name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
