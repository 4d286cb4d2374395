"""The process that runs a speech engine, which can hang, print or crash.

It reads one JSON request a line, writes the sound to the file named there, and answers one line.
"""

import json
import os
import sys
import threading
import wave
from functools import cache
from typing import Any

# What the ids of macOS's voices hold. Its novelties have no grade.
_APPLES_GRADES, _APPLES_ROBOTS = (".premium.", ".enhanced.", "compact"), ".eloquence."


def _voice_for(engine: Any, lang: str, wanted: str | None) -> str:
    voices = engine.getProperty("voices")
    if wanted:
        base, plus, variant = wanted.lower().partition("+")  # espeak's variants: fr+f3
        named = [v for v in voices if base in (v.id.lower(), v.id.lower().rpartition("/")[2])]
        named += [v for v in voices if base in v.name.lower()]
        if not named:
            raise LookupError(f"no voice is named '{wanted}'")
        return f"{named[0].id}{plus}{variant}"
    ranked = []
    for voice in voices:
        tags = [str(tag).lower().replace("_", "-") for tag in voice.languages or ()]
        if any(tag.split("-")[0] == lang for tag in tags) or f"_{lang}-" in voice.id.lower():
            abroad = not {lang, f"{lang}-{lang}", "en-gb"} & set(tags)
            plain = [grade not in voice.id for grade in _APPLES_GRADES]
            ranked.append((_APPLES_ROBOTS in voice.id, abroad, plain, voice.id))
    if not ranked:
        raise LookupError(f"the system has no voice for '{lang}'")
    return str(min(ranked)[-1])


@cache
def _first_engine(lang: str, wanted: str | None) -> tuple[Any, str]:
    import pyttsx3

    engine = pyttsx3.Engine()
    voice = _voice_for(engine, lang, wanted)
    if engine.driver_name == "espeak":
        # `runAndWait` stops the driver before it speaks, which cancels whatever espeak still has
        # in its queue: now and then, the rate or the voice. We never need to stop it.
        engine.proxy._driver.stop = lambda: None
        engine.setProperty("voice", voice)
    return engine, voice


def _system(request: dict[str, Any]) -> None:
    engine, voice = _first_engine(request["lang"], request["voice"])
    if engine.driver_name == "espeak":
        finished = threading.Event()
        listening = engine.connect("finished-utterance", lambda **_: finished.set())
        _save(engine, request)
        finished.wait(5)  # espeak writes the file on its own thread, after runAndWait has returned
        engine.disconnect(listening)
        return
    # On Windows and macOS an engine speaks only once, and has finished when runAndWait returns.
    engine, faults = type(engine)(), []
    engine.connect("error", lambda exception, **_: faults.append(exception))
    engine.setProperty("voice", voice)
    _save(engine, request)
    if faults:
        raise faults[0]


def _save(engine: Any, request: dict[str, Any]) -> None:
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()


@cache
def _piper_voice(path: str, aside: bool) -> Any:
    if aside and hasattr(os, "nice"):
        os.nice(19)
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # this script runs without importing voicegm
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    # Not PiperVoice.load, whose threads would take every core from the recogniser, and spin.
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1 if aside else min(2, os.cpu_count() or 1)
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    try:
        with open(f"{path}.json", encoding="utf-8") as file:
            config = PiperConfig.from_dict(json.load(file))
        session = onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])
    except Exception as error:  # ONNX Runtime's have no common base
        raise ValueError(f"{path} cannot be loaded as a Piper voice") from error
    return PiperVoice(session=session, config=config)


def _piper(request: dict[str, Any]) -> None:
    from piper import SynthesisConfig

    voice = _piper_voice(request["voice"], request["aside"])
    with wave.open(request["path"], "wb") as file:
        file.setparams((1, 2, voice.config.sample_rate, 0, "NONE", ""))
        for chunk in voice.synthesize(request["text"], SynthesisConfig(volume=0.8)):
            file.writeframes(chunk.audio_int16_bytes)


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    for line in sys.stdin:
        answer = {}
        try:
            request = json.loads(line)
            {"system": _system, "piper": _piper}[request["engine"]](request)
        except Exception as error:
            answer = {"error": str(error) or type(error).__name__}
        print(json.dumps(answer), file=answers, flush=True)
    os._exit(0)  # espeak can abort while it is torn down


if __name__ == "__main__":
    main()
