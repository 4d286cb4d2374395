"""Loading the models before the first turn, for which a device would not wait long."""

from contextlib import suppress

from voicegm.errors import VoicegmError
from voicegm.models import installed
from voicegm.server.tables import Tables
from voicegm.server.workers import Share
from voicegm.session import equipment
from voicegm.smart_speakers.home_assistant.assistant import opening


async def warm_up(hall: Tables) -> None:
    """Nothing is downloaded here, since Home Assistant may hear and speak with its own."""
    workers, config = hall.workers, hall.config
    with suppress(VoicegmError):  # the workers tell of a fault, now or at the first turn
        needed = equipment.needed(config)
        if lacking := [model.name for model in needed if not installed.is_ready(model.folder)]:
            workers.warn(
                f"the first spoken turn would have to download {' and '.join(lacking)}. "
                "Unless Home Assistant uses its own, run: voicegm models fetch"
            )
            return
        expected, audio = opening(hall), workers.audio_input(lambda _: None)
        audio.expect(lambda: expected)
        await workers.advance(audio, Share())
        await workers.render("1", config.voice.rate)
