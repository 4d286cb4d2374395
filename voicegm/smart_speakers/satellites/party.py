"""One table played through satellites, which always listen."""

import asyncio
from collections.abc import Callable, Sequence

from voicegm.dialogue.actions import Action
from voicegm.dialogue.phrasebook import Phrasebook
from voicegm.dialogue.talk import Line
from voicegm.server.served_table import Told
from voicegm.server.tables import Tables
from voicegm.smart_speakers.satellites.address import Address
from voicegm.smart_speakers.satellites.esphome_device import EsphomeDevice
from voicegm.smart_speakers.satellites.loudspeakers import Loudspeakers
from voicegm.smart_speakers.satellites.satellite import Room, Satellite
from voicegm.smart_speakers.satellites.speech_urls import SpeechUrls
from voicegm.smart_speakers.satellites.wyoming_satellite import WyomingSatellite
from voicegm.smart_speakers.script import worth_saying

_WATCH = 0.25  # seconds


def device(satellites: Sequence[Address]) -> str:
    """The table is the first one's, so that others can be added without losing its game."""
    return f"party:{satellites[0]}"


class Party:
    def __init__(
        self,
        hall: Tables,
        addresses: Sequence[Address],
        urls: SpeechUrls,
        show: Callable[[Line], None],
        status: Callable[[Address, str | None], None],
        warn: Callable[[str], None],
    ) -> None:
        """`status` is told when a satellite comes, and each new cause for which it is down."""
        self._show, self._status = show, status
        self._book = Phrasebook(hall.config.lang, "smart-speakers")
        self.served = served = hall.of_device(device(addresses))
        room = Room(served.sound, hall.config, warn, self._changed)
        self._satellites = [
            EsphomeDevice(where, room, urls)
            if where.protocol == "esphome"
            else WyomingSatellite(where, room)
            for where in dict.fromkeys(addresses)
        ]
        output = Loudspeakers(served.sound, self._satellites)
        self._voice = hall.workers.voice(output, served.evening.manner)
        self._empty = True

    async def run(self) -> None:
        """Play until the task is cancelled."""
        self._tell(list(self.served.log))  # where a resumed game stands
        self.served.watchers.add(self._tell)
        if not self.served.evening.table:
            with self.served.changing() as evening:
                evening.greet()
        try:
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._hold_when_alone())
                for satellite in self._satellites:
                    tasks.create_task(satellite.stay_connected())
        finally:
            self.served.watchers.discard(self._tell)
            self._voice.close()

    def _tell(self, fresh: Sequence[Told]) -> None:
        lines = [told.line for told in fresh if told.line.event != "cue"]  # those are for pages
        for line in lines:
            self._show(line)
        self._voice.tell(worth_saying(lines))

    def _changed(self, satellite: Satellite, cause: str | None) -> None:
        self._status(satellite.address, cause)
        was_empty, self._empty = self._empty, not any(other.up for other in self._satellites)
        if was_empty and not self._empty:
            self._go_on()

    async def _hold_when_alone(self) -> None:
        """Bots and the clock would run on while nobody can hear them, or be heard."""
        served = self.served
        while True:
            # A microphone is listed until the last of its sound has been heard.
            alone = self._empty and not served.sound.listening and not served.seating.seats
            if alone and (table := served.evening.table) and not table.paused:
                with served.changing() as evening:
                    evening.hold(True)
            await asyncio.sleep(_WATCH)

    def _go_on(self) -> None:
        with self.served.changing() as evening:
            evening.hold(False)
            if not self._voice.busy():
                self._voice.tell([self._book.say("back")])
                evening.act(Action("repeat"))
