"""Bad input on the Wyoming port of our own server, and bad options."""

import asyncio
import json
import random
import socket
from contextlib import ExitStack

import pytest
from wyoming.event import read_event
from wyoming.info import Describe
from zeroconf.asyncio import AsyncZeroconf

from tests.smart_speakers.command import PATIENCE
from tests.smart_speakers.home_assistant import Speaker, exchange
from tests.smart_speakers.served import served
from tests.smart_speakers.test_turns import inicio
from voicegm.config import Config
from voicegm.server.tables import Tables
from voicegm.smart_speakers import limits
from voicegm.smart_speakers.access import Access
from voicegm.smart_speakers.home_assistant import discovery, service
from voicegm.system import network

MONO = {"rate": 16_000, "width": 2, "channels": 1}


def message(kind, data=None, payload=b"", **more):
    header = {"type": kind, "data": data, "payload_length": len(payload)} | more
    return json.dumps(header).encode() + b"\n" + payload


def connect(port):
    return socket.create_connection(("127.0.0.1", port), PATIENCE)


def answers(link):
    """Until the server closes."""
    with link.makefile("rb") as file:
        return list(iter(lambda: read_event(file), None))


def send(port, raw):
    with connect(port) as link:
        link.sendall(raw)
        link.shutdown(socket.SHUT_WR)
        return answers(link)


MALFORMED = [
    b"GET / HTTP/1.1\r\n\r\n",
    b"\xff\xfe\x00\n",
    b"[1]\n",
    b"{}\n",
    b"[" * 50_000 + b"\n",
    b'{"type": "describe", "data_length": 9}\n[1, 2, 3]',
    b'{"type": "describe", "data_length": 50}\n{"cut',
    message(7),
    message("transcript", [1]),
    message("transcript"),
    message("transcript", {"text": 5}),
    message("transcript", {"text": "oui", "context": "kitchen"}),
    message("transcript", {"text": "oui", "context": {"device_id": ["a"]}}),
    message("describe", payload_length=-1),
    message("describe", data_length="9"),
    message("audio-start", MONO | {"rate": 0}),
    message("audio-chunk", MONO | {"width": 5}, bytes(10)),
    message("audio-chunk", MONO | {"channels": 1.5}, bytes(10)),
    message("synthesize", {"text": None}),
]
TOO_LARGE = [
    b"x" * (limits.HEADER + 10),
    message("describe", data_length=limits.DATA + 1),
    message("audio-chunk", MONO, payload_length=10**15),
    message("audio-chunk", MONO, bytes(limits.PAYLOAD + 1)),
    message("audio-chunk", MONO, bytes(32_000 * 31)),
    message("synthesize", {"text": "a" * (limits.SPOKEN + 1)}),
    message("synthesize-chunk", {"text": "a" * 3000}) * 2,
    message("transcript", {"text": "oui", "context": {"device_id": "a" * 201}}),
]


def test_bad_messages_get_an_error_and_a_closed_connection_and_the_game_goes_on(server, speaker):
    cards = inicio(speaker)
    for code, messages in (("malformed", MALFORMED), ("too-large", TOO_LARGE)):
        for raw in messages:
            events = send(speaker.port, raw + message("describe"))
            assert [(e.type, e.data["code"]) for e in events] == [("error", code)], raw[:80]
    assert "Lola gagne" in speaker.say(f"Lola {cards[1]} {cards[2]}")
    assert "Traceback" not in server.err


def test_an_unknown_event_is_dropped_and_a_lone_surrogate_is_harmless(port):
    odd = {"text": "\ud800", "context": {"device_id": "\ud800"}}
    events = send(
        port, message("select-program") + message("ping", odd) + message("transcript", odd)
    )
    assert [event.type for event in events] == ["pong", "handled"]


def test_fuzzed_messages_do_no_harm(server, speaker):
    cards, dice = inicio(speaker), random.Random(7)
    kinds = ["transcript", "transcribe", "audio-start", "audio-chunk", "audio-stop", "ping"]
    kinds += ["describe", "synthesize-start", "synthesize-chunk", "intent"]
    values = [None, True, -1, 0, 2, 1e308, 10**30, "", "oui", "{0}", "Lola:", "\x00", [], {"a": 1}]
    seen = set()
    for _ in range(300):
        data = MONO | {"text": "non"}
        data |= {key: dice.choice(values) for key in dice.sample([*data, "context"], 2)}
        raw = bytearray(message(dice.choice(kinds), data, dice.randbytes(dice.randrange(9))))
        for _ in range(dice.randrange(2)):
            raw[dice.randrange(len(raw))] = dice.randrange(256)
        seen |= {event.data.get("code", event.type) for event in send(speaker.port, raw)}
    assert {"malformed", "handled", "info"} <= seen and "internal" not in seen
    assert "Pedro gagne" in speaker.say(f"Pedro {cards[1]} {cards[2]}")
    assert "Traceback" not in server.err


