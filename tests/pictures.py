"""Plain pictures for tests."""

from io import BytesIO

from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import Image

from campaigns.pictures.stored import store


def picture(colour):
    """The name of a stored one."""
    return store(Image.new("RGB", (400, 400), colour))


def png(colour):
    Image.new("RGB", (400, 400), colour).save(file := BytesIO(), "PNG")
    return SimpleUploadedFile("face.png", file.getvalue())
