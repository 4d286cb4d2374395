"""Whether a prepared model still is what was written.

Reading every byte would slow each start. So a folder that passed is stamped with the dates of its
files, and is read again only when they change, or once a month, for decay that changes no date.
"""

import json
import zlib
from contextlib import suppress
from datetime import date
from pathlib import Path
from typing import Any

from voicegm.system import paths

_NAME = "voicegm.json"
VERSION = 2  # of what preparing writes. Version 1 has no adapter, and is read as it is
_BLOCK = 1 << 20


def write(folder: Path) -> None:
    found = (path for path in folder.rglob("*") if path.is_file() and path != folder / _NAME)
    files = {path.relative_to(folder).as_posix(): path for path in found}
    sizes = {name: path.stat().st_size for name, path in files.items()}
    sums = {name: _checksum(path) for name, path in files.items()}
    manifest = json.dumps({"version": VERSION, "files": sizes, "crc32": sums})
    (folder / _NAME).write_text(manifest, encoding="utf-8")


def matches(folder: Path, *, thorough: bool = False) -> bool:
    """With `thorough`, no stamp is trusted. The first release's manifests hold only sizes."""
    manifest = _read(folder)
    try:
        stats = {name: (folder / name).stat() for name in manifest["files"]}
        sizes = {name: stat.st_size for name, stat in stats.items()}
        if manifest["version"] not in (1, VERSION) or sizes != manifest["files"]:
            return False
        if "crc32" not in manifest:
            return True
        dates = [(stat.st_mtime_ns, stat.st_ctime_ns) for stat in stats.values()]
        stamp = json.dumps([f"{date.today():%Y-%m}", manifest["crc32"], dates]).encode()
        if not thorough and _is_stamped(folder, stamp):
            return True
        intact = all(_checksum(folder / name) == manifest["crc32"][name] for name in stats)
    except (OSError, ValueError, KeyError, TypeError):
        return False
    _stamp(folder, stamp if intact else b"")
    return intact


def has_checksums(folder: Path) -> bool:
    return "crc32" in _read(folder)


def version(folder: Path) -> int | None:
    """Give the version that a folder was prepared in, whatever has happened to it since."""
    found = _read(folder).get("version")
    return found if isinstance(found, int) else None


def is_current(folder: Path) -> bool:
    return version(folder) in (1, VERSION)


def is_newer(folder: Path) -> bool:
    return (version(folder) or 0) > VERSION


def _read(folder: Path) -> dict[str, Any]:
    try:
        manifest = json.loads((folder / _NAME).read_text(encoding="utf-8"))
    except (OSError, ValueError, RecursionError):
        return {}
    return manifest if isinstance(manifest, dict) else {}


def _checksum(path: Path) -> int:
    """Against accidents only: the download itself is checked with SHA-256."""
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK):
            checksum = zlib.crc32(block, checksum)
    return checksum


def _stamps(folder: Path) -> tuple[Path, Path]:
    """The second place serves when the models are on a read-only disk."""
    name = f".{folder.name}.checked"
    return folder.parent / name, paths.home() / name


def _is_stamped(folder: Path, stamp: bytes) -> bool:
    for path in reversed(_stamps(folder)):
        with suppress(OSError):
            return path.read_bytes() == stamp
    return False


def _stamp(folder: Path, stamp: bytes) -> None:
    beside, at_home = _stamps(folder)
    with suppress(OSError):
        beside.write_bytes(stamp)
        at_home.unlink(missing_ok=True)
        return
    with suppress(OSError):
        at_home.parent.mkdir(parents=True, exist_ok=True)
        at_home.write_bytes(stamp)
