from io import BytesIO

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import ValidationError
from PIL import Image

from campaigns.models import Upload
from campaigns.uploads import PictureField, send_upload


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
