"""The parts that a table needs, built from the settings: judges, a recogniser, a voice."""

import hashlib
import os
import shutil
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.heard import Recogniser
from voicegm.language import dictionary
from voicegm.models import catalogue, installed, manifest, unasked
from voicegm.models.catalogue import Model
from voicegm.session import voice_choice
from voicegm.system import paths
from voicegm.voice import piper
from voicegm.voice.fallback import Fallback
from voicegm.voice.speech import Speech
from voicegm.voice.synthesiser import Synthesiser
from voicegm.words import meaning
from voicegm.words.judges import Judges
from voicegm.words.memory import Memory

Warn = Callable[[str], None]

LARGER = "whisper-turbo"


def judges(lang: str, memory: Memory | None = None) -> Judges:
    return Judges(lang, memory or Memory(paths.home() / "memory.json"), _vectors(lang))


def recogniser(config: Config, warn: Warn) -> Recogniser:
    if config.hearing.server:
        from voicegm.hearing.engines.remote import RemoteRecogniser

        return RemoteRecogniser(config.hearing.server, dictionary.load(config.lang))
    name = config.hearing.model
    if name and os.path.isdir(folder := os.path.expanduser(name)):
        return _load(config, *_from_folder(Path(folder)))
    model = _speech_model(config, warn)
    try:
        loaded = _load(config, model.engine, model.folder)
    except VoicegmError:
        loaded = _load(config, model.engine, install(model, suspect=True))
    if is_outdated(model):
        warn(f"{model.name} would hear better across a table after: voicegm models fetch")
    if larger := second_opinion(config):
        _consult(loaded, larger, warn)
    return loaded


def is_outdated(model: Model) -> bool:
    """Tell whether a model was prepared before it had an adapter. It works all the same."""
    return bool(model.adapter) and manifest.version(model.folder) == 1


def second_opinion(config: Config) -> Model | None:
    """Give the larger model that these settings would consult, if it has been fetched."""
    larger = catalogue.named(LARGER)
    if not (could_use_a_second_opinion(config) and installed.is_ready(larger.folder)):
        return None
    from voicegm.hearing import speed_estimate

    return larger if speed_estimate.has_room_for_both() else None


def could_use_a_second_opinion(config: Config) -> bool:
    hearing = config.hearing
    own = hearing.server or (hearing.model and os.path.isdir(os.path.expanduser(hearing.model)))
    return hearing.second_opinion and not own and bool(_chosen(config).adapter)


def _consult(recogniser: Recogniser, larger: Model, warn: Warn) -> None:
    from voicegm.hearing.engines.whisper.recogniser import WhisperRecogniser

    assert isinstance(recogniser, WhisperRecogniser)
    try:
        recogniser.consult(larger.folder)
    except Exception as error:  # ONNX Runtime's and the tokenizer's have no common base
        warn(f"{larger.name} cannot be loaded ({error}). The game goes on without it.")


def speech(config: Config, warn: Warn, *, private: bool = False, patient: bool = False) -> Speech:
    """A `private` voice may say secrets, so it never uses `voice.server`.

    The system's voice stands in while the default one is fetched. A caller who is `patient` waits
    for that one instead, for as long as it keeps coming.
    """
    wanted = config.voice
    if private or not wanted.server:
        return _local_speech(config, warn, patient)
    from voicegm.voice.remote import RemoteSpeech

    remote = RemoteSpeech(wanted.server, wanted.rate, config.lang)
    return Fallback(remote, _local_speech(config, warn, patient=False), warn)


def install(
    model: Model, source: Path | None = None, *, suspect: bool = False, anew: bool = False
) -> Path:
    prepare = partial(_PREPARE.get(model.engine, installed.keep_files), model)
    return installed.install(model, prepare, source, suspect=suspect, anew=anew)


def needed(config: Config) -> list[Model]:
    """The catalogue's models that a game with these settings would fetch, vectors apart."""
    hearing, models = config.hearing, []
    if not (hearing.server or (hearing.model and os.path.isdir(os.path.expanduser(hearing.model)))):
        models.append(_chosen(config))
    if voice := voice_model(config):
        models.append(voice)
    if hearing.voices:
        models.append(catalogue.default("speaker", config.lang))
    return models


def voice_model(config: Config) -> Model | None:
    """Give the catalogue's voice that these settings would speak with, if it is one of those."""
    voice = voice_choice.piper_voice(config) if voice_choice.engine(config) == "piper" else None
    return voice if isinstance(voice, Model) else None


