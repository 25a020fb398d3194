import ifaddr
import pytest
from django.core.exceptions import ImproperlyConfigured

from config import addresses, environment


@pytest.fixture(autouse=True)
def laptop(monkeypatch):
    cards = {
        "lo": "127.0.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "Ethernet": "169.254.3.4",
        "Office": "10.0.0.9",
        "Wi-Fi": "192.168.1.20",
        "Wi-Fi 6": ("fd00::20", 0, 0),
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in cards.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    monkeypatch.setattr("socket.gethostname", lambda: "Laptop")


def test_the_home_network_is_offered_before_virtual_adapters():
    reach = addresses.reach("0.0.0.0", "0.0.0.0", 80)
    assert reach.network_urls == ["http://192.168.1.20:80", "http://10.0.0.9:80", "http://192.168.56.1:80"]
    assert {"laptop", "laptop.local", "192.168.1.20", "192.168.56.1"} <= set(reach.hosts)


def test_one_chosen_address_is_the_only_one_offered():
    reach = addresses.reach("10.0.0.9", "10.0.0.9", 80)
    assert reach.network_urls == [reach.local_url] == ["http://10.0.0.9:80"]


def test_listening_on_ipv6_allows_its_addresses_in_brackets():
    assert "[fd00::20]" in addresses.reach("::", "::", 80).hosts


def test_loopback_offers_nothing_to_others():
    reach = addresses.reach("localhost", "127.0.0.1", 80)
    assert reach.loopback and not reach.network_urls and "laptop" not in reach.hosts


@pytest.mark.parametrize(
    ("given", "origin"),
    [
        ("https://Game.test:443/", "https://game.test"),
        ("http://192.168.1.20:8080", "http://192.168.1.20:8080"),
        ("https://пример.испытание", "https://xn--e1afmkfd.xn--80akhbyknj4f"),
    ],
)
def test_a_public_url_is_spelled_as_browsers_spell_an_origin(monkeypatch, given, origin):
    monkeypatch.setenv("PRIVAL_PUBLIC_URL", given)
    assert environment.public_url() == origin


@pytest.mark.parametrize(
    "given", ["game.test", "ftp://game.test", "https://game.test/sub", "http://[", "http://"]
)
def test_a_public_url_that_cannot_work_is_refused(monkeypatch, given):
    monkeypatch.setenv("PRIVAL_PUBLIC_URL", given)
    with pytest.raises(ImproperlyConfigured, match="PRIVAL_PUBLIC_URL"):
        environment.public_url()
