"""For `voicegm doctor`: how loud a microphone is, and what is heard through it."""

import math
import queue
from collections.abc import Generator, Iterable, Sequence

import numpy as np

from voicegm.config import Config
from voicegm.errors import VoicegmError
from voicegm.hearing.capture.microphone import Channel, Microphone
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import Expected, Recogniser, Samples, Terms
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.words.form import Form

_DEAD = -90.0  # decibels of full scale, at the peak
_TOO_QUIET = -36.0
_CLIPPED = 0.002  # the share of samples at full scale
_FULL_SCALE = 0.97
_WORDS = 4


def frames(microphone: Microphone, seconds: float) -> Generator[Samples, None, None]:
    """Yield the frames of a microphone's first channel, and then close it."""
    waiting: queue.SimpleQueue[Samples | None] = queue.SimpleQueue()

    def deliver(channel: Channel, frame: Samples) -> None:
        """Queue a frame. This runs on the microphone's thread."""
        if channel == microphone.channels[0]:
            waiting.put(frame)

    try:
        microphone.start(deliver, lambda _: waiting.put(None))
        for _ in range(round(seconds / SECONDS)):
            if (frame := waiting.get()) is None:
                raise VoicegmError(f"the microphone '{microphone.name}' has stopped")
            yield frame
    finally:
        microphone.close()


def peak(sound: Sequence[Samples]) -> float:
    return 20 * math.log10(max([1e-5, *(float(np.abs(frame).max()) for frame in sound)]))


def level(sound: Sequence[Samples], *, spoken: bool) -> str:
    """Describe a recording's level. If nobody was asked to speak, it cannot be too quiet."""
    loudest = peak(sound)
    told = f"peak {loudest:.0f} dB"
    if loudest < _DEAD:
        raise VoicegmError(
            "no sound at all: is the microphone muted, or forbidden to this program?"
        )
    loud = [frame for frame in sound if peak([frame]) > loudest - 20]
    if np.mean(np.abs(loud) >= _FULL_SCALE) > _CLIPPED:
        raise VoicegmError(f"{told}, clipping: turn the microphone down")
    if spoken and loudest < _TOO_QUIET:
        raise VoicegmError(f"{told}, too quiet: turn the microphone up, or bring it closer")
    return told if spoken else f"{told}, with nobody asked to speak"


def first_words(
    config: Config, recogniser: Recogniser, sound: Iterable[Samples], kept: list[Samples]
) -> str:
    """Listen until something is understood, and add what was listened to to `kept`."""

    def keep(frame: Samples) -> Samples:
        kept.append(frame)
        return frame

    names = Terms(Form(dictionary.load(config.lang)).proper_nouns, 0.01)
    expected = Expected((names,), any_word=True, most_terms=_WORDS, most_unlisted=_WORDS)
    spoke = False
    for heard in Listener(recogniser, lambda: expected, config.hearing.pause).listen(
        map(keep, sound)
    ):
        spoke = True
        if heard.status != "ignored":
            doubt = "" if heard.sure else ", with a doubt"
            words = " ".join(heard.readings[0].terms)
            return f"'{words}'{doubt}, decoded in {heard.compute_ms:.0f} ms"
    raise VoicegmError("speech was heard, but not understood" if spoke else "no speech was heard")
