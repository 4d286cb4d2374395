"""A simulated room, for the benchmark and the tests: delay, reverberation, clipping and noise."""

import numpy as np

from voicegm.hearing.heard import FRAME, RATE


def convolve(sound, response):
    size = len(sound) + len(response)
    fast = 1 << size.bit_length()
    return np.fft.irfft(np.fft.rfft(sound, fast) * np.fft.rfft(response, fast))[: len(sound)]


def response(chance, *, direct=0.0, ringing=0.4, delay=0.0):
    """`direct`: decibels of direct sound over reverberation, which dies in `ringing` seconds."""
    time = np.arange(int(ringing * RATE)) / RATE
    tail = chance.normal(size=len(time)) * 10 ** (-3 * time / ringing) * (time > 0.003)
    tail *= 10 ** (-direct / 20) / np.linalg.norm(tail)
    tail[0] = 1
    return np.pad(tail / np.linalg.norm(tail), (int(delay * RATE), 0))


def level(sound, decibels=-26.0):
    """The sound with its speech, not its pauses, at this level."""
    speech = sound[np.abs(sound) > 0.03 * np.abs(sound).max()]
    return (sound * 10 ** (decibels / 20) / np.sqrt(np.mean(speech**2))).astype(np.float32)


def trim(sound):
    loud = np.flatnonzero(np.abs(sound) > 0.03 * np.abs(sound).max())
    return sound[max(0, loud[0] - 800) : loud[-1] + 800]


def place(seconds, *sounds):
    """A track of this length, from (start in seconds, sound)."""
    track = np.zeros(int(seconds * RATE) // FRAME * FRAME, np.float32)
    for start, sound in sounds:
        part = track[int(start * RATE) :][: len(sound)]
        part += sound[: len(part)]
    return track


def pick_up(chance, *paths, noise=-65.0):
    """What a microphone gets from (track, decibels, response)."""
    mixed = sum(convolve(track, room) * 10 ** (gain / 20) for track, gain, room in paths)
    hiss = chance.normal(0, 10 ** (noise / 20), len(mixed))
    return np.clip(mixed + hiss, -1, 1).astype(np.float32)


def near(chance, track, decibels=0.0):
    return track, decibels, response(chance, direct=12)


def far(chance, track, decibels=-12.0):
    return track, decibels, response(chance, direct=0, delay=0.004)


def frames(track):
    return list(track[: len(track) // FRAME * FRAME].reshape(-1, FRAME))


def in_bursts(tracks, lags):
    """(source, frame) as phones deliver them: three frames at a time, each `lags` seconds late."""
    sent = [
        ((index // 3 + 1) * 3 * FRAME / RATE + lags.get(name, 0), name, index, frame)
        for name, track in tracks.items()
        for index, frame in enumerate(frames(np.pad(track, (int(lags.get(name, 0) * 999), 0))))
    ]
    return [(name, frame) for _, name, _, frame in sorted(sent, key=lambda item: item[:3])]


def echo(chance, played, decibels=0.0, *, delay=0.12, direct=3.0, clip=1.0):
    """The path from a loudspeaker that saturates at `clip` of the sound's peak."""
    limit = clip * np.abs(played).max()
    room = response(chance, direct=direct, delay=delay)
    return level(np.clip(played, -limit, limit)), decibels, room


def through(guard, played, heard):
    """The microphone's track, once the guard has seen both."""
    clean = []
    for out, frame in zip(frames(played), frames(heard), strict=True):
        guard.play(out)
        clean += guard.push(frame)
    return np.concatenate(clean)


def in_babble(chance, sound, talk, around=0.25):
    """Put five voices at once 10 dB under a sound, and for `around` seconds on each side."""
    sound = np.pad(sound, int(RATE * around))
    power = np.mean(sound[np.abs(sound) > 0.03 * np.abs(sound).max()] ** 2)
    starts = chance.integers(0, len(talk), 5)
    babble = sum(talk.take(np.arange(start, start + len(sound)), mode="wrap") for start in starts)
    return sound + babble * np.sqrt(power / np.mean(babble**2) / 10)
