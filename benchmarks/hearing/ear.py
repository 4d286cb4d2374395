"""A recogniser behind the game's own detector and endpointer, fed at once or in real time."""

import time
from typing import NamedTuple

import numpy as np

from benchmarks.hearing.clips import Clip
from voicegm.hearing.capture import frames as audio
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import RATE, Expected, Heard, Recogniser
from voicegm.hearing.listener import Listener


class Trial(NamedTuple):
    said: tuple[str, ...]
    heard: list[Heard]

    @property
    def accepted(self) -> tuple[str, ...]:
        return tuple(w for h in self.heard if h.status == "accepted" for w in h.readings[0].terms)

    @property
    def right(self) -> bool:
        return self.accepted == self.said

    @property
    def guesses(self) -> list[str]:
        meant = [heard for heard in self.heard if heard.status != "ignored"]
        return [" ".join(reading.terms) for heard in meant[:1] for reading in heard.readings]

    @property
    def compute_ms(self) -> float:
        return sum(heard.compute_ms for heard in self.heard)


class Ear:
    def __init__(self, recogniser: Recogniser) -> None:
        self.recogniser = recogniser

    def hear(self, clip: Clip, expected: Expected) -> Trial:
        listener = Listener(self.recogniser, lambda: expected)
        return Trial(clip.words, list(listener.listen(_frames(clip.samples))))

    def delay(self, clip: Clip, expected: Expected) -> tuple[float, Trial]:
        """Milliseconds from the last frame of speech to the last verdict.

        That frame is found from the signal, so that the detector's own lateness counts.
        """
        frames = _frames(np.pad(clip.samples, (0, 2 * RATE)))
        power = np.var(frames, axis=1)
        last = np.nonzero(power > power.max() / 1000)[0][-1]
        listener, heard = Listener(self.recogniser, lambda: expected), []
        listener.prepare()
        began, verdict = time.perf_counter(), np.nan
        for i, frame in enumerate(frames):
            time.sleep(max(0, began + (i + 1) * SECONDS - time.perf_counter()))
            if utterance := listener.push(frame):
                heard.append(utterance)
                verdict = time.perf_counter()
            if i > last and not listener.endpointer.speaking:
                break
        return (verdict - began - (last + 1) * SECONDS) * 1e3, Trial(clip.words, heard)

    def load(self, samples: np.ndarray, expected: Expected) -> float:
        """The share of a core that listening to this in real time takes."""
        listener = Listener(self.recogniser, lambda: expected)
        listener.prepare()
        frames, began, used = _frames(samples), time.perf_counter(), time.process_time()
        for i, frame in enumerate(frames):
            time.sleep(max(0, began + (i + 1) * SECONDS - time.perf_counter()))
            listener.push(frame)
        return (time.process_time() - used) / (time.perf_counter() - began)


def _frames(samples: np.ndarray) -> list[np.ndarray]:
    return audio.Framer(RATE).push(samples[:, None].astype(np.float32), last=True)
