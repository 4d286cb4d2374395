"""`python -m training.recordings ROOT SPEECH OUT`: real speech and noise, from Debian's packages.

ROOT holds the unpacked packages. Whatever the benchmark's folder SPEECH also holds is left out.
"""

import csv
import gzip
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import soundfile
import soxr

from training import corpus
from training.corpus import Label
from training.labels import label, uncapitalised
from voicegm.hearing.heard import RATE
from voicegm.language import dictionary

_LONGEST = 4.5  # seconds
_UNLABELLED = 90  # clips of each other language: they bring more voices
Found = Iterator[tuple[Path, Label]]


def tux_paint(root: Path) -> Found:
    stamps = root / "usr/share/tuxpaint/stamps"
    for file in sorted(stamps.rglob("*_desc_fr.ogg")):
        captions = file.with_name(file.name.replace("_desc_fr.ogg", ".txt"))
        text = captions.read_text("utf-8") if captions.exists() else ""
        if (found := re.search(r"^fr\.utf8=(.*)", text, re.M)) and "symbols" not in file.parts:
            yield file, label(uncapitalised(found[1]), "fr", "tuxpaint")
    for lang in ("es", "ca", "ro", "ru", "be", "bg", "da", "el", "nl"):
        for file in sorted(stamps.rglob(f"*_desc_{lang}.ogg"))[::7][:_UNLABELLED]:
            yield file, Label(lang, None, voice=f"tuxpaint-{lang}")
    for file in sorted(stamps.rglob("*.ogg")):
        if "_desc" not in file.name and "symbols" not in file.parts:
            yield file, Label("", "")


def ktuberling(root: Path) -> Found:
    """Its French files are named after their word, without accents."""
    french = dictionary.load("fr")
    for folder in sorted((root / "usr/share/ktuberling/sounds").glob("*/")):
        files = sorted(folder.iterdir())
        for file in files if folder.name == "fr" else files[:_UNLABELLED]:
            theme, _, name = file.stem.rpartition("_")
            word = folder.name == "fr" and french.spelling(name)
            voice = f"ktuberling-{folder.name}-{theme}"
            yield file, label(word, "fr", voice) if word else Label(folder.name, None, voice=voice)


def asterisk(root: Path) -> Found:
    for lang, voice in (("fr", "fr_CA_f_June"), ("en", "en_US_f_Allison")):
        listing = root / f"usr/share/doc/asterisk-core-sounds-{lang}/core-sounds-{lang}.txt.gz"
        lines = gzip.decompress(listing.read_bytes()).decode("utf-8", "replace")
        for name, text in re.findall(r"^([\w/-]+): ([^\[(<\d\n]+)$", lines, re.M):
            file = root / "usr/share/asterisk/sounds" / voice / f"{name}.g722"
            if file.exists() and not name.startswith("letters"):
                yield file, label(uncapitalised(text.strip(". ")), lang, voice)
    for file in sorted((root / "usr/share/asterisk/moh").glob("*.g722")):
        yield file, Label("", "", voice="music")


def load(file: Path) -> np.ndarray:
    if file.suffix == ".g722":
        command = ["ffmpeg", "-v", "error", "-t", "60", "-i", file, "-f", "f32le", "-"]
        return np.frombuffer(subprocess.check_output(command), np.float32)
    samples, rate = soundfile.read(file, dtype="float32", always_2d=True)
    return soxr.resample(samples.mean(axis=1), rate, RATE)


def main(root: Path, speech: Path, out: Path) -> None:
    with (speech / "clips.tsv").open(encoding="utf-8") as file:
        rows = csv.DictReader(file, delimiter="\t")
        kept_out = {label(row["said"], "fr").text.lower() for row in rows}
    clips = []
    for path, said in (*tux_paint(root), *ktuberling(root), *asterisk(root)):
        if said.text and said.text.lower() in kept_out:
            continue
        samples = load(path)
        if not samples.any():
            continue
        loud = np.flatnonzero(np.abs(samples) > 0.01 * np.abs(samples).max())
        samples = samples[max(0, loud[0] - 800) : loud[-1] + 800]
        if not said.lang and not said.voice:
            samples = samples[: 3 * RATE]
        if len(samples) < _LONGEST * RATE or said.voice == "music":
            clips.append((samples, said))
    corpus.write(out, clips)


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
