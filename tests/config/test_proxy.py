"""The documented nginx set-up, for real, over HTTPS on loopback."""

import http.client
import ssl
import subprocess

import pytest

from tests.forks import ForkedSite
from tests.proxies import free_ports, nginx, require_nginx
from tests.servers import PATIENCE, ROOT, listen, next_event


class ProxiedSite(ForkedSite):
    def connect(self):
        trust = ssl.create_default_context(cafile=self.folder / "fullchain.pem")
        return http.client.HTTPSConnection("127.0.0.1", self.front_port, timeout=PATIENCE, context=trust)


@pytest.fixture(scope="module")
def site(empty_site):
    require_nginx()
    port, plain_port = free_ports(2)
    with ProxiedSite(copy_of=empty_site, PRIVAL_PUBLIC_URL=f"https://127.0.0.1:{port}") as site:
        site.front_port, site.plain_port, folder = port, plain_port, site.folder
        site.found_campaign("camp", "gm", "first")
        certify = (
            "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        )
        files = ["-keyout", "privkey.pem", "-out", "fullchain.pem"]
        subprocess.run([*certify.split(), *files], cwd=folder, check=True, capture_output=True)
        server = (ROOT / "docs/nginx.conf").read_text().replace("/etc/ssl/prival", str(folder))
        server = server.replace("listen 443", f"listen 127.0.0.1:{port}").replace(":8000", f":{site.port}")
        server = server.replace("listen 80;", f"listen 127.0.0.1:{plain_port};")
        with nginx(folder, server):
            yield site


def test_djangos_deployment_check_is_clean(site):
    assert "no issues (0 silenced)" in site.manage("check", "--deploy", "--fail-level", "WARNING")


def test_pages_come_with_secure_cookies_and_hsts(site):
    with site.request("/accounts/login/") as response:
        assert response.status == 200
        assert "Secure" in response.headers["Set-Cookie"]
        assert "max-age=31536000" in response.headers["Strict-Transport-Security"]


def test_a_stream_passes_through_unbuffered(site):
    with listen(site, "first") as stream:
        origin = {"Origin": f"https://127.0.0.1:{site.front_port}"}
        assert site.request("/c/camp/journal/post/", "text=hi", "gm", origin).status == 302
        assert "journal" in next_event(stream)["data"]


def test_plain_http_leads_to_the_same_page_over_https(site):
    connection = http.client.HTTPConnection("127.0.0.1", site.plain_port, timeout=PATIENCE)
    connection.request("GET", "/c/camp/?a=1", headers={"Host": "prival.example.org"})
    with connection.getresponse() as response:
        assert (response.status, response.headers["Location"]) == (
            301,
            "https://prival.example.org/c/camp/?a=1",
        )
