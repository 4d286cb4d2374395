"""The process that runs pyttsx3, which can hang, print or speak only once for each engine.

It reads one JSON request a line, writes the sound to the file named there, and answers one line.
"""

import json
import os
import sys
import threading
from typing import Any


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
            ranked.append((not {lang, f"{lang}-{lang}", "en-gb"} & set(tags), voice.id))
    if not ranked:
        raise LookupError(f"the system has no voice for '{lang}'")
    return str(min(ranked)[1])


def _render(request: dict[str, Any], engines: dict[tuple[str, str], Any]) -> None:
    import pyttsx3

    key = (request["lang"], request["voice"])
    if key not in engines or sys.platform == "win32":
        engines.clear()
        engine = pyttsx3.Engine()
        engine.setProperty("voice", _voice_for(engine, *key))
        engines[key] = engine
    engine = engines[key]
    finished = threading.Event()
    listening = engine.connect("finished-utterance", lambda **_: finished.set())
    engine.setProperty("rate", request["rate"])
    engine.save_to_file(request["text"], request["path"])
    engine.runAndWait()
    finished.wait(5)  # espeak writes the file on its own thread, after runAndWait has returned
    engine.disconnect(listening)


def main() -> None:
    answers = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    engines: dict[tuple[str, str], Any] = {}
    for line in sys.stdin:
        answer = {}
        try:
            _render(json.loads(line), engines)
        except Exception as error:
            answer = {"error": str(error) or type(error).__name__}
        print(json.dumps(answer), file=answers, flush=True)
    os._exit(0)  # espeak can abort while it is torn down


if __name__ == "__main__":
    main()
