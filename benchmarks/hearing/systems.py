"""The systems that are compared, and what each makes of some clips."""

import os
import pickle
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import numpy as np

from benchmarks.hearing.voices import Clip
from voicegm.hearing.heard import FRAME
from voicegm.language import dictionary

THREADS = min(4, os.cpu_count())
_HERE = Path(__file__).parents[2]


class System(NamedTuple):
    name: str
    settings: dict
    checkout: Path = _HERE
    models: Path | None = None
    peer: bool = False


class Trial(NamedTuple):
    clip: Clip
    heard: list[tuple[str, list[tuple[str, ...]], float]]  # status, guesses, milliseconds
    delay: float
    lang: str

    @property
    def accepted(self) -> tuple[str, ...]:
        return tuple(
            w for status, guesses, _ in self.heard if status == "accepted" for w in guesses[0]
        )

    @property
    def right(self) -> bool:
        """Tell whether the words, or their homophones, were accepted and nothing else was."""
        sounds = dictionary.load(self.lang).sounds
        said, accepted = self.clip.words, self.accepted
        pairs = zip(said, accepted, strict=False)
        return len(said) == len(accepted) and all(sounds(a) & sounds(b) for a, b in pairs)

    @property
    def wrong(self) -> bool:
        return bool(self.accepted) and not self.right

    @property
    def compute(self) -> float:
        return sum(milliseconds for *_, milliseconds in self.heard)


Case = tuple[Clip, tuple[str, ...] | None]  # with the listed words, or None for any word


def run(
    system: System, sets: dict[str, list[Case]], lang: str = "fr"
) -> tuple[dict[str, list[Trial]], float]:
    """Give the trials of each set, and the system's peak memory in megabytes."""
    cases = [
        (clip.samples, words, _last_frame(clip)) for each in sets.values() for clip, words in each
    ]
    job = {"cases": cases, "lang": lang, "threads": THREADS, **system._asdict()}
    environment = os.environ | {"PYTHONPATH": str(system.checkout), "ORT_DISABLE_TELEMETRY": "1"}
    if system.models:
        environment["VOICEGM_MODELS"] = str(system.models)
    command = [sys.executable, "-P", str(Path(__file__).with_name("worker.py"))]
    results, memory = pickle.loads(
        subprocess.check_output(command, input=pickle.dumps(job), env=environment)
    )
    found = iter(results)
    return {
        name: [Trial(c, *next(found), lang) for c, _ in each] for name, each in sets.items()
    }, memory


def _last_frame(clip: Clip) -> int:
    """Find the last sound of a clean clip from the signal, so that a detector's lateness counts."""
    power = clip.samples[: len(clip.samples) // FRAME * FRAME].reshape(-1, FRAME).var(axis=1)
    return int(np.flatnonzero(power > power.max() / 1000)[-1])
