"""Finds the trained network of a language, and trains it again when its examples have changed."""

import hashlib
import logging
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from voicegm.dialogue.understanding.learnt.network import Network
from voicegm.dialogue.understanding.marks import Marker
from voicegm.system import paths, storage

_VERSION = 1  # of the features and of the network's shape


def stamp(lang: str) -> str:
    """Identify the example lines as they now are, whatever their files' line endings."""
    files = sorted((paths.shipped("lexicons") / lang / "examples").glob("*.yaml"))
    text = "".join(file.read_text(encoding="utf-8") for file in files)
    return f"{_VERSION} {hashlib.sha256(text.encode()).hexdigest()}"


def shipped(lang: str) -> Path:
    return paths.shipped("models") / f"understanding-{lang}.npz"


def network(marker: Marker) -> Network:
    lang = marker.dictionary.lang
    wanted, name = stamp(lang), f".{shipped(lang).name}"
    caches = (paths.models() / name, paths.home() / name)  # the first may be read-only
    for path in (shipped(lang), *caches):
        with suppress(OSError, ValueError, KeyError, TypeError, BadZipFile):
            if (found := Network.from_bytes(path.read_bytes())).labels.stamp == wanted:
                return found
    from voicegm.dialogue.understanding.learnt.training import train

    logging.getLogger("voicegm").warning("Learning the example lines, once. It takes minutes.")
    packed = train(marker, wanted).to_bytes()
    for path in caches:
        with suppress(OSError):
            storage.write(path, packed)
            break
    return Network.from_bytes(packed)
