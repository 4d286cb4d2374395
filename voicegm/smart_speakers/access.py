"""Who may connect. Wyoming has no passwords, so an address is all that there is to go by."""

from collections.abc import Sequence
from ipaddress import ip_address, ip_network

from voicegm.errors import VoicegmError


class Access:
    def __init__(self, allowed: Sequence[str]) -> None:
        """Take addresses or ranges, alone or parted by commas. With none, everyone is allowed."""
        self.ranges = []
        for entry in (entry.strip() for listed in allowed for entry in listed.split(",")):
            try:
                self.ranges.append(ip_network(entry, strict=False))
            except ValueError:
                raise VoicegmError(
                    f"--allow takes an address such as 192.168.1.20, or a range such as "
                    f"192.168.1.0/24, not '{entry}'"
                ) from None

    def allows(self, address: str) -> bool:
        return not self.ranges or any(ip_address(address) in allowed for allowed in self.ranges)
