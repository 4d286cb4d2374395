"""What a table does to a voice: other throats, simulated rooms, noise and poor microphones."""

import numpy as np
from scipy import fft
from scipy.signal import fftconvolve, resample_poly

RATE = 16_000
_BED = 20 * RATE  # samples of each stretch of noise


def colour(sound: np.ndarray, chance: np.random.Generator, spread: float) -> np.ndarray:
    """Filter with a smooth random curve, whose ups and downs are of about `spread` decibels."""
    knots = np.geomspace(60, RATE / 2, 9)
    gains = chance.normal(0, spread, len(knots)) + chance.normal(0, spread) * np.linspace(-1, 1, 9)
    return _filtered(sound, lambda hertz: 10 ** (np.interp(hertz, knots, gains) / 20))


def narrow(sound: np.ndarray, chance: np.random.Generator) -> np.ndarray:
    """Keep the band of a speakerphone, or of a laptop's microphone."""
    low, high = chance.uniform(80, 420), chance.choice([3300, 3500, 3900, 5000, 6500])
    order = chance.choice([4, 8, 24])
    return _filtered(
        sound,
        lambda hertz: (1 + (low / (hertz + 1)) ** order + (hertz / high) ** (2 * order)) ** -0.5,
    )


def shouted(sound: np.ndarray, chance: np.random.Generator) -> np.ndarray:
    """Brighten the voice, and saturate it."""
    bright = _filtered(
        sound, lambda hertz: np.interp(hertz, [150, 1200, 3500, 8000], [0.4, 2, 3, 1])
    )
    return np.tanh(bright / np.abs(bright).max() * chance.uniform(1, 6))


def other_throat(sound: np.ndarray, chance: np.random.Generator) -> np.ndarray:
    """Shift pitch and formants together, up to a child's. Some keep their length all the same."""
    step = chance.integers(23, 29) if chance.random() < 0.2 else chance.integers(17, 24)
    if chance.random() < 0.4:
        sound = _stretched(sound, step / 20 * chance.uniform(0.85, 1.3))
    return resample_poly(sound, 20, step).astype(np.float32)


def response(chance: np.random.Generator) -> np.ndarray:
    """Make a room: a direct sound, early reflections, and a tail whose highs die first."""
    ringing = np.exp(chance.uniform(np.log(0.15), np.log(0.9)))
    time = np.arange(int(min(ringing, 0.7) * RATE)) / RATE
    tail = np.zeros(len(time))
    density = np.minimum(1, 0.01 + (time / chance.uniform(0.02, 0.12)) ** 2)
    hits = (chance.random(len(time)) < density) * (time > chance.uniform(0.001, 0.008))
    echoes = chance.normal(size=len(time)) * hits / np.sqrt(density)
    for low, high, life in ((0, 500, 1.15), (500, 2000, 1), (2000, 4000, 0.85), (4000, 8001, 0.65)):
        band = _filtered(echoes, lambda hertz, a=low, b=high: (hertz >= a) & (hertz < b))
        tail += band * 10 ** (-3 * time / (ringing * life * chance.uniform(0.8, 1.25)))
    tail = colour(tail, chance, 2.5)
    tail *= 10 ** (-chance.triangular(-11, -3, 14) / 20) / np.linalg.norm(tail)
    tail[0] += 1
    return tail.astype(np.float32)


