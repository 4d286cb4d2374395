"""The players' voice profiles on disk, and the model that makes them. No sound is ever kept."""

import importlib.util
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Annotated

import numpy as np
from filelock import FileLock
from pydantic import BaseModel, Field, FiniteFloat

from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Samples
from voicegm.hearing.speaker_id import matching
from voicegm.hearing.speaker_id.encoder import SIZE, VoiceEncoder, unit
from voicegm.language.spelling import fold, split
from voicegm.models import catalogue
from voicegm.session import equipment
from voicegm.system import paths, storage

_VERSION = 1  # another model's vectors would need another


def encoder() -> VoiceEncoder:
    """Load the model from its makers' package if that is installed, or else from their wheel."""
    package = importlib.util.find_spec("resemblyzer")  # never imported: it would want PyTorch
    source = Path(package.origin).parent if package and package.origin else None
    return VoiceEncoder(equipment.install(catalogue.named("resemblyzer"), source) / "pretrained.pt")


class _Stored(BaseModel):
    version: int = _VERSION
    voices: dict[str, Annotated[list[FiniteFloat], Field(min_length=SIZE, max_length=SIZE)]] = {}


class Profiles:
    """Its methods may wait for a download or a file lock, so a server calls them on a thread."""

    def __init__(self) -> None:
        self._voices = _load()

    @property
    def names(self) -> list[str]:
        return [name for name, _ in self._voices.values()]

    @cached_property
    def _encoder(self) -> VoiceEncoder:
        return encoder()

    def unknown(self, players: Iterable[str]) -> list[str]:
        return [player for player in players if _key(player) not in self._voices]

    def to_learn(self, players: Iterable[str]) -> list[str]:
        """List the players who have no profile. Nobody is asked to talk if the model is missing."""
        _ = self._encoder
        return self.unknown(players)

    def learn(self, recorded: Mapping[str, Sequence[Samples]]) -> None:
        """Make a profile of each player's utterances, and store it."""
        learnt = {
            _key(name): (name, matching.profile(self._encoder, utterances))
            for name, utterances in recorded.items()
        }
        if learnt:
            with self._changing():
                self._voices |= learnt

    def identifier(self, players: Sequence[str]) -> matching.Identify | None:
        """Give the function that tells which of these players spoke, if all have a profile.

        It is everybody or nobody, because a stranger's voice always resembles someone's.
        """
        if self.unknown(players):
            return None
        voices = {player: self._voices[_key(player)][1] for player in players}
        return matching.VoiceMatcher(self._encoder, voices).identify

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
                storage.write(path, _Stored(voices=voices).model_dump_json().encode())
        except OSError as error:
            raise VoicegmError(f"cannot write {path}: {error.strerror}") from error


def erase_all() -> list[str]:
    """Delete the file of profiles, even a damaged one, and tell whose voices it held."""
    try:
        names = Profiles().names
    except storage.Damaged:
        names = []
    try:
        for path in (_path(), _path().with_suffix(".draft")):
            path.unlink(missing_ok=True)
    except OSError as error:
        raise VoicegmError(f"cannot erase {_path()}: {error.strerror}") from error
    return names


def _path() -> Path:
    return paths.home() / "voices.json"


def _key(name: str) -> str:
    return fold(" ".join(split(name)))


def _load() -> dict[str, tuple[str, Samples]]:
    voices = storage.read(_path(), _Stored, _VERSION).voices if _path().exists() else {}
    return {_key(name): (name, unit(np.array(voice))) for name, voice in voices.items()}
