import struct
import zlib
from io import BytesIO
from pathlib import Path
from unittest.mock import patch
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import ValidationError
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from campaigns.files.uploads import PictureField, send_upload
from campaigns.models import Upload
from world.map import tiling


def file_of(size=(40, 20), kind="PNG", mode="RGB", **options):
    buffer = BytesIO()
    Image.new(mode, size).save(buffer, kind, **options)
    return SimpleUploadedFile("../plan.png", buffer.getvalue())


def test_a_photograph_is_turned_upright_scaled_down_and_loses_its_metadata():
    exif = Image.Exif()
    exif[0x0112], exif[0x010E] = 6, "my home address"
    picture = PictureField(longest=100).clean(file_of((400, 200), "JPEG", exif=exif))
    assert Image.open(BytesIO(picture.content)).size == (picture.width, picture.height) == (50, 100)
    assert b"home" not in picture.content


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (lambda: SimpleUploadedFile("a.png", b"<svg/>"), "not a PNG"),
        (lambda: file_of(kind="BMP"), "not a PNG"),
        (lambda: SimpleUploadedFile("a.png", file_of((900, 900)).read()[:200]), "damaged"),
        (lambda: file_of((1001, 1000), mode="1"), "more than 1 megapixels"),
        (lambda: SimpleUploadedFile("a.png", bytes(15 * 2**20 + 1)), "larger than 15 MB"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    with pytest.raises(ValidationError, match=cause):
        PictureField(megapixels=1).clean(file())


def test_the_same_picture_is_stored_once_and_sent_once(rf):
    first, second = (PictureField().clean(file_of()).store() for _ in range(2))
    assert first == second
    sent = send_upload(rf.get("/"), Upload(**first))
    with default_storage.open(first["file"]) as file:
        assert sent.content == file.read()
    assert (
        send_upload(rf.get("/", headers={"If-None-Match": sent["ETag"]}), Upload(**first)).status_code == 304
    )


def as_file(image, kind="PNG", **options):
    buffer = BytesIO()
    image.save(buffer, kind, **options)
    return SimpleUploadedFile("a.png", buffer.getvalue())


@pytest.fixture(params=["attachment", "map"])
def taken(request, tmp_path):
    """A picture as it is stored, by either way in."""

    def take(file):
        if request.param == "attachment":
            return Image.open(BytesIO(PictureField().clean(file).content)).convert("RGBA")
        (tmp_path / "source").write_bytes(file.read())
        tiling._cut(tmp_path / "source", status := {})
        with ZipFile(tmp_path / tiling.TILES) as tiles:
            return Image.open(BytesIO(tiles.read("0/0/0.webp"))).convert("RGBA").crop((0, 0, *status["size"]))

    return take


def test_sixteen_bit_grey_keeps_its_shade_and_its_transparency(taken):
    image = Image.new("I;16", (64, 32), 0x4000)
    image.paste(Image.new("I;16", (32, 32), 0x4001), (32, 0))
    assert taken(as_file(image)).getpixel((8, 8)) == pytest.approx((64, 64, 64, 255), abs=3)
    stored = taken(as_file(image, transparency=0x4001))
    assert (stored.getpixel((8, 8))[3], stored.getpixel((56, 8))[3]) == (255, 0)


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_mistyped_exif_tag_does_not_stop_a_photograph_turning_upright(taken, orientation):
    image = Image.new("RGB", (64, 32), "white")
    image.paste("black", (0, 0, 16, 16))
    turn = struct.pack("<HHIHH", 0x0112, 3, 1, orientation, 0)
    resolution_as_text = struct.pack("<HHI4s", 0x011A, 2, 3, b"72")
    exif = b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + turn + resolution_as_text + bytes(4)
    stored = taken(as_file(image, "JPEG", exif=exif))
    assert stored.size == ((64, 32) if orientation < 5 else (32, 64))
    black_corner = [(4, 4), (-4, 4), (-4, -4), (4, -4)][(orientation - 1) % 4]
    assert stored.getpixel(black_corner)[0] < 30


def test_unreadable_exif_and_long_xmp_are_passed_over(taken):
    notes = PngInfo()
    notes.add_itxt("XML:com.adobe.xmp", "<a/>" * 2**19, zip=True)
    assert taken(file_of(pnginfo=notes)).size == (40, 20)
    assert taken(file_of(exif=b"Exif\0\0not a table of tags")).size == (40, 20)


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize("size", [(8160, 6120), (12000, 9000)])
def test_a_phones_photograph_of_50_or_108_megapixels_is_taken(size):
    picture = PictureField().clean(file_of(size, "JPEG", "L"))
    assert (picture.width, picture.height) == (2560, 1920)


@pytest.mark.parametrize("size", [(1, 40_000_000), (40_000_000, 1), (20, 2_000_000)])
def test_a_thread_of_a_picture_is_refused_by_its_shape_before_it_is_decoded(size):
    png = bytearray(file_of().read())
    png[16:24] = struct.pack(">II", *size)
    png[29:33] = struct.pack(">I", zlib.crc32(png[12:29]))
    with pytest.raises(ValidationError, match=r"over 1,?000 times the other"):
        PictureField().clean(SimpleUploadedFile("a.png", bytes(png)))


def test_the_tilers_status_is_read_though_windows_refuses_while_it_is_replaced(tmp_path):
    tiling.write_status(tmp_path, {"percent": 40})
    with patch.object(Path, "read_text", side_effect=[PermissionError, PermissionError, '{"percent": 41}']):
        assert tiling.read_status(tmp_path)[0] == {"percent": 41}
