"""Where people reach the server: this machine, the local network, or a reverse proxy."""

import ipaddress
import socket
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.text import Text

LOOPBACK = "127.0.0.1"
EVERYWHERE = {"0.0.0.0": LOOPBACK, "": LOOPBACK, "::": "::1"}  # each with its loopback
OWN_BROWSER = "?openExternalBrowser=1"  # or LINE opens a link in its own, with its own storage

_FAR_AWAY = "203.0.113.1"  # reserved for examples, so only the default route leads there
_VIRTUAL_NAMES = ("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "wg")
_VIRTUAL_MAKES = ("virtualbox", "hyper-v", "vmware", "tailscale", "zerotier", "wireguard", "vpn")
_PROXY_HEADERS = ("forwarded", "x-forwarded-", "x-real-ip", "via", "cf-connecting-ip")


class Address(NamedTuple):
    ip: str
    adapter: str


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def for_others(host: str) -> list[str]:
    """The addresses at which other devices reach a server that listens on `host`, best first."""
    if host not in EVERYWHERE:
        return [] if is_loopback(host) else [host]
    return [address.ip for address in of_this_computer()]


def of_this_computer() -> list[Address]:
    """The default route's first, and virtual machines' and tunnels' last."""
    routed, found = _on_default_route(), {}
    for adapter in ifaddr.get_adapters():
        for entry in adapter.ips:
            if not isinstance(entry.ip, str):
                continue  # IPv6
            ip = ipaddress.ip_address(entry.ip)
            if ip.is_loopback or ip.is_link_local or ip.is_unspecified:
                continue
            # On Windows the entry has the name that people see, and the adapter the maker's.
            names = f"{entry.nice_name} {adapter.nice_name}".lower()
            virtual = names.startswith(_VIRTUAL_NAMES) or any(m in names for m in _VIRTUAL_MAKES)
            # Home routers hand out 192.168.x.x, the highest of the private ranges.
            rank = entry.ip != routed, virtual, not ip.is_private, -int(ip)
            found[rank] = Address(entry.ip, entry.nice_name)
    return [found[rank] for rank in sorted(found)]


def _on_default_route() -> str | None:
    """Connecting a UDP socket only looks the route up: nothing is sent."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as unused:
            unused.connect((_FAR_AWAY, 9))
            return str(unused.getsockname()[0])
    except OSError:
        return None


def is_from_this_computer(connection: HTTPConnection) -> bool:
    """From loopback, and with no sign of a proxy. Some proxies give none."""
    return (
        connection.client is not None
        and is_loopback(connection.client.host)
        and not any(name.startswith(_PROXY_HEADERS) for name in connection.headers)
    )


def machine_names() -> list[str]:
    name = socket.gethostname().lower()
    return [name, f"{name.partition('.')[0]}.local"]


def read_public_url(given: str) -> str:
    """Spelt as a browser spells it, and ending in a slash."""
    try:
        parts = urlsplit(given)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
    except ValueError:
        host = ""
    if not host or parts.scheme not in {"http", "https"} or parts.query or parts.fragment:
        raise InvalidInput(
            Text(
                f"--public-url: expected a URL such as https://birds.example, not {quoted(given)}.",
                f"--public-url：https://birds.example のような URL が必要ですが、"
                f"{quoted(given)} になっています。",
            )
        )
    place = f"[{host}]" if ":" in host else host
    if port not in {None, 443 if parts.scheme == "https" else 80}:
        place += f":{port}"
    return f"{parts.scheme}://{place}{parts.path.rstrip('/')}/"


@lru_cache(maxsize=1024)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host.removeprefix("::ffff:")).is_loopback
    except ValueError:
        return host.lower() == "localhost"
