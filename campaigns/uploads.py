"""Taking a picture in, and sending it out again.

A form's `PictureField` cleans to a `Picture`. The view passes `picture.store()` to an action, which
calls `keep_upload`. A view that has authorised its viewer answers with `send_upload`.
"""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from io import BytesIO
from pathlib import PurePosixPath
from typing import IO, Any, TypedDict

from django import forms
from django.core.files.base import ContentFile
from django.core.files.storage import default_storage
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.cache import get_conditional_response
from django.utils.translation import gettext_lazy as _
from PIL import Image, ImageOps

from campaigns.engine import Act
from campaigns.models import Upload
from campaigns.words import phrase

FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
MOST_MEGABYTES = 15


class Stored(TypedDict):
    file: str
    width: int
    height: int


@dataclass(frozen=True)
class Picture:
    content: bytes
    width: int
    height: int

    def store(self) -> Stored:
        name = f"{hashlib.sha256(self.content).hexdigest()}.webp"
        if not default_storage.exists(name):
            name = default_storage.save(name, ContentFile(self.content))
        return {"file": name, "width": self.width, "height": self.height}


def encoded(image: Image.Image) -> Picture:
    """Only the pixels are written: a photograph's place and date stay behind."""
    buffer = BytesIO()
    image.save(buffer, "WEBP", quality=85, method=2)
    return Picture(buffer.getvalue(), *image.size)


class PictureField(forms.FileField):
    """A picture of up to `megapixels`, scaled down to `longest` pixels a side."""

    def __init__(self, *, longest: int = 2560, megapixels: int = 40, **options: Any) -> None:
        self.longest, self.megapixels = longest, megapixels
        limits = phrase(
            _("PNG, JPEG, WebP or GIF, up to %(size)s MB and %(pixels)s megapixels."),
            size=MOST_MEGABYTES,
            pixels=megapixels,
        )
        widget = forms.FileInput({"accept": ",".join(f"image/{name.lower()}" for name in FORMATS)})
        super().__init__(**{"help_text": limits, "widget": widget, **options})

    def clean(self, data: Any, initial: Any = None) -> Picture | None:
        file = super().clean(data)
        if not file:
            return None
        if file.size > MOST_MEGABYTES * 2**20:
            raise forms.ValidationError(_("The file is larger than %(size)s MB.") % {"size": MOST_MEGABYTES})
        try:
            return encoded(self._decoded(file))
        except Image.DecompressionBombError:
            raise self._too_many_pixels() from None
        except (OSError, ValueError, SyntaxError):  # Pillow's decoders raise all three
            raise forms.ValidationError(
                _("This is not a PNG, JPEG, WebP or GIF picture, or the file is damaged.")
            ) from None

    def _decoded(self, file: IO[bytes]) -> Image.Image:
        image = Image.open(file, formats=FORMATS)
        if image.width * image.height > self.megapixels * 10**6:
            raise self._too_many_pixels()
        image.draft("RGB", (self.longest, self.longest))
        mode = "RGBA" if image.has_transparency_data else "RGB"
        scaled = image if image.mode == mode else image.convert(mode)
        scaled.thumbnail((self.longest, self.longest))
        ImageOps.exif_transpose(scaled, in_place=True)
        return scaled

    def _too_many_pixels(self) -> forms.ValidationError:
        text = _("The picture has more than %(pixels)s megapixels. Scale it down first.")
        return forms.ValidationError(text % {"pixels": self.megapixels})


def keep_upload(act: Act, stored: Stored) -> Upload:
    return Upload.objects.create(campaign=act.campaign, **stored)


def read_upload(upload: Upload) -> bytes:
    try:
        with default_storage.open(upload.file) as file:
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
