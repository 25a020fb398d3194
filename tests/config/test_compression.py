import gzip

import pytest


@pytest.fixture
def table(client, gm):
    client.force_login(gm.user)
    return lambda **headers: client.get(gm.campaign.get_absolute_url(), headers=headers)


def test_a_long_page_is_compressed_only_for_a_browser_that_asks(table):
    plain, packed = table(), table(accept_encoding="gzip, br")

    assert "Content-Encoding" not in plain
    assert packed["Content-Encoding"] == "gzip"
    assert len(gzip.decompress(packed.content)) == len(plain.content)
    assert int(packed["Content-Length"]) == len(packed.content) < len(plain.content) / 2
    assert "Accept-Encoding" in plain["Vary"] and "Accept-Encoding" in packed["Vary"]


def test_a_compressed_page_is_padded_at_random(table):
    names = {table(accept_encoding="gzip").content[10:110].partition(b"\0")[0] for _ in range(8)}

    assert len([name for name in names if set(name) == {ord("a")}]) > 1


def test_zlib_ng_does_the_packing_where_it_is_installed(table):
    quicker = pytest.importorskip("zlib_ng.gzip_ng")
    packed = table(accept_encoding="gzip").content
    deflated = packed[10:].partition(b"\0")[2]

    assert deflated == quicker.compress(gzip.decompress(packed), compresslevel=6)[10:]
