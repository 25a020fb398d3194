"""Taking a picture in, and sending it out again.

A form's `PictureField` cleans to a `Picture`. The view passes `picture.store()` to an action, which
calls `keep_upload`. A view that has authorised its viewer answers with `send_upload`.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath
from typing import Any, TypedDict

from django import forms
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext_lazy as _
from PIL import Image

from campaigns.engine import Act
from campaigns.files import pixels
from campaigns.models import Upload
from campaigns.words import Text, phrase

MOST_MEGABYTES = 15
MOST_STRETCH = 1000  # every row costs memory, however narrow it is


class Stored(TypedDict):
    file: str
    width: int
    height: int


@dataclass(frozen=True)
class Picture:
    content: bytes
    width: int
    height: int

    def as_stored(self) -> Stored:
        name = f"{hashlib.sha256(self.content).hexdigest()}.webp"
        return {"file": name, "width": self.width, "height": self.height}

    def store(self) -> Stored:
        stored = self.as_stored()
        if not default_storage.exists(stored["file"]):
            stored["file"] = default_storage.save(stored["file"], ContentFile(self.content))
        return stored


def encoded(image: Image.Image) -> Picture:
    """Only the pixels are written: a photograph's place and date stay behind."""
    buffer = BytesIO()
    image.save(buffer, "WEBP", quality=85, method=2)
    return Picture(buffer.getvalue(), *image.size)


class PictureField(forms.FileField):
    """A picture of up to `megapixels`, scaled down to `longest` pixels a side."""

    def __init__(self, *, longest: int = 2560, megapixels: int = 65, **options: Any) -> None:
        self.longest, self.megapixels = longest, megapixels
        limits = phrase(
            _("PNG, JPEG, WebP or GIF, up to %(size)s MB and %(pixels)s megapixels."),
            size=MOST_MEGABYTES,
            pixels=megapixels,
        )
        widget = forms.FileInput({"accept": ",".join(f"image/{name.lower()}" for name in pixels.FORMATS)})
        super().__init__(**{"help_text": limits, "widget": widget, **options})

    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        file = super().clean(data)
        return encoded(self.decoded(file)) if file else None

    def decoded(self, file: Any) -> Image.Image:
        if file.size > MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(_("The file is larger than %(size)s MB.") % {"size": MOST_MEGABYTES})
        try:
            return pixels.load(file, megapixels=self.megapixels, stretch=MOST_STRETCH, longest=self.longest)
        except pixels.Unusable as fault:
            raise forms.ValidationError(str(refusals(self.megapixels, MOST_STRETCH)[str(fault)])) from None


def refusals(megapixels: int, stretch: int) -> dict[str, Text]:
    """The words for each fault of `pixels.Unusable`."""
    return {
        "format": _("This is not a PNG, JPEG, WebP or GIF picture, or the file is damaged."),
        "pixels": phrase(
            _("The picture has more than %(pixels)s megapixels. Scale it down first."), pixels=megapixels
        ),
        "shape": phrase(
            _("One side of the picture is over %(times)s times the other. Crop it first."), times=stretch
        ),
    }


def keep_upload(act: Act, stored: Stored) -> Upload:
    return Upload.objects.create(campaign=act.campaign, **stored)


def read_upload(upload: Upload) -> bytes:
    return read_file(upload.file)


def read_file(name: str) -> bytes:
    try:
        with default_storage.open(name) as file:
            return file.read()
    except FileNotFoundError:
        raise Http404 from None


def send_picture(request: HttpRequest, version: str, content: Callable[[], bytes]) -> HttpResponse:
    """The browser keeps its copy, but asks each time, so that access can be taken back."""
    tag = f'"{version}"'
    response = get_conditional_response(request, tag) or HttpResponse(content(), content_type="image/webp")
    response["ETag"], response["Cache-Control"] = tag, "private, no-cache"
    return response


def send_upload(request: HttpRequest, upload: Upload) -> HttpResponse:
    return send_picture(request, PurePosixPath(upload.file).stem, lambda: read_upload(upload))


def kept_if_current(request: HttpRequest, version: str, response: HttpResponse) -> HttpResponse:
    """For ever, if `?v=` names this version. A page that is a step behind gets it too, but not to keep."""
    if request.GET.get("v") == version:
        response["Cache-Control"] = "private, max-age=31536000, immutable"
    return response
