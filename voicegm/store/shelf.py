"""Prepared models. A folder is either whole or absent, whenever the work is interrupted."""

import json
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from voicegm.errors import VoicegmError
from voicegm.store.catalogue import Model
from voicegm.store.download import download

Prepare = Callable[[Path, Path], None]  # from the published files, into an empty folder

_MANIFEST = "voicegm.json"
_VERSION = 1  # of what preparing writes; a model of another version is prepared again


def is_ready(folder: Path) -> bool:
    try:
        manifest = json.loads((folder / _MANIFEST).read_text(encoding="utf-8"))
        return bool(manifest["version"] == _VERSION) and all(
            (folder / name).stat().st_size == size for name, size in manifest["files"].items()
        )
    except (OSError, ValueError, KeyError, TypeError):
        return False


def install(model: Model, prepare: Prepare, source: Path | None = None) -> Path:
    """Fetch the model, unless its files are in `source`, and prepare it. Once."""
    folder = model.folder
    if is_ready(folder):
        return folder
    fetched, building = _beside(folder, "download"), _beside(folder, "building")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(_beside(folder, "lock")):
            if is_ready(folder):
                return folder
            if source is None:
                _report(f"Fetching {model.name} ({model.megabytes} MB; {model.credit}), once.")
                source = download(model, fetched)
            _report(f"Preparing {model.name}, once.")
            shutil.rmtree(building, ignore_errors=True)
            building.mkdir()
            try:
                prepare(source, building)
            except (OSError, VoicegmError):
                raise
            except Exception as error:  # each library has its own for a file that it cannot read
                shutil.rmtree(fetched, ignore_errors=True)
                raise VoicegmError(f"the files of {model.name} are damaged: {error}") from error
            _write_manifest(building)
            remove(model)
            building.rename(folder)
    except OSError as error:
        raise VoicegmError(f"cannot prepare {model.name} in {folder.parent}: {error}") from error
    return folder


def remove(model: Model) -> None:
    for folder in (model.folder, _beside(model.folder, "download")):
        if folder.exists():
            shutil.rmtree(folder)


def _beside(folder: Path, suffix: str) -> Path:
    return folder.with_name(f".{folder.name}.{suffix}")


def _write_manifest(folder: Path) -> None:
    files = (path for path in folder.rglob("*") if path.is_file())
    sizes = {path.relative_to(folder).as_posix(): path.stat().st_size for path in files}
    manifest = json.dumps({"version": _VERSION, "files": sizes})
    (folder / _MANIFEST).write_text(manifest, encoding="utf-8")


def _report(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
