"""`voicegm doctor`."""

import os
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable
from contextlib import ExitStack, closing
from functools import partial
from itertools import islice
from pathlib import Path

from voicegm.cli.commands import config_file, sound_check
from voicegm.cli.common import report, settings, warn
from voicegm.config import Config
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.errors import VoicegmError
from voicegm.hearing import speed_estimate
from voicegm.hearing.capture import frames as audio
from voicegm.hearing.echo.canceller import Canceller
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Samples
from voicegm.models import catalogue, installed
from voicegm.models.catalogue import Model
from voicegm.session import equipment, microphones
from voicegm.system import paths
from voicegm.voice.outputs import Loudspeaker
from voicegm.voice.speech import RATE

_PATIENCE = 10.0  # seconds given to a person to speak
_LONGEST_FILE = 60.0  # seconds that are listened to


def run(args: Namespace) -> None:
    config = settings(args)
    if args.audio:
        audio.check_readable(args.audio)
    spoken = bool(args.audio) or (os.isatty(0) and os.isatty(1))
    sound: list[Samples] = []  # what the level is judged on
    times = speed_estimate.estimates(config.hearing.threads)
    fitting = speed_estimate.fitting(times, speed_estimate.memory())
    checks: dict[str, Callable[[Config], str]] = {
        "microphone": partial(_file, args.audio, sound)
        if args.audio
        else partial(_microphones, sound),
        "loudspeaker": _loudspeaker,
        "voice": _voice,
        "speech model": _speech_model,
        "second opinion": _second_opinion,
        "word vectors": lambda config: _model(config, "spacy"),
        "games and config": lambda _: str(paths.home()),
        "echo canceller": _canceller,
        "machine": partial(_machine, times, fitting),
        **({"hearing": partial(_hearing, args.audio, sound)} if spoken else {}),
        "level": lambda _: _level(sound, spoken=bool(args.audio) or len(sound) * SECONDS > 1.1),
    }
    for part, check in checks.items():
        try:
            good, detail = True, check(config)
        except VoicegmError as error:
            good, detail = False, str(error)
        _report(args, part, detail, good=good)
    if args.save:
        path = args.config or paths.home() / "config.yaml"
        config_file.save_model(path, fitting)
        _report(args, "saved", f"hearing.model is {fitting} in {path}", good=True)


def _report(args: Namespace, part: str, detail: str, *, good: bool) -> None:
    text = f"{'ok' if good else '--'}  {part}: {detail}"
    report(args, {"part": part, "ok": good, "detail": detail}, text)


def _wanted(config: Config) -> list[microphones.Wanted]:
    def refuse(error: VoicegmError) -> None:
        raise error

    return microphones.wanted(config.hearing, refuse)


def _microphones(sound: list[Samples], config: Config) -> str:
    told = []
    for wanted in _wanted(config):
        for channel, owner in wanted.owners.items():
            microphone = wanted._replace(owners={channel: owner}).open()
            second = list(sound_check.frames(microphone, 1))
            sound[:] = sound or second
            name = f"{microphone.name} ({owner})" if owner else microphone.name
            lost = f", {microphone.overflows} blocks lost" if microphone.overflows else ""
            told.append(f"{name}, peak {sound_check.peak(second):.0f} dB in one second{lost}")
    return "; ".join(told)


def _file(path: Path, sound: list[Samples], _: Config) -> str:
    sound += islice(audio.file_frames(path), round(_LONGEST_FILE / SECONDS))
    return f"{path}, peak {sound_check.peak(sound):.0f} dB"


def _level(sound: list[Samples], *, spoken: bool) -> str:
    if not sound:
        raise VoicegmError("there is no sound to measure")
    return sound_check.level(sound, spoken=spoken)


def _canceller(config: Config) -> str:
    if config.hearing.while_speaking:
        return "not used: hearing.while_speaking is true"
    if not config.hearing.cancel_echo:
        return "not used: hearing.cancel_echo is false"
    Canceller()
    return "WebRTC AEC3"


def _machine(times: dict[str, float], fitting: str, config: Config) -> str:
    each = ", ".join(f"{time:.0f} ms with {name}" for name, time in times.items())
    used = config.hearing.model or catalogue.default(config.hearing.engine, config.lang).name
    advice = (
        ""
        if used.endswith(fitting.removeprefix("whisper-"))
        else " (voicegm doctor --save chooses it)"
    )
    return f"a listed word would take about {each}: {fitting} fits{advice}"


def _hearing(file: Path | None, sound: list[Samples], config: Config) -> str:
    if not sound:
        raise VoicegmError("there is nothing to listen to")
    if not config.hearing.server:  # by its folder, so that nothing is ever downloaded
        folder = _model(config, config.hearing.engine)
        hearing = config.hearing.model_copy(update={"model": folder})
        config = config.model_copy(update={"hearing": hearing})
    recogniser = equipment.recogniser(config, warn)
    with ExitStack() as stack:
        frames: Iterable[Samples] = list(sound)
        if not file:
            print(
                Phrasebook(config.lang, "room").text("ask_few_words"), file=sys.stderr, flush=True
            )
            microphone = _wanted(config)[0].open()
            frames = stack.enter_context(closing(sound_check.frames(microphone, _PATIENCE)))
        return sound_check.first_words(config, recogniser, frames, [] if file else sound)


def _loudspeaker(config: Config) -> str:
    loudspeaker = Loudspeaker(config.voice.loudspeaker)
    loudspeaker.close()
    return loudspeaker.name


def _voice(config: Config) -> str:
    troubles: list[str] = []
    model = equipment.voice_model(config)
    if model and not installed.is_ready(model.folder):  # it must not be downloaded
        troubles.append(f"the system's stands in until: voicegm models fetch {model.name}")
        system = config.voice.model_copy(update={"engine": "system", "name": None})
        config = config.model_copy(update={"voice": system})
    speech = equipment.speech(config, troubles.append)
    try:
        seconds = len(speech.render("1, 2, 3")) / RATE
    finally:
        speech.close()
    if troubles:
        raise VoicegmError(troubles[0])
    return f"counts to three in {seconds:.1f} s"


def _model(config: Config, engine: str) -> str:
    if config.hearing.server and engine != "spacy":
        return f"none needed: {config.hearing.server} hears in our place"
    name = config.hearing.model if engine != "spacy" else None
    if name and Path(name).expanduser().is_dir():
        return name
    return _folder(catalogue.named(name) if name else catalogue.default(engine, config.lang))


def _speech_model(config: Config) -> str:
    folder = _model(config, config.hearing.engine)
    if any(map(equipment.is_outdated, equipment.needed(config))):
        return f"{folder}. To hear better across a table: voicegm models fetch"
    return folder


def _second_opinion(config: Config) -> str:
    larger = catalogue.named(equipment.LARGER)
    if not equipment.could_use_a_second_opinion(config):
        return "not used with these settings"
    if not speed_estimate.has_room_for_both():
        return f"not used: this machine has too little memory for {larger.name}"
    if equipment.second_opinion(config):
        return f"{larger.name} is asked when in doubt"
    return (
        f"none yet. To hear better across a table ({larger.megabytes} MB): "
        f"voicegm models fetch {larger.name}"
    )


def _folder(model: Model) -> str:
    if not installed.is_ready(model.folder):
        raise VoicegmError(f"not here yet: voicegm models fetch {model.name}")
    return str(model.folder)
