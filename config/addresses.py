"""The names and addresses by which this computer is known. Finding them sends nothing over the network."""

import re
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

Address = IPv4Address | IPv6Address

# Adapters that phones on the same Wi-Fi cannot reach.
_VIRTUAL = re.compile(r"docker|^br-|veth|vir[bt]|vbox|vmnet|vmware|wsl|vpn|^u?tun|^tap|^wg", re.IGNORECASE)


@dataclass(frozen=True)
class Reach:
    """How a listening socket can be reached."""

    hosts: list[str]  # what a request's Host header may say
    local_url: str  # from this computer
    network_urls: list[str]  # from others, the likeliest first
    loopback: bool


def _own_addresses() -> list[Address]:
    """The likeliest to be the home network comes first."""
    found = [
        (bool(_VIRTUAL.search(adapter.nice_name)), ip_address(ip.ip if isinstance(ip.ip, str) else ip.ip[0]))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    found.sort(key=lambda pair: (pair[1].version, pair[0], not str(pair[1]).startswith("192.168.")))
    return [address for _virtual, address in found if not (address.is_loopback or address.is_link_local)]


def _host(address: Address) -> str:
    return f"[{address}]" if address.version == 6 else str(address)


def reach(asked_for: str, bound_to: str, port: int) -> Reach:
    bound = ip_address(bound_to)
    hosts = [asked_for.lower(), _host(bound)]
    local_url = f"http://{'127.0.0.1' if bound.is_unspecified else _host(bound)}:{port}"
    if bound.is_loopback:
        return Reach(hosts, local_url, [], loopback=True)
    addresses = (
        [a for a in _own_addresses() if a.version <= bound.version] if bound.is_unspecified else [bound]
    )
    name = socket.gethostname().lower()
    short = name.partition(".")[0]
    hosts += [name, short, f"{short}.local", *map(_host, addresses)]
    return Reach(
        hosts, local_url, [f"http://{_host(address)}:{port}" for address in addresses], loopback=False
    )
