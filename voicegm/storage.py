"""Versioned JSON files that only their owner can read, and that are replaced whole."""

import json
import os
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel

from voicegm.errors import VoicegmError

T = TypeVar("T", bound=BaseModel)


def read(path: Path, shape: type[T], version: int) -> T:
    try:
        written = json.loads(path.read_bytes())
        if written["version"] > version:
            raise VoicegmError(f"{path} was written by a newer voicegm")
        return shape.model_validate(written)
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise VoicegmError(f"{path} is damaged: mend it or move it away") from error


def write(path: Path, content: BaseModel | bytes) -> None:
    """Raises OSError, and then the old file is as it was."""
    raw = content if isinstance(content, bytes) else content.model_dump_json(indent=1).encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    with open(draft, "wb", opener=private) as file:
        file.write(raw)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)
    if os.name == "posix":
        descriptor = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def private(path: str, flags: int) -> int:
    return os.open(path, flags, 0o600)
