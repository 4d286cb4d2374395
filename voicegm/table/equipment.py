"""The parts that a table needs, built from the settings: judges and a recogniser."""

import hashlib
import shutil
from collections.abc import Callable
from pathlib import Path

from voicegm import paths
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Recogniser
from voicegm.language import dictionary
from voicegm.memory import Memory
from voicegm.store import catalogue, shelf
from voicegm.store.catalogue import Model
from voicegm.words import meaning
from voicegm.words.judges import Judges


def judges(lang: str, memory: Memory | None = None) -> Judges:
    vectors = catalogue.default("spacy", lang).folder
    return Judges(
        lang,
        memory or Memory(paths.home() / "memory.json"),
        meaning.Meaning(vectors) if shelf.is_ready(vectors) else None,
    )


def recogniser(config: Config, warn: Callable[[str], None]) -> Recogniser:
    engine, folder = _speech_model(config, warn)
    words = dictionary.load(config.lang)
    if engine == "vosk":
        from voicegm.hearing.vosk import VoskRecogniser

        return VoskRecogniser(folder, words)
    from voicegm.hearing.whisper.recogniser import WhisperRecogniser

    try:
        return WhisperRecogniser(folder, words, config.hearing.threads)
    except Exception as error:  # ONNX Runtime's and the tokenizer's have no common base
        raise VoicegmError(
            f"the model in {folder} cannot be loaded ({error}): remove it to fetch it again"
        ) from error


def install(model: Model, source: Path | None = None) -> Path:
    return shelf.install(model, _PREPARE[model.engine], source)


def _speech_model(config: Config, warn: Callable[[str], None]) -> tuple[str, Path]:
    name = config.hearing.model
    if name and (folder := Path(name).expanduser()).is_dir():
        return _from_folder(folder)
    model = catalogue.named(name) if name else catalogue.default(config.hearing.engine, config.lang)
    if model.engine not in ("whisper", "vosk") or config.lang not in model.languages:
        raise VoicegmError(f"{model.name} is not a speech model for '{config.lang}'")
    if not shelf.is_ready(model.folder):
        install(model)
        # Tried only now, while the network is in use anyway: later runs must not touch it.
        try:
            install(catalogue.default("spacy", config.lang))
        except VoicegmError as error:
            warn(f"{error}. The game goes on without it, and asks the table a little more often.")
    return model.engine, model.folder


def _from_folder(folder: Path) -> tuple[str, Path]:
    if (folder / "encoder.onnx").is_file():
        return "whisper", folder
    if (weights := folder / "model.safetensors").is_file():
        known = f"{weights.resolve()} {weights.stat().st_mtime_ns}".encode(errors="replace")
        model = Model(f"whisper-{hashlib.sha256(known).hexdigest()[:8]}", "whisper")
        return "whisper", install(model, folder)
    if any((folder / name).is_file() for name in ("am/final.mdl", "final.mdl")):
        return "vosk", folder
    raise VoicegmError(f"{folder} holds neither a Whisper model nor a Vosk model")


def _prepare_whisper(source: Path, target: Path) -> None:
    from voicegm.hearing.whisper.convert import convert

    convert(source, target)


def _prepare_vosk(source: Path, target: Path) -> None:
    if not any(source.glob("**/final.mdl")):
        raise VoicegmError(f"{source} holds no Vosk model")
    shutil.copytree(source, target, dirs_exist_ok=True)


_PREPARE = {"whisper": _prepare_whisper, "vosk": _prepare_vosk, "spacy": meaning.prepare}
