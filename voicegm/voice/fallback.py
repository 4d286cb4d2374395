"""Going on while a voice is out of order, and trying it again later."""

from collections.abc import Callable
from time import monotonic

from voicegm.errors import VoicegmError
from voicegm.voice.speech import SlowSpeech, Sound, Speech

_FIRST_REST, _LONGEST_REST = 10.0, 120.0  # seconds


class Backoff:
    """Each failure doubles the rest, since a try may cost a whole timeout."""

    def __init__(self, tolerated: int = 0) -> None:
        self.failures = 0  # in a row
        self._tolerated = tolerated
        self._rest = self._until = 0.0

    @property
    def resting(self) -> bool:
        return self.failures > self._tolerated and monotonic() < self._until

    def failed(self) -> None:
        self.failures += 1
        if self.failures > self._tolerated:
            self._rest = min(max(2 * self._rest, _FIRST_REST), _LONGEST_REST)
            self._until = monotonic() + self._rest

    def worked(self) -> None:
        self.failures, self._rest = 0, 0.0


class Fallback:
    """It speaks with the wanted voice, or the spare while that fails. Each outage is told once."""

    def __init__(
        self, wanted: SlowSpeech | None, spare: Speech, warn: Callable[[str], None]
    ) -> None:
        """With no `wanted` voice, the spare speaks until one is given to `adopt`."""
        self.rate = spare.rate
        self._wanted, self._spare, self._warn = wanted, spare, warn
        self._backoff = Backoff()
        self._closings = 0

    @property
    def standing_in(self) -> bool:
        return self._wanted is None or self._backoff.failures > 0

    def adopt(self, wanted: SlowSpeech) -> None:
        self._wanted = wanted

    def render(self, text: str) -> Sound:
        closings = self._closings
        if (wanted := self._wanted) and not self._backoff.resting:
            wanted.rate = self.rate
            try:
                sound = wanted.render(text)
            except VoicegmError as error:
                if self._closings != closings:
                    raise
                if not self.standing_in:
                    self._warn(f"{error}. Another voice speaks until it is back.")
                self._backoff.failed()
            else:
                self._backoff.worked()
                return sound
        self._spare.rate = self.rate
        return self._spare.render(text)

    def twin(self) -> Speech:
        assert self._wanted
        return self._wanted.twin()

    def close(self) -> None:
        self._closings += 1
        if self._wanted:
            self._wanted.close()
        self._spare.close()
