"""A model that nobody asked for by name. It is tried once, so later runs keep off the network."""

import os
from contextlib import suppress
from threading import Thread

from voicegm.models.catalogue import Model

_STALL = 2.0  # seconds


def is_due(model: Model) -> bool:
    """Tell whether a model has never been given up on, and has somewhere to go."""
    place = next(folder for folder in model.folder.parents if os.path.exists(folder))
    return os.access(place, os.W_OK) and not os.path.exists(model.beside("tried"))


def give_up(model: Model) -> None:
    with suppress(OSError):
        model.beside("tried").touch()


def wait_while_coming(model: Model, fetching: Thread) -> None:
    """Wait for the thread that fetches a model, but not for a hub that has stopped sending."""
    before = None
    while fetching.is_alive() and before != (before := _arrived(model)):
        fetching.join(_STALL)


def _arrived(model: Model) -> int:
    with suppress(OSError):  # a file takes another name once it is whole
        return sum(p.stat().st_size for p in model.beside("download").rglob("*") if p.is_file())
    return -1
