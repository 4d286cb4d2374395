"""How much, and how often. Each is well above what a real table needs."""

import time
from dataclasses import dataclass, field

JSON_BYTES = 8_192
SOUND_BYTES = 1_000_000  # ten seconds at 48 kHz
STREAMS = 4  # for one token; a further one ends the oldest
BODY_SECONDS = 10.0

_MOST_KEYS = 10_000


@dataclass
class Bucket:
    """A bucket allows so many requests at once for each key, then so many a second."""

    burst: float
    per_second: float
    _levels: dict[str, tuple[float, float]] = field(default_factory=dict)

    def left(self, key: str) -> float:
        level, at = self._levels.get(key, (self.burst, 0.0))
        return min(self.burst, level + (time.monotonic() - at) * self.per_second)

    def take(self, key: str, amount: float = 1) -> bool:
        if (left := self.left(key)) < amount:
            return False
        self._levels.pop(key, None)
        self._levels[key] = (left - amount, time.monotonic())
        if len(self._levels) > _MOST_KEYS:
            del self._levels[next(iter(self._levels))]
        return True


@dataclass
class Limits:
    requests: Bucket = field(default_factory=lambda: Bucket(2000, 1000))  # by address
    guesses: Bucket = field(default_factory=lambda: Bucket(10, 0.1))  # wrong codes, by address
    tables: Bucket = field(default_factory=lambda: Bucket(20, 0.1))  # by address
    moves: Bucket = field(default_factory=lambda: Bucket(100, 20))  # by token
    speech: Bucket = field(default_factory=lambda: Bucket(60, 5))  # sentences, by token
    sound: Bucket = field(default_factory=lambda: Bucket(30, 2))  # seconds of it, by token
