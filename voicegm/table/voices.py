"""The players' voice profiles on disk, and the model that makes them. No sound is ever kept."""

import importlib.util
import json
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import numpy as np
from filelock import FileLock
from pydantic import BaseModel, Field, FiniteFloat

from voicegm import paths
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Samples
from voicegm.hearing.timbre import SIZE, Timbre, unit
from voicegm.language.spelling import fold, split
from voicegm.memory import private
from voicegm.store.catalogue import Model
from voicegm.table import equipment

_VERSION = 1  # another model's vectors would need another

MODEL = Model(
    "resemblyzer",
    "speaker",
    ("fr", "en"),
    megabytes=16,
    credit="Resemble AI, Apache-2.0",
    url="https://files.pythonhosted.org/packages/d9/b5/"
    "d897d5de5b2123a1ad5d32e8e007d83f76582f5c32c60992577263bd7c7e/Resemblyzer-0.1.4-py3-none-any.whl",
    sha256="8f12eb2f1a9982d32e8db7856de754709b59c93a77bcf0ff536584b619a9dd1f",
    files=("resemblyzer/pretrained.pt",),
)


def encoder() -> Timbre:
    """Its weights come from its makers' package if that is installed, or else from their wheel."""
    package = importlib.util.find_spec("resemblyzer")  # never imported: it would want PyTorch
    source = Path(package.origin).parent if package and package.origin else None
    return Timbre(equipment.install(MODEL, source) / "pretrained.pt")


class _Stored(BaseModel):
    version: int = _VERSION
    voices: dict[str, Annotated[list[FiniteFloat], Field(min_length=SIZE, max_length=SIZE)]] = {}


class Profiles:
    def __init__(self) -> None:
        self._voices = _load()

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self._voices.values()]

    def unknown(self, players: Iterable[str]) -> list[str]:
        return [player for player in players if _key(player) not in self._voices]

    def of(self, players: Iterable[str]) -> dict[str, Samples]:
        return {player: self._voices[_key(player)][1] for player in players}

    def keep(self, learnt: Mapping[str, Samples]) -> None:
        if learnt:
            with self._changing():
                self._voices |= {_key(name): (name, voice) for name, voice in learnt.items()}

    def erase(self, names: Sequence[str]) -> None:
        if missing := self.unknown(names):
            raise VoicegmError(f"there is no voice profile for {missing[0]}")
        with self._changing():
            for name in names:
                self._voices.pop(_key(name), None)

    @contextmanager
    def _changing(self) -> Iterator[None]:
        """Read again under a lock, since another table may have written; then replace whole."""
        path = _path()
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(path.with_suffix(".lock")):
                self._voices = _load()
                yield
                voices = {n: [round(float(x), 4) for x in v] for n, v in self._voices.values()}
                with open(draft := path.with_suffix(".draft"), "wb", opener=private) as file:
                    file.write(_Stored(voices=voices).model_dump_json().encode())
                    file.flush()
                    os.fsync(file.fileno())
                draft.replace(path)
        except OSError as error:
            raise VoicegmError(f"cannot write {path}: {error.strerror}") from error


def erase_all() -> list[str]:
    """Even a damaged file goes. Returns whose voices it held."""
    try:
        names = Profiles().names
    except _Damaged:
        names = []
    try:
        for path in (_path(), _path().with_suffix(".draft")):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise VoicegmError(f"cannot erase {_path()}: {error.strerror}") from error
    return names


class _Damaged(VoicegmError):
    pass


def _path() -> Path:
    return paths.home() / "voices.json"


def _key(name: str) -> str:
    return fold(" ".join(split(name)))


def _load() -> dict[str, tuple[str, Samples]]:
    path = _path()
    try:
        written = json.loads(path.read_bytes())
        if written["version"] > _VERSION:
            raise VoicegmError(f"{path} was written by a newer voicegm")
        voices = _Stored.model_validate(written).voices
    except FileNotFoundError:
        return {}
    except OSError as error:
        raise VoicegmError(f"cannot read {path}: {error.strerror}") from error
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise _Damaged(f"{path} is damaged: run voicegm voices erase all") from error
    return {_key(name): (name, unit(np.array(voice))) for name, voice in voices.items()}
