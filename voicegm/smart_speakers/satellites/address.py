"""Where a satellite is, and which protocol it speaks."""

from contextlib import suppress
from typing import Literal, NamedTuple
from urllib.parse import urlsplit

from voicegm.errors import VoicegmError
from voicegm.system.network import in_url

Protocol = Literal["wyoming", "esphome"]

_PORTS = {"wyoming": 10700, "esphome": 6053}
_OPTIONS = {"wyoming": "--satellite must be HOST:PORT", "esphome": "--esphome must be HOST[:PORT]"}


class Address(NamedTuple):
    host: str
    port: int
    protocol: Protocol

    def __str__(self) -> str:
        return f"{in_url(self.host)}:{self.port}"


def address(text: str, protocol: Protocol = "wyoming") -> Address:
    with suppress(ValueError):
        parts = urlsplit(text.strip() if "://" in text else f"tcp://{text.strip()}")
        if parts.scheme == "tcp" and parts.hostname and parts.port != 0 and not parts.path:
            parts.hostname.encode("idna")
            return Address(parts.hostname, parts.port or _PORTS[protocol], protocol)
    raise VoicegmError(f"{_OPTIONS[protocol]}, not '{text}'")
