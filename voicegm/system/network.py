"""This machine's addresses, and listening on them."""

import ipaddress
import os
import socket

import ifaddr

from voicegm.errors import VoicegmError


def addresses() -> list[str]:
    """List this machine's addresses that a phone could reach, a home network's first."""
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    usable = [ip for ip in found if isinstance(ip, str) and not ip.startswith(("127.", "169.254."))]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10.")))


def reachable(host: str) -> str:
    """Give the address at which others can reach a server that listens on `host`."""
    return next(iter(addresses()), "127.0.0.1") if host in ("0.0.0.0", "::", "") else host


def in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def is_local(address: str) -> bool:
    try:
        return ipaddress.ip_address(address).is_loopback or address in addresses()
    except ValueError:
        return False


def listen(host: str, port: int, option: str) -> socket.socket:
    """Open a listening socket. An error names `option`, which the user could change."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listening = socket.create_server((host, port), family=family)
    except (OSError, UnicodeError, TypeError) as error:
        number = getattr(error, "errno", None) or 0
        cause = os.strerror(number) if number > 0 else "no such address"
        raise VoicegmError(
            f"cannot listen on {host}, port {port}: {cause}. Choose another with {option}"
        ) from error
    # Inherited by each connection: otherwise a small message can wait 40 ms for the one before.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listening
