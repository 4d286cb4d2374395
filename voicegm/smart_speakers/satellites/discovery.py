"""Finding an ESPHome voice device by zeroconf, when the party names none."""

import asyncio
import re
from contextlib import suppress

from zeroconf import Error, ServiceInfo
from zeroconf.asyncio import AsyncServiceBrowser, AsyncZeroconf

from voicegm.errors import VoicegmError
from voicegm.smart_speakers.satellites.address import Address, address

KIND = "_esphomelib._tcp.local."
_FIRST, _OTHERS = 10.0, 2.0  # seconds for one device to answer, and then for the rest
_VOICE = re.compile(r"voice|assist|satellite", re.IGNORECASE)


async def find() -> Address:
    """Give the one voice device of the network. Of several, one may stand in a bedroom."""
    try:
        found = await _browse()
    except (OSError, RuntimeError, Error) as error:
        raise VoicegmError(f"zeroconf has failed ({error}). Use --esphome HOST") from error
    likely = [info for info in found if _has_a_voice(info)] or found
    named = {_address(info): info.decoded_properties.get("friendly_name") for info in likely}
    if not named:
        raise VoicegmError(
            "no ESPHome device has answered on this network. Name one with --esphome HOST, "
            "or a Wyoming satellite with --satellite HOST:PORT"
        )
    if len(named) > 1:
        options = (f"--esphome {at}" + (f" ({name})" if name else "") for at, name in named.items())
        raise VoicegmError(f"name the devices to play through: {', '.join(sorted(options))}")
    return next(iter(named))


async def _browse() -> list[ServiceInfo]:
    names: set[str] = set()
    answered = asyncio.Event()

    def note(name: str, **_: object) -> None:
        names.add(name)
        answered.set()

    async with AsyncZeroconf() as zeroconf:
        async with AsyncServiceBrowser(zeroconf.zeroconf, KIND, handlers=[note]):
            with suppress(TimeoutError):
                await asyncio.wait_for(answered.wait(), _FIRST)
                await asyncio.sleep(_OTHERS)
        found = await asyncio.gather(*(zeroconf.async_get_service_info(KIND, n) for n in names))
    return [info for info in found if info and info.server and info.port]


def _has_a_voice(info: ServiceInfo) -> bool:
    """Go by what it announces: merely to connect takes linux-voice-assistant from its owner."""
    about = info.decoded_properties
    described = f"{info.name} {about.get('project_name')} {about.get('friendly_name')}"
    return about.get("board") == "host" or bool(_VOICE.search(described))


def _address(info: ServiceInfo) -> Address:
    """Use its name, which keeps its game and its key when its IP address changes."""
    return address(f"{(info.server or '').rstrip('.')}:{info.port}", "esphome")
