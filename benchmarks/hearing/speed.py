"""How long hearing takes, beside the first release and faster-whisper, in one run."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import numpy as np
import soundfile

from benchmarks import acoustics
from benchmarks.hearing.accuracy import table
from benchmarks.hearing.systems import System, run
from benchmarks.hearing.voices import Clip, Voices
from voicegm.hearing.heard import RATE
from voicegm.language.spelling import letter

_WORDS, _CLAIMS, _FOR_THE_PEER = 48, 24, 8


def measure(system: System, voices: Voices) -> dict:
    clips = [clip._replace(samples=acoustics.trim(clip.samples)) for clip in voices.clips()]
    vocabulary = tuple(dict.fromkeys(clip.words[0] for clip in clips))
    words = clips[:: len(clips) // _WORDS][:_WORDS]
    ordered = sorted(clips, key=lambda clip: (clip.speaker, clip.words))
    claims = [
        Clip(np.concatenate([one.samples, other.samples]), one.words + other.words)
        for one, other in zip(ordered[::2], ordered[1::2], strict=False)
        if letter(one.words[0]) == letter(other.words[0])
    ][::3][:_CLAIMS]
    sets = {
        "listed": [(clip, vocabulary) for clip in voices.heard(words, "clean")],
        "open": [(clip, None) for clip in voices.heard(words, "clean")],
        "claims": [(clip, vocabulary) for clip in voices.heard(claims, "clean")],
    }
    if system.peer:
        sets = {"listed": sets["listed"][:: _WORDS // _FOR_THE_PEER]}
    trials, memory = run(system, sets)
    return trials | {"memory": memory, "start": None if system.peer else _warm_start(system)}


def report(results: dict[str, dict]) -> str:
    def row(title: str, name: str, field: str) -> list[str]:
        each = ([getattr(t, field) for t in result.get(name, ())] for result in results.values())
        return [
            title,
            *("{:.0f}; {:.0f}".format(*np.nanpercentile(x, [50, 95])) if x else "" for x in each),
        ]

    computes = [np.median([trial.compute for trial in r["listed"]]) for r in results.values()]
    return table(
        [
            ["ms: median; 95th percentile", *results],
            row("compute, listed word", "listed", "compute"),
            ["its median, over the first column's", *(f"{c / computes[0]:.2f}" for c in computes)],
            row("last sound to verdict, listed word", "listed", "delay"),
            row("the same, open word", "open", "delay"),
            row("the same, two-word claim", "claims", "delay"),
            ["peak memory, MB", *(f"{result['memory']:.0f}" for result in results.values())],
            [
                "warm start, s",
                *(f"{r['start']:.1f}" if r["start"] else "" for r in results.values()),
            ],
        ]
    )


def _warm_start(system: System) -> float:
    """Time a whole process that deals a game of INICIO, hears one frame, and exits."""
    with tempfile.TemporaryDirectory() as folder:
        soundfile.write(sound := Path(folder) / "nothing.wav", np.zeros(512), RATE)
        settings = "".join(f"  {key}: {value}\n" for key, value in system.settings.items())
        Path(folder, "config.yaml").write_text(f"hearing:\n{settings}" if settings else "")
        command = [
            sys.executable,
            "-P",
            "-m",
            "voicegm",
            "play",
            "inicio",
            "--players",
            "Lola,Pedro",
        ]
        environment = os.environ | {"VOICEGM_HOME": folder, "PYTHONPATH": str(system.checkout)}
        environment |= {"ORT_DISABLE_TELEMETRY": "1"}
        if system.models:
            environment["VOICEGM_MODELS"] = str(system.models)
        times = []
        for _ in range(3):
            began = time.perf_counter()
            subprocess.run(
                [*command, "--audio", sound, "--mute"],
                env=environment,
                check=True,
                capture_output=True,
            )
            times.append(time.perf_counter() - began)
    return float(np.median(times))
