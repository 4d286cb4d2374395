"""Writes the choice of a model into the user's settings, and leaves the rest as they wrote it."""

import re
import shutil
from pathlib import Path
from typing import Any

import yaml

from voicegm.errors import VoicegmError
from voicegm.system import textfile

_SECTION = re.compile(r"(?i)^(?:\ufeff)?hearing *:[ \t]*(?:#.*)?\r?\n?$")
_SETTING = re.compile(r"([ \t]+)[^\s#]")
_MODEL = re.compile(r"(?i)([ \t]+model *:)[^\r\n]*?([ \t]+#[^\r\n]*)?(\r?\n?)$")


def save_model(path: Path, model: str) -> None:
    path = path.resolve()
    draft = path.with_name(f".{path.name}.draft")
    try:
        before = path.read_bytes() if path.exists() else b"version: 1\n"
        # Bytes that are not UTF-8 go back as they came.
        text = _with_model(before.decode(errors="surrogateescape"), model)
        after = text.encode(errors="surrogateescape")
        if not _only_the_model_differs(before, after, model):
            raise VoicegmError(
                f"{path} cannot be edited safely: set hearing.model to {model} there"
            )
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(after)
        if path.exists():
            shutil.copymode(path, draft)
        draft.replace(path)
    except OSError as error:
        raise VoicegmError(f"cannot write {path}: {error.strerror}") from error


def _with_model(text: str, model: str) -> str:
    end = "\r\n" if "\r\n" in text else "\n"
    lines = re.findall(r"[^\n]*\n", text if text.endswith("\n") or not text else text + end)
    section = next((i for i, line in enumerate(lines) if _SECTION.match(line)), None)
    if section is None:
        return "".join([*lines, f"hearing:{end}  model: {model}{end}"])
    indent = None
    for index, line in enumerate(lines[section + 1 :], section + 1):
        if not line[0].isspace() and line[0] != "#":
            break
        if setting := _SETTING.match(line):
            indent = indent or setting[1]
            if setting[1] == indent and (found := _MODEL.match(line)):
                lines[index] = f"{found[1]} {model}{found[2] or ''}{found[3]}"
                return "".join(lines)
    lines.insert(section + 1, f"{indent or '  '}model: {model}{end}")
    return "".join(lines)


def _only_the_model_differs(before: bytes, after: bytes, model: str) -> bool:
    try:
        old, new = (
            _lowered(yaml.safe_load(textfile.decode(raw).expandtabs())) for raw in (before, after)
        )
    except yaml.YAMLError:
        return False
    wanted = _lowered(old.pop("hearing", None)) | {"model": model}
    return _lowered(new.pop("hearing", None)) == wanted and new == old


def _lowered(section: Any) -> dict[str, Any]:
    items = section.items() if isinstance(section, dict) else ()
    return {str(key).lower(): value for key, value in items}