class Rooms:
    """A stock of rooms and of noises, which are too slow to make anew for every clip."""

    def __init__(self, clips: dict[str, list], seed: int) -> None:
        talkers = clips["labelled"] + clips["unlabelled"] + clips["synthetic"][::30]
        speech, effects, music = (
            [samples for samples, _ in kind] for kind in (talkers, clips["effects"], clips["music"])
        )
        self._chance = chance = np.random.default_rng(seed)
        self._responses = [response(chance) for _ in range(400)]
        self._beds = [self._bed(speech, effects, music) for _ in range(50)]

    def noise(self, length: int) -> np.ndarray:
        """Give a stretch of noise, of a power of about 1."""
        bed = self._beds[self._chance.integers(len(self._beds))]
        start = self._chance.integers(len(bed) - length)
        return bed[start : start + length]

    def ring(self, sound: np.ndarray) -> np.ndarray:
        room = self._responses[self._chance.integers(len(self._responses))]
        return fftconvolve(sound, room)[: len(sound)]

    def pick_up(self, sound: np.ndarray) -> np.ndarray:
        """Give what some microphone would get of this sound."""
        chance, luck = self._chance, self._chance.random(7)
        if luck[0] < 0.1:
            return sound
        if luck[1] < 0.08:
            sound = shouted(sound, chance)
        if luck[2] < 0.8:
            sound = self.ring(sound)
        loud = np.sqrt(np.mean(sound[np.abs(sound) > 0.03 * np.abs(sound).max()] ** 2))
        ratio = chance.triangular(3, 13, 30) if luck[3] < 0.85 else chance.uniform(30, 55)
        sound = sound + self.noise(len(sound)) * loud * 10 ** (-ratio / 20)
        if luck[4] < 0.6:
            sound = colour(sound, chance, 3.5)
        if luck[5] < 0.15:
            sound = narrow(sound, chance)
        if luck[6] < 0.2:  # the floor of a 16-bit converter, under a faint voice
            floor = np.abs(sound).max() * 10 ** chance.uniform(-4, -2.5)
            sound = sound + floor * chance.standard_normal(len(sound), np.float32)
        return sound

    def _bed(self, speech: list, effects: list, music: list) -> np.ndarray:
        chance = self._chance
        hiss = _filtered(chance.normal(size=_BED), lambda hertz: (hertz + 40) ** -chance.random())
        hiss = unit(colour(hiss, chance, 5))
        talk = self._scattered(speech, round(20 * chance.choice([3, 4, 6, 10, 20])))
        clatter = unit(self._scattered(effects, 12)) + unit(self._dishes())
        tune = np.resize(np.roll(music[chance.integers(len(music))], chance.integers(10**6)), _BED)
        parts = np.array([unit(talk), hiss, unit(clatter), unit(tune.astype(np.float32))])
        weights = chance.uniform(0, 0.45, 4) * (chance.random(4) < 0.6)
        weights[chance.choice(4, p=[0.6, 0.15, 0.1, 0.15])] = 1
        return unit(self.ring(weights @ parts))

    def _scattered(self, clips: list, count: int) -> np.ndarray:
        track = np.zeros(_BED, np.float32)
        for i in self._chance.integers(len(clips), size=count):
            part = track[self._chance.integers(_BED) :][: len(clips[i])]
            part += unit(clips[i].astype(np.float32))[: len(part)] * self._chance.uniform(0.4, 1)
        return track

    def _dishes(self) -> np.ndarray:
        chance, time = self._chance, np.arange(RATE // 4) / RATE
        clinks = [
            np.sin(2 * np.pi * chance.uniform(900, 7500, (5, 1)) * time).sum(axis=0)
            * np.exp(-time * chance.uniform(15, 90))
            + chance.normal(size=len(time)) * 3 * np.exp(-time * chance.uniform(60, 400))
            for _ in range(20)
        ]
        return self._scattered(clinks, 50)


def unit(sound: np.ndarray) -> np.ndarray:
    return (sound / (np.sqrt(np.mean(sound**2)) + 1e-9)).astype(np.float32)


def _filtered(sound: np.ndarray, gain) -> np.ndarray:
    size = fft.next_fast_len(len(sound) + 512, real=True)
    curve = gain(fft.rfftfreq(size, 1 / RATE)).astype(np.float32)
    return fft.irfft(fft.rfft(sound, size) * curve, size)[: len(sound)]


def _stretched(sound: np.ndarray, factor: float) -> np.ndarray:
    """Lengthen a sound at the same pitch, by overlapping pieces where they fit best."""
    hop, reach, window = 256, 96, np.hanning(513)[:-1]
    padded = np.pad(sound, (reach, 4 * hop + reach))
    stretched, follows = np.zeros(int(len(sound) * factor) + 2 * hop, np.float32), reach
    for place in range(0, len(stretched) - 2 * hop, hop):
        first = int(place / factor)
        around = padded[first : first + 2 * reach + hop]
        start = first + np.correlate(around, padded[follows : follows + hop]).argmax()
        stretched[place : place + 2 * hop] += padded[start : start + 2 * hop] * window
        follows = start + hop
    return stretched
