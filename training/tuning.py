"""`python -m training.tuning VOICES DATA`: the real clips on which the best state is chosen."""

import sys
from pathlib import Path

import numpy as np

from benchmarks import acoustics
from benchmarks.hearing.voices import Voices
from training import corpus
from training.labels import label, uncapitalised
from voicegm.hearing.heard import RATE

_CUT = round(0.8 * RATE)  # of the second that the benchmark adds on each side
_SETS = {
    "clean": ("word", "fr", "clean"),
    "table": ("word", "fr", "table"),
    "talk": ("talk", "fr", "table"),
    "english": ("word", "en", "table"),
}


def main(folder: Path, data: Path) -> None:
    voices = Voices(folder, held_out=False)
    for name, (kind, lang, condition) in _SETS.items():
        clips = [c._replace(samples=acoustics.trim(c.samples)) for c in voices.clips(kind, lang)]
        labelled = [
            (np.array(clip.samples[_CUT:-_CUT]), label(uncapitalised(clip.said), lang))
            for clip in voices.heard(clips, condition)
        ]
        corpus.write(data / f"tuning-{name}.npz", labelled)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
