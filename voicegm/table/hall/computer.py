"""This computer's own microphone and loudspeaker, lent to one served table at a time."""

from collections.abc import Callable

from voicegm.config import Config
from voicegm.table.hall.venue import Venue


class Computer:
    def __init__(self, config: Config, warn: Callable[[str], None], *, mute: bool) -> None:
        self._config, self._warn, self._mute = config, warn, mute

    async def lend(self, venue: Venue, *, microphone: bool, loudspeaker: bool) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass
