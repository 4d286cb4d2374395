"""The decoder as a tree: what follows any path of tokens, with nothing computed twice."""

from collections.abc import Sequence

import numpy as np

from voicegm.hearing.engines.whisper.network import Audio, Network
from voicegm.hearing.heard import Samples

Path = tuple[int, ...]  # the tokens after the opening

_ROOM = 96  # tokens whose keys and values fit before the past has to be copied again


class Decoder:
    """Of one utterance. A pass costs about as much as eight more tokens in it, so ask for many."""

    def __init__(self, network: Network, audio: Audio, past: Samples, first: int) -> None:
        """`past` holds the keys and values of the opening, but for its last token, `first`."""
        self._network, self._audio, self._first = network, audio, first
        self._past = _with_room(past, _ROOM)
        self._opening = list(range(past.shape[1]))
        self._sees: dict[Path, list[int]] = {}
        self._following: dict[Path, Samples] = {}

    def knows(self, path: Path) -> bool:
        """Tell whether what follows this path can be had without a pass."""
        return path in self._following

    def along(self, path: Path) -> float:
        """Give the log-probability of a path."""
        rows = self.following([path[:end] for end in range(len(path))])
        return sum(float(row[token]) for row, token in zip(rows, path, strict=True))

    def following(self, paths: Sequence[Path]) -> list[Samples]:
        """The log-probabilities of the next token after each path, in one pass at most."""
        steps = dict.fromkeys(path[:end] for path in paths for end in range(len(path) + 1))
        if new := [step for step in steps if step not in self._sees]:
            used = len(self._opening) + len(self._sees)
            for place, step in enumerate(new, used):
                self._sees[step] = [*(self._sees[step[:-1]] if step else self._opening), place]
            rows, more = self._network.decode(
                self._audio,
                self._past[:, :used],
                [step[-1] if step else self._first for step in new],
                [self._sees[step] for step in new],
                range(len(new)),
            )
            if used + len(new) > self._past.shape[1]:
                self._past = _with_room(self._past[:, :used], len(new) + _ROOM)
            self._past[:, used : used + len(new)] = more
            self._following.update(zip(new, rows, strict=True))
        return [self._following[path] for path in paths]


def _with_room(past: Samples, room: int) -> Samples:
    layers, used, width = past.shape
    wider = np.empty((layers, used + room, width), np.float32)
    wider[:, :used] = past
    return wider
