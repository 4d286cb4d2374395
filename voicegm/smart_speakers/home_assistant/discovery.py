"""Announcing the service by zeroconf, which is how Home Assistant finds it."""

import asyncio
import re
import socket
from collections.abc import Callable
from ipaddress import ip_address

from zeroconf import Error, ServiceInfo
from zeroconf.asyncio import AsyncZeroconf

from voicegm.system import network

KIND = "_wyoming._tcp.local."


def addresses_for(host: str) -> list[str]:
    """List the addresses at which others could reach a server that is bound to this one."""
    bound = ip_address(host)
    if bound.is_unspecified:  # an IPv6 socket does not take IPv4 callers
        return network.addresses() if bound.version == 4 else []
    return [] if bound.is_loopback else [host]


async def announce(addresses: list[str], port: int, warn: Callable[[str], None]) -> None:
    """Announce the service until cancelled. Its name must not change, for Home Assistant."""
    machine = re.sub(r"[^A-Za-z0-9]+", "-", socket.gethostname())[:40]
    name = f"voicegm-{machine}-{port}"
    try:
        service = ServiceInfo(
            KIND, f"{name}.{KIND}", port, server=f"{name}.local.", parsed_addresses=addresses
        )
        async with AsyncZeroconf(addresses) as zeroconf:
            await zeroconf.async_register_service(service, allow_name_change=True)
            await asyncio.Event().wait()
    except (OSError, RuntimeError, Error) as error:
        warn(f"zeroconf has failed ({error}). Give Home Assistant the address by hand.")
