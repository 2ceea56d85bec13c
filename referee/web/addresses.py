"""Where the table can be reached, and the codes that lead there."""

import errno
import socket
from ipaddress import IPv4Address
from typing import Any, NamedTuple

import ifaddr
import segno

from referee.core.errors import Unreadable

LOOPBACK = "127.0.0.1"
USUAL_PORT = 8666

_NOT_THE_HOUSE = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "vethernet", "tun", "utun", "wg", "tailscale")


class Address(NamedTuple):
    host: str
    port: int

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    def link(self, screen: str, key: str) -> str:
        """The key follows a #, so a browser never sends it as part of an address."""
        return f"{self.url}/{screen}#{key}"

    def invitation(self, table_key: str) -> dict[str, Any]:
        """What a phone scans to join, as one SVG path."""
        rows = segno.make_qr(self.link("", table_key), error="l").matrix
        dots = (f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, dark in enumerate(row) if dark)
        return {"url": self.url, "lan": self.host != LOOPBACK, "size": len(rows), "path": "".join(dots)}


def home_addresses() -> list[str]:
    """This machine's own, from its interfaces. The one most likely to be on the home network is first."""
    found = [
        (adapter.nice_name.lower().startswith(_NOT_THE_HOUSE), IPv4Address(each.ip))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if isinstance(each.ip, str)
    ]
    found.sort(key=lambda each: (each[0], each[1].is_link_local, not str(each[1]).startswith("192.168.")))
    return [str(address) for _, address in found if not address.is_loopback]


def listen(port: int, *, lan: bool) -> socket.socket:
    try:
        listener = socket.create_server(("" if lan else LOOPBACK, port))
    except OSError as error:
        cause = "is in use" if error.errno == errno.EADDRINUSE else "cannot be used by this user"
        advice = "Choose another with --port, or let --port 0 pick a free one."
        raise Unreadable(f"Port {port} {cause}.", advice, rule="usage") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # each connection inherits it
    return listener
