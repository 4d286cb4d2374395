"""`voicegm party --esphome`. test_party.py has its whole games."""

import base64
import json
import signal
import subprocess
import sys
import urllib.error

import pytest
from aioesphomeapi import VoiceAssistantFeature

from tests import parts
from tests.smart_speakers.command import CONFIG, PATIENCE, Command, until
from tests.smart_speakers.esphome_devices import KEY, Device, fetch
from tests.smart_speakers.satellites import StandIn, free_port
from tests.smart_speakers.test_party import NAMES, states, understood
from voicegm import config
from voicegm.smart_speakers.satellites.address import address
from voicegm.smart_speakers.satellites.esphome_device import key_for

OTHER_KEY = base64.b64encode(bytes(32)).decode()


def named(*devices):
    return [word for device in devices for word in ("--esphome", device.address)]


@pytest.mark.usefixtures("whisper", "synthesiser")
def test_each_device_that_cannot_play_says_why_and_joins_once_that_is_mended(home):
    with (
        Device() as held,
        Device() as muted,
        Device() as walled_off,
        Device(KEY) as keyless,
        Device(KEY) as wrong_key,
        Device() as needless_key,
        Device(features=VoiceAssistantFeature.VOICE_ASSISTANT) as outdated,
    ):
        held.owner, muted.muted, walled_off.walled_off = object(), True, True
        causes = {
            held: "Home Assistant still holds it",
            muted: "it sends no sound",
            walled_off: "it does not fetch our speech from http://127.0.0.1:",
            keyless: "it needs its encryption key",
            wrong_key: "its encryption key is not the one",
            needless_key: "it takes no encryption key",
            outdated: "it is not a voice device",
        }
        keys = json.dumps(dict.fromkeys((wrong_key.address, needless_key.address), OTHER_KEY))
        settings, off = f"{CONFIG}esphome: {{device_keys: {keys}}}\n", f"127.0.0.1:{free_port()}"
        options = ("--port", 0, *named(*causes), "--esphome", off)
        with Command(home, "party", *options, config=settings) as running:
            told = [f"{device.address} is down: {cause}" for device, cause in causes.items()]
            told.append(f"{off} is down: Connection refused")
            until(lambda: all(message in running.err for message in told))
            held.owner, muted.muted, walled_off.walled_off = None, False, False
            for device in (held, muted, walled_off):
                until(lambda device=device: states(running, device.address) == [False, True])
            assert [running.err.count(message) for message in told] == [1] * len(told)
    assert OTHER_KEY not in running.err


@pytest.mark.usefixtures("whisper", "booklets")
def test_a_device_listens_again_after_its_button_and_after_a_drop(home, left_off, synthetic):
    with Device() as device:
        left_off(device, "sois bref", f"on joue à LINQ avec {NAMES}", "carnets imprimés")
        with Command(home, "party", "--port", 0, *named(device)) as running:
            until(lambda: states(running, device.address))
            assert device.stages == ["RUN_START", "STT_START"]
            device.press_the_button()
            until(lambda: device.announcements == 2 and device.streaming)
            assert states(running, device.address) == [True]
            device.wait_for_silence()
            device.drop()
            until(lambda: states(running, device.address) == [True, False, True])
            until(lambda: len(device.urls) > 4)  # it says that it is back
            device.wait_for_silence(device.played)
            device.say(synthetic("Chocolat."))
            until(lambda: running.all("word"))
            with pytest.raises(urllib.error.HTTPError, match="404"):
                fetch(device.urls[1])
            assert running.stop(signal.SIGINT) == 130
        until(lambda: device.owner is None)
    assert understood(running) == ["chocolat"] and device.stages[-1] == "RUN_END"


@pytest.mark.usefixtures("whisper", "synthesiser")
def test_both_protocols_share_a_table_and_a_hush_calls_speech_back(home, left_off, own_words):
    slow = CONFIG.replace("400", "80")
    with StandIn() as satellite, Device() as device:
        left_off(satellite, "on joue à INICIO avec Lola", "coopératif", *["moins vite"] * 9)
        options = ("--port", 0, "--satellite", satellite.address, *named(device), *own_words)
        with Command(home, "party", *options, config=slow) as running:
            phone = running.post("join", code=running.first["code"], name="Lola")["token"]
            until(lambda: satellite.played and device.played > 3 * 16_000)
            assert not device.cut_short
            running.post("act", phone, intent="hush")
            until(lambda: device.cut_short)
            device.wait_for_silence()
    assert device.announcements == 1  # another would have closed its microphone


@pytest.mark.parametrize(
    ("where", "key"),
    [
        ("Kitchen.local", KEY),
        ("kitchen:7000", KEY),
        ("127.0.0.1:7000", None),
        ("127.0.0.1", OTHER_KEY),
    ],
)
def test_a_device_has_its_own_key_or_else_the_common_one(write, where, key):
    keys = {"key": OTHER_KEY, "device_keys": {"KITCHEN": KEY, "127.0.0.1:7000": None}}
    settings = config.load(write("c.yaml", json.dumps({"esphome": keys})))
    assert key_for(address(where, "esphome"), settings) == key
    assert KEY not in repr(settings) and OTHER_KEY not in repr(settings)


def test_a_bad_key_or_address_is_refused_at_the_start(voicegm, write):
    options = ("party", "--host", "127.0.0.1", "--port", 0, "--esphome")
    run = voicegm(*options, "127.0.0.1:1", "--config", write("c.yaml", "esphome: {key: hunter2}"))
    run.assert_refused("esphome.key", "44 characters")
    assert "hunter2" not in run.err
    voicegm(*options, "127.0.0.1:port").assert_refused("--esphome must be HOST[:PORT]")


@pytest.mark.usefixtures("whisper", "synthesiser")
def test_zeroconf_finds_the_one_voice_device_and_lists_several(home):
    """It multicasts, so it runs in a network of its own."""
    alone = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"']
    try:
        subprocess.run([*alone, "sh", "true"], check=True, capture_output=True)
    except (OSError, subprocess.CalledProcessError):
        parts.lacking("no network namespace: install iproute2, on Linux")
    program = [sys.executable, "-m", "tests.smart_speakers.finding", home]
    subprocess.run([*alone, "sh", *program], check=True, timeout=4 * PATIENCE)
