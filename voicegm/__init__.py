"""An offline game master for LINQ and INICIO. Only the names below are public: docs/python.md."""

from typing import TYPE_CHECKING

from voicegm.errors import VoicegmError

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
