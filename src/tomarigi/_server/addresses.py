"""Where people reach the server: this machine, the local network, or a reverse proxy."""

import ipaddress
import socket
from urllib.parse import urlsplit

import ifaddr

from tomarigi._core.errors import InvalidInput
from tomarigi._core.names import quoted
from tomarigi._core.text import Text

EVERYWHERE = {"0.0.0.0": "127.0.0.1", "": "127.0.0.1", "::": "::1"}  # each with its loopback

_VIRTUAL_ADAPTERS = ("docker", "br-", "veth", "virbr", "vbox", "vmnet", "tun", "utun", "tailscale")


def url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def for_others(host: str) -> list[str]:
    """The addresses at which other devices reach a server that listens on `host`, best first."""
    if host not in EVERYWHERE:
        return [] if _is_loopback(host) else [host]
    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL_ADAPTERS), ipaddress.ip_address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]
    # Home routers hand out 192.168.x.x, the highest of the private ranges.
    found.sort(key=lambda pair: (pair[0], not pair[1].is_private, -int(pair[1])))
    return [str(ip) for _, ip in found if not ip.is_loopback and not ip.is_link_local]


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


def _is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"
