"""Who can open a link to this site, as far as its address tells."""

from enum import StrEnum
from ipaddress import ip_address
from urllib.parse import urlsplit

_LOCAL_ZONES = (".local", ".lan", ".home", ".home.arpa", ".internal")


class Reach(StrEnum):
    COMPUTER = "computer"
    NETWORK = "network"
    ANYWHERE = "anywhere"
    UNENCRYPTED = "unencrypted"  # from anywhere too


def reach_of(link: str) -> Reach:
    parts = urlsplit(link)
    host = parts.hostname or ""
    try:
        address = ip_address(host)
        own, local = address.is_loopback, not address.is_global
    except ValueError:
        own, local = f".{host}".endswith(".localhost"), "." not in host or host.endswith(_LOCAL_ZONES)
    if own:
        return Reach.COMPUTER
    if local:
        return Reach.NETWORK
    return Reach.ANYWHERE if parts.scheme == "https" else Reach.UNENCRYPTED
