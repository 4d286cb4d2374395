"""Prepared models. A folder is either whole or absent, whenever the work is interrupted."""

import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from voicegm.errors import VoicegmError
from voicegm.models import manifest
from voicegm.models.catalogue import Model
from voicegm.models.download import download

Prepare = Callable[[Path, Path], None]  # from the published files, into an empty folder


def is_ready(folder: Path) -> bool:
    return manifest.matches(folder)


def verify(folder: Path) -> bool:
    """Reads every byte, and `is_ready` then knows the result."""
    return manifest.matches(folder, thorough=True)


def install(
    model: Model,
    prepare: Prepare,
    source: Path | None = None,
    *,
    suspect: bool = False,
    anew: bool = False,
    bar: bool = True,
) -> Path:
    """Fetch the model, unless its files are in `source`, and prepare it. Once.

    A `suspect` one is replaced unless its checksums clear it. A damaged one stays until its
    replacement is whole: the machine may be offline, and the damage slight. With `anew`, one that
    an earlier release prepared is replaced in the same way.
    """
    folder = model.folder

    def will_do() -> bool:
        if anew and manifest.version(folder) != manifest.VERSION:
            return False
        cleared = not suspect or manifest.has_checksums(folder)
        return cleared and manifest.matches(folder, thorough=suspect)

    if will_do():
        return folder
    if manifest.is_newer(folder):
        raise VoicegmError(f"{folder} was prepared by a newer voicegm")
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(model.beside("lock")):
            if not will_do():
                _build(model, prepare, source, bar)
    except OSError as error:
        state = "is damaged, and cannot be repaired" if folder.exists() else "cannot be prepared"
        raise VoicegmError(f"{model.name} {state} in {folder.parent}: {error}") from error
    return folder


def remove(model: Model) -> None:
    try:
        for folder in (model.folder, model.beside("download"), model.beside("old")):
            if folder.exists():
                shutil.rmtree(folder)
    except OSError as error:
        raise VoicegmError(f"cannot remove {model.name}: {error}") from error


def keep_files(model: Model, source: Path, target: Path) -> None:
    """Prepares a model that is used as published: its `files`, side by side, or else all of it."""
    if not model.files:
        shutil.copytree(source, target, dirs_exist_ok=True)
    for name in (Path(file).name for file in model.files):
        if not (found := sorted(source.rglob(name))):
            raise VoicegmError(f"{source} holds no {name}")
        shutil.copyfile(found[0], target / name)


def _build(model: Model, prepare: Prepare, source: Path | None, bar: bool) -> None:
    folder = model.folder
    fetched, building, old = map(model.beside, ("download", "building", "old"))
    if folder.exists() and not is_ready(folder):
        _report(f"{model.name} is damaged. It is kept until a new copy is ready.")
    downloaded = source is None
    if source is None:
        _report(f"Fetching {model.name} ({model.megabytes} MB; {model.credit}), once.")
        source = download(model, fetched, bar=bar)
    _report(f"Preparing {model.name}, once.")
    for leftover in (building, old):
        shutil.rmtree(leftover, ignore_errors=True)
    building.mkdir()
    try:
        prepare(source, building)
    except Exception as error:  # each library has its own for a file that it cannot read
        shutil.rmtree(building, ignore_errors=True)
        if isinstance(error, OSError):  # a full disk is no reason to download again
            raise
        if downloaded:
            shutil.rmtree(fetched, ignore_errors=True)
        if isinstance(error, VoicegmError):
            raise
        raise VoicegmError(f"the files of {model.name} are damaged: {error}") from error
    manifest.write(building)
    if folder.exists():
        folder.rename(old)
    building.rename(folder)
    model.beside("tried").unlink(missing_ok=True)
    for leftover in (fetched, old):
        shutil.rmtree(leftover, ignore_errors=True)


def _report(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
