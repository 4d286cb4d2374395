"""Where shipped data, saved games and models live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).parents[1]


def shipped(folder: str) -> Path:
    """Find `lexicons` or `models`, which is inside the package in a wheel, and else beside it."""
    inside = _PACKAGE / "data" / folder
    return inside if inside.is_dir() else _PACKAGE.parent / folder


def home() -> Path:
    """Give the folder of saved games, and of what the table has taught."""
    return _folder("VOICEGM_HOME", platformdirs.user_data_path("voicegm", appauthor=False))


def models() -> Path:
    """Give the folder of models, and of whatever can be made again. It does not follow `home`."""
    return _folder("VOICEGM_MODELS", platformdirs.user_cache_path("voicegm", appauthor=False))


def _folder(variable: str, default: Path) -> Path:
    return Path(os.environ.get(variable) or default).expanduser()
