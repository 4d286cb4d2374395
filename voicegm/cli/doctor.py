"""`voicegm doctor`."""

import math
import queue
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from voicegm import paths
from voicegm.cli.common import report, settings
from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Samples
from voicegm.hearing.microphone import Microphone
from voicegm.store import catalogue, shelf
from voicegm.voice.outputs import Loudspeaker
from voicegm.voice.synthesiser import RATE, Synthesiser


def run(args: Namespace) -> None:
    config = settings(args)
    checks: dict[str, Callable[[Config], str]] = {
        "microphone": _microphone,
        "loudspeaker": _loudspeaker,
        "voice": _voice,
        "speech model": lambda config: _model(config, config.hearing.engine),
        "word vectors": lambda config: _model(config, "spacy"),
        "games and config": lambda _: str(paths.home()),
    }
    for part, check in checks.items():
        try:
            good, detail = True, check(config)
        except VoicegmError as error:
            good, detail = False, str(error)
        text = f"{'ok' if good else '--'}  {part}: {detail}"
        report(args, {"part": part, "ok": good, "detail": detail}, text)


def _microphone(config: Config) -> str:
    microphone = Microphone(config.hearing.microphone)
    frames: queue.SimpleQueue[Samples | VoicegmError] = queue.SimpleQueue()
    peak = 1e-5
    try:
        lost = VoicegmError(f"the microphone '{microphone.name}' has stopped")
        microphone.start(lambda _, frame: frames.put(frame), lambda _: frames.put(lost))
        for _ in range(round(1 / SECONDS)):
            if isinstance(frame := frames.get(), VoicegmError):
                raise frame
            peak = max(peak, float(abs(frame).max()))
    finally:
        microphone.close()
    gaps = f", {microphone.overflows} blocks lost" if microphone.overflows else ""
    return f"{microphone.name}, peak {20 * math.log10(peak):.0f} dB in one second{gaps}"


def _loudspeaker(config: Config) -> str:
    loudspeaker = Loudspeaker(config.voice.loudspeaker)
    loudspeaker.close()
    return loudspeaker.name


def _voice(config: Config) -> str:
    synthesiser = Synthesiser(config.lang, config.voice.name, config.voice.rate)
    try:
        return f"counts to three in {len(synthesiser.render('1, 2, 3')) / RATE:.1f} s"
    finally:
        synthesiser.close()


def _model(config: Config, engine: str) -> str:
    name = config.hearing.model if engine != "spacy" else None
    if name and Path(name).expanduser().is_dir():
        return name
    model = catalogue.named(name) if name else catalogue.default(engine, config.lang)
    if not shelf.is_ready(model.folder):
        raise VoicegmError(f"not here yet: voicegm models fetch {model.name}")
    return str(model.folder)
