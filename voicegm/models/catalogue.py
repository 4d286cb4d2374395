"""The models of `models/catalogue.yaml`."""

from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from voicegm.errors import VoicegmError
from voicegm.system import paths


@dataclass(frozen=True)
class Model:
    name: str
    engine: str
    languages: tuple[str, ...] = ()
    megabytes: int = 0
    credit: str = ""
    hub: str = ""
    revision: str | None = None
    sha256: str = ""  # of the archive at `url`
    url: str = ""
    adapter: str = ""  # a file beside the catalogue, which is merged into the weights
    files: tuple[str, ...] = ()  # those that are wanted, of the repository or of the archive
    checksums: dict[str, str] = field(default_factory=dict, hash=False)  # of the hub's files

    @property
    def folder(self) -> Path:
        return paths.models() / self.name

    def beside(self, purpose: str) -> Path:
        """Give the place of a hidden file or folder that goes with this model."""
        return self.folder.with_name(f".{self.name}.{purpose}")


@cache
def models() -> tuple[Model, ...]:
    text = (paths.shipped("models") / "catalogue.yaml").read_text(encoding="utf-8")
    return tuple(_model(name, entry) for name, entry in yaml.safe_load(text)["models"].items())


def default(engine: str, lang: str) -> Model:
    return next(m for m in models() if m.engine == engine and lang in m.languages)


def named(name: str) -> Model:
    """By its name, or for Whisper by its size or its repository."""
    for model in models():
        if name and name in (model.name, model.name.removeprefix("whisper-"), model.hub):
            return model
    known = ", ".join(model.name for model in models())
    raise VoicegmError(f"'{name}' is neither a folder nor a known model ({known})")


def _model(name: str, entry: dict[str, Any]) -> Model:
    lists: dict[str, Any] = {key: tuple(entry.get(key, ())) for key in ("languages", "files")}
    if isinstance(entry.get("files"), dict):
        lists["checksums"] = entry["files"]
    return Model(name, **entry | lists)
