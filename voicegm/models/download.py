"""Fetching a model's published files, with a progress bar on standard error."""

import hashlib
import http.client
import os
import shutil
import ssl
import urllib.error
import urllib.request
import zipfile
import zlib
from pathlib import Path, PureWindowsPath

import truststore
from tqdm import tqdm

from voicegm.errors import VoicegmError
from voicegm.models.catalogue import Model

_BLOCK = 1 << 16


def download(model: Model, target: Path, *, bar: bool = True) -> Path:
    """Returns the folder, inside `target`, that holds the model."""
    target.mkdir(parents=True, exist_ok=True)
    try:
        if model.url:
            archive = _fetch(model.url, target / "model.zip", bar)
            _verify(archive, model.sha256)
            return _unzip(archive, target / "unzipped")
        hub = (os.environ.get("HF_ENDPOINT") or "https://huggingface.co").rstrip("/")
        for name in model.files:
            url = f"{hub}/{model.hub}/resolve/{model.revision or 'main'}/{name}"
            _verify(_fetch(url, target / name, bar), model.checksums.get(name, ""))
    except (_Damaged, zipfile.BadZipFile, zlib.error, EOFError) as error:
        shutil.rmtree(target)
        raise VoicegmError(f"the download of {model.name} is damaged: try again") from error
    except (OSError, http.client.HTTPException, ValueError) as error:
        cause = getattr(error, "reason", None) or error
        advice = (
            "this computer does not trust the site's certificate. Check its date, and whether "
            "the network wants you to sign in"
            if isinstance(cause, ssl.SSLCertVerificationError)
            else "check the connection and the free space"
        )
        raise VoicegmError(
            f"cannot download {model.name} ({cause}): {advice}, then try again"
        ) from error
    return target


class _Damaged(Exception):
    pass


def _fetch(url: str, path: Path, shown: bool) -> Path:
    """A file takes its name only when whole; what came of a cut download is kept and resumed."""
    if path.exists():
        return path
    path.parent.mkdir(parents=True, exist_ok=True)
    part = path.with_name(f"{path.name}.part")
    # One byte back, so that the range is valid even if the whole file had already come.
    have = max(0, part.stat().st_size - 1) if part.exists() else 0
    headers = {"User-Agent": "voicegm"} | ({"Range": f"bytes={have}-"} if have else {})
    timeout = float(os.environ.get("HF_HUB_DOWNLOAD_TIMEOUT", "30"))
    request = urllib.request.Request(url, headers=headers)
    # The system's own certificates: python.org's Python for macOS comes with none.
    trusted = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        got = urllib.request.urlopen(request, timeout=timeout, context=trusted)
    except urllib.error.HTTPError as error:
        if not (have and error.code == http.client.REQUESTED_RANGE_NOT_SATISFIABLE):
            raise
        part.unlink()  # what was kept is not the beginning of this file
        return _fetch(url, path, shown)
    with got:
        have = have if got.status == http.client.PARTIAL_CONTENT else 0
        size = have + got.length if got.length is not None else None
        bar = tqdm(
            desc=path.name,
            initial=have,
            total=size,
            unit="B",
            unit_scale=True,
            leave=False,
            disable=not shown,
        )
        with bar, part.open("ab") as file:
            file.truncate(have)
            while block := got.read(_BLOCK):
                bar.update(file.write(block))
    if size is not None and part.stat().st_size != size:
        raise ConnectionError("the connection was cut")
    return part.replace(path)


def _verify(path: Path, sha256: str) -> None:
    with path.open("rb") as file:
        if sha256 and hashlib.file_digest(file, "sha256").hexdigest() != sha256:
            raise _Damaged


def _unzip(archive: Path, target: Path) -> Path:
    shutil.rmtree(target, ignore_errors=True)
    target.mkdir()
    with zipfile.ZipFile(archive) as files:
        # Read as Windows does, which knows both separators, and drives.
        if any(
            name.anchor or ".." in name.parts for name in map(PureWindowsPath, files.namelist())
        ):
            raise _Damaged
        files.extractall(target)
    inside = list(target.iterdir())
    return inside[0] if len(inside) == 1 and inside[0].is_dir() else target