def test_a_silent_connection_is_closed(judges, monkeypatch):
    monkeypatch.setattr(limits, "IDLE", 0.05)
    with served(judges, Config()) as running, connect(running.port) as link:
        link.sendall(b'{"type": "desc')
        assert [event.data["code"] for event in answers(link)] == ["timeout"]


def test_connections_left_open_give_way_to_players(judges):
    with served(judges, Config()) as running, ExitStack() as stack:
        idle = [stack.enter_context(connect(running.port)) for _ in range(limits.CONNECTIONS)]
        assert "LINQ" in Speaker(running.port, "kitchen").say("Bonjour.")
        assert [event.data["code"] for event in answers(idle[0])] == ["busy"]


def test_too_many_devices_are_told_so_and_the_first_keep_their_tables(judges, monkeypatch):
    monkeypatch.setattr(limits, "DEVICES", 2)
    with served(judges, Config()) as running:
        first, second, third = (Speaker(running.port, name) for name in "abc")
        first.say("On joue à LINQ.")
        second.say("Bonjour.")
        assert "trop de tables" in third.say("On joue à LINQ.")
        monkeypatch.setattr(limits, "DEVICE_KEPT", 0)
        assert "Qui joue" in third.say("On joue à LINQ.")
        assert first.say("Lola.").endswith("J'ai Lola.")


@pytest.mark.parametrize(
    ("allow", "answer"),
    [(["127.0.0.2", "127.1.0.0/16"], "error"), (["127.0.0.2,127.0.0.0/8"], "info")],
)
def test_only_listed_addresses_are_served(judges, allow, answer):
    with served(judges, Config(), allow) as running:
        assert exchange(running.port, [Describe()], "info")[0].type == answer
        assert ("127.0.0.1 was refused" in "".join(running.warnings)) == (answer == "error")


def test_by_default_it_is_for_this_machine_and_is_not_announced(server):
    assert server.first["wyoming_host"] == "127.0.0.1"
    assert discovery.addresses_for("127.0.0.1") == discovery.addresses_for("::1") == []


@pytest.mark.parametrize("allow", [[], ["127.0.0.1"]])
def test_an_open_port_is_announced_and_warned_of_unless_it_has_a_list(judges, monkeypatch, allow):
    class SeemsOpen(socket.socket):
        def getsockname(self):
            return ("0.0.0.0", super().getsockname()[1])

    announced, warnings = [], []

    async def announce(addresses, port, warn):
        announced.append(addresses)

    async def main():
        listening = SeemsOpen(fileno=network.listen("127.0.0.1", 0, "").detach())
        hall = Tables(judges, Config(), warnings.append)
        async with service.serving(hall, listening, Access(allow), warnings.append):
            await asyncio.sleep(0)

    monkeypatch.setattr(discovery, "announce", announce)
    monkeypatch.setattr(network, "addresses", lambda: ["127.0.0.9"])
    asyncio.run(main())
    assert (announced, len(warnings)) == ([["127.0.0.9"]], 0 if allow else 1)


def test_real_zeroconf_finds_the_announcement_on_loopback(monkeypatch):
    monkeypatch.setattr(socket, "gethostname", lambda: "salon.maison")
    name, warnings = f"voicegm-salon-maison-10555.{discovery.KIND}", []

    async def find():
        announcing = asyncio.create_task(discovery.announce(["127.0.0.1"], 10555, warnings.append))
        async with AsyncZeroconf(["127.0.0.1"]) as browser:
            found = await browser.async_get_service_info(discovery.KIND, name, 15_000)
        announcing.cancel()
        await asyncio.gather(announcing, return_exceptions=True)
        return found

    found = asyncio.run(find())
    assert (warnings, found.parsed_addresses(), found.port) == ([], ["127.0.0.1"], 10555)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["serve", "--wyoming", 0, "--allow", "kitchen"], "'kitchen'"),
        (["serve", "--wyoming", 0, "--allow", "127.0.0.1/99"], "--allow"),
        (["serve", "--allow", "127.0.0.1"], "--wyoming PORT"),
        (["party", "--satellite", "127.0.0.1:port"], "HOST:PORT"),
        (["party", "--satellite", ":10700"], "HOST:PORT"),
    ],
)
def test_bad_options_are_refused_at_the_start(voicegm, arguments, cause):
    voicegm(*arguments, "--host", "127.0.0.1", "--port", 0).assert_refused(cause)


def test_a_taken_port_is_one_clear_message(voicegm):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = voicegm("serve", "--host", "127.0.0.1", "--port", 0, "--wyoming", port)
    run.assert_refused(str(port), "in use", "--wyoming")
