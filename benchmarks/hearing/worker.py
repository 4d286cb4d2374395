"""Hears some sounds with whichever voicegm is on the path, in a process of its own.

It reads a pickled job on standard input, and writes the pickled result. The first release, which
it also runs, keeps two modules elsewhere.
"""

import pickle
import resource
import sys
import time
from functools import cache

import numpy as np

from voicegm.config import Config, Hearing
from voicegm.hearing.endpointer import SECONDS
from voicegm.hearing.heard import FRAME
from voicegm.hearing.listener import Listener
from voicegm.language import dictionary
from voicegm.words.form import Form

try:
    from voicegm.session import equipment, file_hearing
except ImportError:
    from voicegm.table import dictation as file_hearing
    from voicegm.table import equipment


def recogniser(job):
    if job["peer"]:
        from benchmarks.hearing import peer

        return peer.Peer(peer.fetch("small"), dictionary.load(job["lang"]), job["threads"])
    hearing = Hearing(threads=job["threads"], **job["settings"])
    return equipment.recogniser(Config(lang=job["lang"], hearing=hearing), lambda _: None)


def hear(listener, samples, last_frame):
    """Give what was heard, and the milliseconds from the last sound to the last verdict.

    The clock is that of a live microphone: a frame comes every 32 ms, and waits its turn.
    """
    listener.prepare()
    heard, clock, verdict = [], 0.0, np.nan
    frames = np.pad(samples, (0, -len(samples) % FRAME)).astype(np.float32).reshape(-1, FRAME)
    for i, frame in enumerate([*frames, None], 1):
        began = time.perf_counter()
        one = listener.close() if frame is None else listener.push(frame)
        clock = max(clock, i * SECONDS) + time.perf_counter() - began
        if one:
            words = [reading.terms for reading in one.readings] if one.status != "ignored" else []
            heard.append((one.status, words, one.compute_ms))
            verdict = clock if words else verdict
    return heard, (verdict - (last_frame + 1) * SECONDS) * 1e3


def main():
    job = pickle.load(sys.stdin.buffer)
    engine, form = recogniser(job), Form(dictionary.load(job["lang"]))

    @cache
    def expected(words):
        return file_hearing.listed(words) if words else file_hearing.any_word(form)

    results = [
        hear(Listener(engine, lambda words=words: expected(words)), samples, last_frame)
        for samples, words, last_frame in job["cases"]
    ]
    unit = 1e6 if sys.platform == "darwin" else 1e3
    held = sum(samples.nbytes for samples, _, _ in job["cases"]) / 1e6
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / unit - held
    pickle.dump((results, memory), sys.stdout.buffer)


if __name__ == "__main__":
    main()
