"""A picture comes in as a file, or cropped by the script, and stays through the form's other errors."""

from base64 import b64encode
from io import BytesIO

import pytest
from django import forms
from django.core.files.uploadedfile import SimpleUploadedFile
from PIL import ExifTags, Image

from campaigns.files.uploads import read_file
from campaigns.pictures.fields import PictureNameField
from tests.pictures import picture
from tests.walking import Page


class Form(forms.Form):
    name = forms.CharField()
    face = PictureNameField(square=True)
    view = PictureNameField()


def photo(size, **options):
    """Red in its left half, and blue in its right."""
    image = Image.new("RGB", size, "blue")
    image.paste("red", (0, 0, size[0] // 2, size[1]))
    image.save(file := BytesIO(), "JPEG", **options)
    return SimpleUploadedFile("photo.jpg", file.getvalue())


def cleaned(data=None, files=None, **initial):
    form = Form({"name": "Ash", **(data or {})}, files, initial=initial)
    assert form.is_valid(), form.errors
    return form.cleaned_data


def opened(name):
    return Image.open(BytesIO(read_file(name)))


def test_with_no_script_a_portrait_is_stood_upright_and_squared_and_a_picture_keeps_its_shape():
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6  # a quarter turn clockwise, which puts the left half on top
    names = cleaned(files={"face": photo((2000, 1000), exif=exif), "view": photo((2000, 1000))})
    face = opened(names["face"])
    assert (face.size, opened(names["view"]).size) == ((768, 768), (1600, 800))
    # The square is rows 250 to 1250 of 2000, so the halves meet three quarters of the way down.
    assert face.getpixel((700, 560))[0] > 200 > face.getpixel((60, 590))[0]


def test_a_cropped_picture_outlasts_an_error_in_another_field():
    held = f"data:image/jpeg;base64,{b64encode(photo((300, 300)).read()).decode()}"
    refused = Form({"face-held": held})
    assert list(refused.errors) == ["name"]
    assert opened(cleaned(Page(refused.render()).data)["face"]).size == (300, 300)


def test_a_picture_stays_until_it_is_removed():
    old = picture("red")
    assert cleaned(face=old)["face"] == old
    assert cleaned({"face-remove": "on"}, face=old)["face"] == ""


@pytest.mark.parametrize(
    ("held", "cause"),
    [
        (f"{'0' * 64}.webp", "lost on the way"),
        ("data:image/png;base64,A", "lost on the way"),
        ("data:image/png;base64,AAAA", "not a PNG"),
        ("data:,", "empty"),
    ],
)
def test_what_is_no_picture_is_refused_with_the_cause(held, cause):
    assert cause in Form({"name": "Ash", "face-held": held}).errors["face"][0]
