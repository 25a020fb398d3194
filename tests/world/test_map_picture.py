import os
import time
from io import BytesIO

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.urls import reverse
from PIL import Image

from tests.helpers import undoes_whole
from world.map import pictures, tiling
from world.models import Atlas


@pytest.fixture(autouse=True)
def folders(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT, settings.LANGUAGE_CODE = tmp_path, tmp_path / "uploads", "en"


@pytest.fixture
def ask(gm, client_of):
    client = client_of(gm, htmx=True)

    def ask(name, data=None):
        address = reverse(name, args=[gm.campaign.slug])
        return client.get(address) if data is None else client.post(address, data)

    return ask


def png(size, mode="RGB"):
    """Red, with a blue right half."""
    image, buffer = Image.new(mode, size, "red"), BytesIO()
    image.paste("blue", (size[0] // 2, 0, *size))
    image.save(buffer, "PNG")
    return buffer.getvalue()


def send(ask, content):
    return ask("map-upload", {"file": SimpleUploadedFile("a", content)})


def upload(ask, content):
    send(ask, content)
    while not ask("map-upload").json()["ended"]:
        time.sleep(0.05)
    return ask("map-picture", {"choice": "uploaded"})


def test_a_picture_is_cut_into_tiles_for_members_only(gm, player, outsider, ask, client_of):
    with undoes_whole(gm):
        upload(ask, png((1200, 600)))
    atlas = Atlas.objects.get()
    assert atlas.height == 5000

    def tile(client, at):
        return client.get(reverse("map-tile", args=[gm.campaign.slug]), {"of": atlas.tiles_id, "at": at})

    whole = Image.open(BytesIO(tile(client_of(player), "0/0/0").content))  # 300 × 150, then nothing
    red, blue, beyond = (whole.getpixel((x, 50)) for x in (100, 200, 350))
    assert (red[0] > 240, blue[2] > 240, beyond[3]) == (True, True, 0)
    assert [tile(client_of(player), at).status_code for at in ("2/2/1", "2/3/0", "../x")] == [200, 404, 404]
    assert [tile(client, "0/0/0").status_code for client in (client_of(outsider), Client())] == [404, 302]


@pytest.mark.parametrize(
    ("make", "complaint"),
    [
        (lambda: b"<svg onload=alert(1)>", "not a PNG"),
        (lambda: png((900, 900))[:2000], "file is damaged"),
        (lambda: png((900, 100)), "over 8 times"),
        (lambda: png((13_000, 12_000), "1"), "more than 150 megapixels"),
    ],
)
def test_a_bad_picture_is_refused_with_the_cause(ask, make, complaint):
    assert complaint in upload(ask, make()).text
    assert not Atlas.objects.exists()


def test_a_cutter_that_has_fallen_silent_is_reported_and_frees_the_way(gm, ask, tmp_path):
    (folder := tmp_path / "incoming" / f"map-{gm.campaign.pk}").mkdir(parents=True)
    tiling.write_status(folder, {"percent": 40})
    assert "Another picture" in send(ask, b"x").text
    long_ago = time.time() - 2 * pictures.SILENCE_SECONDS
    os.utime(folder / tiling.STATUS, (long_ago, long_ago))
    assert "stopped" in ask("map-picture", {}).text
    assert send(ask, b"x").status_code == 200
