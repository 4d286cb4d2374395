"""Real speakers from Debian's sound packages, each unpacked with `dpkg -x NAME.deb NAME`."""

import hashlib
from pathlib import Path

import numpy as np
import soundfile
import soxr

from benchmarks.acoustics import level, trim
from voicegm.hearing.heard import RATE

_TUXPAINT = "tuxpaint*/**/*_desc_{}.ogg"
_KTUBERLING = "ktuberling*/**/sounds/{}/*"
# One set for each language of a package. Allison Smith records Spanish too: that one is left out.
TUNING = [
    *(_KTUBERLING.format(lang) for lang in ("ca", "da", "de", "el", "lt", "ru")),
    "asterisk*/**/en_US_f_Allison/*.wav",
    "asterisk*/**/it_IT_m_Carlo/*.wav",
    *(_TUXPAINT.format(lang) for lang in ("be", "es")),
]
REPORTED = [
    *(_KTUBERLING.format(lang) for lang in ("en", "fr", "gl", "nn", "sl", "uk", "wa")),
    "asterisk*/**/fr_CA_f_June/*.wav",
    "asterisk*/**/ru_RU_f_IvrvoiceRU/*.wav",
    *(_TUXPAINT.format(lang) for lang in ("fr", "bg", "ro")),
]


def clips(folder: Path, pattern: str, count: int) -> list[np.ndarray]:
    """Utterances of half a second to a second and a half, all cut down to telephone bandwidth."""
    found = []
    for path in sorted(
        folder.glob(pattern), key=lambda p: hashlib.sha256(p.name.encode()).digest()
    ):
        try:
            sound, rate = soundfile.read(path, dtype="float32", always_2d=True)
        except soundfile.SoundFileError:
            continue
        if "beep" in path.name or "tone" in path.name or np.abs(sound[:, 0]).max(initial=0) < 0.01:
            continue
        sound = trim(soxr.resample(soxr.resample(sound[:, 0], rate, 8000), 8000, RATE))
        if 0.5 <= len(sound) / RATE <= 1.5:
            found.append(level(sound))
        if len(found) == count:
            break
    return found
