"""A party that names no device. test_esphome.py runs this where there is only loopback."""

import asyncio
import socket
import sys
from pathlib import Path

import pytest
from zeroconf import ServiceInfo, Zeroconf

from tests.smart_speakers.command import Command, until
from tests.smart_speakers.esphome_devices import Device
from tests.smart_speakers.satellites import free_port
from voicegm.errors import VoicegmError
from voicegm.smart_speakers.satellites import discovery


def announce(zeroconf, name, port, **about):
    kind, where = discovery.KIND, {"server": f"{name}.local.", "parsed_addresses": ["127.0.0.1"]}
    service = ServiceInfo(kind, f"{name}.{kind}", port, properties=about, **where)
    zeroconf.register_service(service, cooperating_responders=True)


def main(home):
    assert [name for _, name in socket.if_nameindex()] == ["lo"]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(discovery, "_FIRST", 0.1)
        with pytest.raises(VoicegmError, match="no ESPHome device"):
            asyncio.run(discovery.find())
    with Zeroconf() as zeroconf, Device() as device:
        announce(zeroconf, "plug", free_port(), board="esp32dev")
        announce(zeroconf, "salon", device.port, project_name="Nabu Casa.Home Assistant Voice PE")
        with Command(home, "party", "--port", 0) as running:
            until(lambda: device.streaming and device.played)
            until(lambda: f"salon.local:{device.port} is connected" in running.err)
        announce(zeroconf, "pi", 6053, board="host", friendly_name="Chambre")
        listed = rf"--esphome pi.local:6053 \(Chambre\), --esphome salon.local:{device.port}$"
        with pytest.raises(VoicegmError, match=listed):
            asyncio.run(discovery.find())


if __name__ == "__main__":
    main(Path(sys.argv[1]))
