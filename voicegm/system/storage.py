"""Versioned JSON files that only their owner can read, and that are replaced whole."""

import json
import os
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, TypeAdapter

from voicegm.errors import VoicegmError

T = TypeVar("T", bound=BaseModel)

_LARGEST = 50_000_000  # bytes
# Unlike json.loads, it refuses half a surrogate pair, which could never be written back.
parse = TypeAdapter[Any](Any).validate_json


class Damaged(VoicegmError):
    pass


def load(path: Path) -> bytes:
    """Read a stored file whole. This may raise OSError."""
    with path.open("rb") as file:
        if os.fstat(file.fileno()).st_size > _LARGEST:
            raise Damaged(f"{path} is larger than {_LARGEST // 1_000_000} MB")
        return file.read()


def read(path: Path, shape: type[T], version: int) -> T:
    try:
        raw = load(path)
        written = parse(raw.decode(json.detect_encoding(raw)))  # as any editor saves it
        if written["version"] > version:
            raise VoicegmError(f"{path} was written by a newer voicegm")
        return shape.model_validate(written)
    except (OSError, ValueError, KeyError, TypeError, RecursionError) as error:
        raise Damaged(f"{path} is damaged: mend it or move it away") from error


def write(path: Path, content: BaseModel | bytes) -> None:
    """Replace a file whole. If this raises OSError, the old file is as it was."""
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
