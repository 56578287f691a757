"""The address at which other people can reach this server."""

import re
from dataclasses import dataclass
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from starlette.requests import HTTPConnection

from bullcow.core.errors import Refusal
from bullcow.core.message import Message
from bullcow.web.http.default_route import default_routes

EVERYWHERE = ("0.0.0.0", "::")
_VIRTUAL = (
    *("docker", "br-", "bridge", "veth", "virbr", "vbox", "vmnet", "lxc", "lxd", "podman"),
    *("tun", "utun", "tap", "wg", "ppp", "ipsec", "tailscale", "zt"),
)
# Windows describes its virtual adapters with these words.
_VIRTUAL_WORDS = re.compile("virtual|vpn|tunnel|tap-windows", re.IGNORECASE)
ONLY_HERE = Message(
    "This link works only on the computer that runs the server. To invite others on your network, "
    'stop the server and start it with "bullcow serve --host 0.0.0.0". '
    "For a friend in another home, see the start of the manual's hosting page, docs/hosting.md."
)
NO_NETWORK = Message(
    "This link works only on the computer that runs the server, which has no network address. "
    "Connect it to a network, and start the server again."
)


@dataclass(frozen=True)
class Addresses:
    own: str  # the address at which this computer reaches the server
    shared: str | None = None  # the address at which others do, if they can
    warning: str = ONLY_HERE  # what to say if others cannot
    public: str | None = None  # the address from --public-url, which is used for every link
    # addresses on this computer's other networks, in case `shared` is on the wrong one
    others: tuple[str, ...] = ()

    @classmethod
    def of(cls, host: str, port: int, public_url: str | None = None) -> "Addresses":
        if public_url is not None:
            public = _origin(public_url)
            local = is_local(urlsplit(public).hostname or "")
            return cls(public, None if local else public, public=public)
        if host in EVERYWHERE:
            # A socket on "::" takes IPv6 only.
            found = [_url(address, port) for address in network_addresses(6 if host == "::" else 4)]
            own = _url("::1" if host == "::" else "127.0.0.1", port)
            return cls(own, found[0] if found else None, NO_NETWORK, others=tuple(found[1:]))
        return cls(_url(host, port), None if is_local(host) else _url(host, port))

    @property
    def preferred(self) -> str:
        """The address for everyone, even the host, since a cookie holds only at the address that set it."""
        return self.shared or self.own

    def for_invitation(self, request: HTTPConnection) -> tuple[str, str | None]:
        """The base of a link, and a warning if the link will not work for others."""
        if self.public:
            return self.public, None if self.shared else self.warning
        used = f"{request.url.scheme}://{request.url.netloc}"
        if not is_local(request.url.hostname or ""):
            return used, None  # This address worked for the caller, and their cookie belongs to it.
        return (self.shared, None) if self.shared else (used, self.warning)


def _origin(url: str) -> str:
    """The URL's origin, written as a browser sends it."""
    found = re.fullmatch(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(:\d{1,5})?/?", url.lower(), re.ASCII)
    if not found:
        raise Refusal(
            "bad_url", "--public-url is an address without a path, such as https://games.example.org."
        )
    scheme, host, port = found.groups("")
    return f"{scheme}://{host}{'' if (scheme, port) in (('http', ':80'), ('https', ':443')) else port}"


def is_local(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").rpartition(".")[2].lower() in ("localhost", "")
    return address.is_loopback or address.is_unspecified


def network_addresses(ip_version: int) -> list[str]:
    """This computer's addresses, with the likeliest on the local network first."""
    routes, ranks = default_routes(ip_version), {}
    for adapter in ifaddr.get_adapters():
        virtual = adapter.name.startswith(_VIRTUAL) or bool(_VIRTUAL_WORDS.search(adapter.nice_name))
        for ip in adapter.ips:
            address = ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0])
            if address.version == ip_version and not (address.is_loopback or address.is_link_local):
                names = (adapter.name, str(address), str(adapter.index))
                route = min((routes.index(name) for name in names if name in routes), default=None)
                # A VPN often adds a default route of its own, ahead of the real network's.
                ranks[str(address)] = (route is None, virtual, route or 0, not address.is_private)
    return sorted(ranks, key=ranks.__getitem__)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"
