"""The settings of `config.yaml`, which explains each of them."""

import os
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationError,
    model_validator,
)
from rapidfuzz import process

from voicegm.errors import VoicegmError
from voicegm.system import paths, yamlfile

_VERSION = 1
Language = Literal["fr", "en"]
LANGUAGES = get_args(Language)

_Pile = Annotated[int, Field(ge=1, le=6)]
_Lower = BeforeValidator(lambda value: value.lower() if isinstance(value, str) else value)
# Not Path.expanduser, which raises on the ~ of a user who does not exist.
_File = Annotated[Path, AfterValidator(lambda path, info: info.context / os.path.expanduser(path))]
_Files = Annotated[tuple[_File, ...], BeforeValidator(lambda v: [v] if isinstance(v, str) else v)]


class _Section(BaseModel):
    model_config = ConfigDict(frozen=True, coerce_numbers_to_str=True, allow_inf_nan=False)

    @model_validator(mode="before")
    @classmethod
    def _known_keys(cls, written: Any) -> Any:
        if not isinstance(written, dict):
            return written
        given = {str(key).lower().replace("-", "_"): value for key, value in written.items()}
        for key in (key for key in given if key not in cls.model_fields):
            nested = (
                f"{name}.{key}"
                for name, field in cls.model_fields.items()
                if key in getattr(field.annotation, "model_fields", ())
            )
            near = process.extractOne(key, list(cls.model_fields), score_cutoff=70)
            meant = next(nested, near and near[0])
            hint = f"did you mean '{meant}'?" if meant else f"use {', '.join(cls.model_fields)}"
            raise ValueError(f"unknown setting '{key}': {hint}")
        return {key: value for key, value in given.items() if value is not None}


class Hearing(_Section):
    engine: Annotated[Literal["whisper", "vosk"], _Lower] = "whisper"
    model: str | None = None
    microphone: str | None = None
    pause: float = Field(default=0.29, ge=0.15, le=2)
    threads: int = Field(default=0, ge=0, le=64)
    second_opinion: bool = True
    while_speaking: bool = False
    cancel_echo: bool = True
    microphones: dict[str, str] = {}
    voices: bool = False
    server: str | None = None


class Voice(_Section):
    engine: Annotated[Literal["system", "piper"], _Lower] | None = None
    name: str | None = None
    rate: int = Field(default=165, ge=80, le=400)
    loudspeaker: str | None = None
    earphone: str | None = None
    echo: float = Field(default=0.25, ge=0, le=3)
    volume: int = Field(default=100, ge=10, le=200)
    server: str | None = None


class Linq(_Section):
    target: int = Field(default=3, ge=1, le=30)
    strict_family: bool = False


class Layout(_Section):
    sides: tuple[tuple[_Pile, _Pile], ...] = ((1, 4), (3, 6))
    centre: tuple[tuple[_Pile, _Pile], ...] = ((2, 5),)
    rows: tuple[tuple[_Pile, _Pile, _Pile], ...] = ((1, 2, 3), (4, 5, 6))

    @model_validator(mode="after")
    def _distinct(self) -> Self:
        groups = (*self.sides, *self.centre, *self.rows)
        if any(len(set(group)) < len(group) for group in groups):
            raise ValueError("a pair or a row names the same pile twice")
        return self


class Inicio(_Section):
    every_word_counts: bool = False
    any_word_in_triples: bool = False
    layout: Layout = Layout()


class Words(_Section):
    passwords: _Files = ()
    themes: _Files = ()
    deck: _File | None = None


def _encryption_key(written: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9+/]{43}=", written.strip()):
        raise ValueError("an encryption key has 44 characters of base64, and ends in =")
    return written.strip()


_Key = Annotated[str, AfterValidator(_encryption_key)]


class Esphome(_Section):
    key: _Key | None = Field(default=None, repr=False)
    device_keys: dict[str, _Key | None] = Field(default={}, repr=False)


class Config(_Section):
    version: int = _VERSION
    lang: Annotated[Language, _Lower] = "fr"
    hearing: Hearing = Hearing()
    voice: Voice = Voice()
    linq: Linq = Linq()
    inicio: Inicio = Inicio()
    words: Words = Words()
    esphome: Esphome = Esphome()


def load(path: Path | None = None) -> Config:
    """Load the file that is given, or else the one beside the saved games, or else the defaults."""
    if path is None:
        path = paths.home() / "config.yaml"
        if not os.path.isfile(path):
            return Config()
    written = yamlfile.settings(path) or {}
    if not isinstance(written, dict):
        raise VoicegmError(f"{path} must hold settings, such as 'lang: fr'")
    if isinstance(version := written.get("version"), int | float) and version > _VERSION:
        raise VoicegmError(f"{path} is of a version that needs a newer voicegm")
    try:
        return Config.model_validate(written, context=path.parent)
    except ValidationError as error:
        first = error.errors()[0]
        key = ".".join(map(str, first["loc"]))
        cause = first["msg"].removeprefix("Value error, ")
        raise VoicegmError(": ".join(filter(None, [str(path), key, cause]))) from error