def _local_speech(config: Config, warn: Warn, patient: bool) -> Speech:
    wanted = config.voice
    if voice_choice.engine(config) == "system":
        return Synthesiser(config.lang, wanted.name, wanted.rate)
    system = Synthesiser(config.lang, None, wanted.rate)
    try:
        piper.check_installed()
        if (model := voice_choice.unasked(config)) and not installed.is_ready(model.folder):
            return _until_fetched(model, system, warn, patient) if unasked.is_due(model) else system
        voice = voice_choice.piper_voice(config)
        file = voice if isinstance(voice, Path) else piper.find(install(voice), config.lang)
    except VoicegmError as error:
        warn(f"{error}. The system's voice speaks instead.")
        return system
    return Fallback(piper.Piper(file, wanted.rate), system, warn)


def _until_fetched(model: Model, system: Speech, warn: Warn, patient: bool) -> Speech:
    voice = Fallback(None, system, warn)

    def fetch() -> None:
        if folder := try_for_voice(model, warn, bar=False):
            voice.adopt(piper.Piper(piper.find(folder, model.languages[0])))

    fetching = threading.Thread(target=fetch, name="fetching a voice", daemon=True)
    fetching.start()
    if patient:
        unasked.wait_while_coming(model, fetching)
    return voice


def try_for_voice(model: Model, warn: Warn, *, bar: bool) -> Path | None:
    """Fetch the default voice. A game can do without it, so a failure is only told, and noted."""
    try:
        return installed.install(model, partial(_prepare_piper, model), bar=bar)
    except VoicegmError as error:
        unasked.give_up(model)
        warn(f"{error}. The system's voice speaks until: voicegm models fetch {model.name}")
        return None


def _vectors(lang: str) -> meaning.Meaning | None:
    folder = catalogue.default("spacy", lang).folder
    try:
        return meaning.Meaning(folder) if installed.is_ready(folder) else None
    except (OSError, ValueError, EOFError):  # damage that a manifest of sizes cannot show
        return None


def _chosen(config: Config) -> Model:
    name = config.hearing.model
    model = catalogue.named(name) if name else catalogue.default(config.hearing.engine, config.lang)
    if model.engine not in ("whisper", "vosk") or config.lang not in model.languages:
        raise VoicegmError(f"{model.name} is not a speech model for '{config.lang}'")
    return model


def _speech_model(config: Config, warn: Warn) -> Model:
    model = _chosen(config)
    first_run, vectors = (
        not installed.is_ready(model.folder),
        catalogue.default("spacy", config.lang),
    )
    try:
        install(model)
    except VoicegmError as error:
        if not manifest.is_current(model.folder):
            raise
        warn(f"{error}. The damaged copy is used meanwhile, and may hear badly.")
        return model
    # Missing vectors are tried only while the network is in use anyway: later runs keep off it.
    if first_run or (vectors.folder.exists() and not installed.is_ready(vectors.folder)):
        try:
            install(vectors)
        except VoicegmError as error:
            warn(f"{error}. The game goes on without it, and asks the table a little more often.")
    if first_run and (voice := voice_choice.unasked(config)):
        try_for_voice(voice, warn, bar=True)
    return model


def _load(config: Config, engine: str, folder: Path) -> Recogniser:
    words = dictionary.load(config.lang)
    if engine == "vosk":
        from voicegm.hearing.engines.vosk import VoskRecogniser

        return VoskRecogniser(folder, words)
    from voicegm.hearing.engines.whisper.recogniser import WhisperRecogniser

    try:
        return WhisperRecogniser(folder, words, config.hearing.threads)
    except Exception as error:  # ONNX Runtime's and the tokenizer's have no common base
        raise VoicegmError(f"the model in {folder} cannot be loaded ({error})") from error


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


def _prepare_whisper(model: Model, source: Path, target: Path) -> None:
    from voicegm.hearing.engines.whisper.convert import convert

    convert(source, target, paths.shipped("models") / model.adapter if model.adapter else None)


def _prepare_vosk(_: Model, source: Path, target: Path) -> None:
    if not any(source.glob("**/final.mdl")):
        raise VoicegmError(f"{source} holds no Vosk model")
    shutil.copytree(source, target, dirs_exist_ok=True)


def _prepare_piper(model: Model, source: Path, target: Path) -> None:
    installed.keep_files(model, source, target)
    try:
        piper.find(target, model.languages[0])
    except VoicegmError as error:  # such as a network's sign-in page, which must not be kept
        raise VoicegmError(f"the files of {model.name} are damaged") from error


_PREPARE: dict[str, Callable[[Model, Path, Path], None]] = {
    "whisper": _prepare_whisper,
    "vosk": _prepare_vosk,
    "piper": _prepare_piper,
    "spacy": lambda _, source, target: meaning.prepare(source, target),
}
