"""Files too large for one request. The browser sends them in parts, which wait in the data folder.

A form takes one through a `LargeFileField`, on a page that loads `js/parts.js`. The script sends the parts
and puts a signed ticket in the file's place. An upload's state is on the disk, so any worker takes any part.
"""

import secrets
import shutil
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

from django import forms
from django.conf import settings
from django.core import signing
from django.core.files import File
from django.core.files.move import file_move_safe
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from campaigns.engine import Refusal
from campaigns.models import User
from campaigns.words import Text, phrase

MOST_MEGABYTES = 2_000
MOST_WAITING = 3  # files of one account
SPARE_BYTES = 100 * 2**20  # of the disk, for the database
KEPT_SECONDS = 24 * 3600
LOST = _("A part of the file was lost on the way. Send it again.")
_SIGNER_SALT = "parts"


def too_large(megabytes: int) -> Text:
    return phrase(_("The file is larger than %(size)s MB."), size=megabytes)


def incoming() -> Path:
    """Whatever lies here untouched for a day is swept."""
    return Path(settings.DATA_DIR) / "incoming"


def last_touched(path: Path) -> float:
    try:
        return max(each.stat().st_mtime for each in (path, *(path.iterdir() if path.is_dir() else ())))
    except FileNotFoundError:  # another worker is at it
        return time.time()


def sweep() -> None:
    for path in incoming().glob("*"):
        if time.time() - last_touched(path) > KEPT_SECONDS:
            with suppress(OSError):
                shutil.rmtree(path) if path.is_dir() else path.unlink()


def _begin(user: User, path: Path, total: int) -> None:
    incoming().mkdir(mode=0o700, parents=True, exist_ok=True)
    sweep()
    for old in sorted(incoming().glob(f"{user.pk}-*.parts"), key=last_touched, reverse=True)[
        MOST_WAITING - 1 :
    ]:
        old.unlink(missing_ok=True)
    if total + SPARE_BYTES > shutil.disk_usage(incoming()).free:
        raise Refusal(_("The server's disk has no room for this file."))
    path.touch()


def receive(user: User, *, key: str, part: File, offset: int, total: int) -> str:
    """Returns the file's ticket once it is whole. A part may come twice, as it does after a lost answer."""
    path = incoming() / f"{user.pk}-{key}-{total}.parts"
    if offset + part.size > total:
        raise Refusal(LOST)
    if offset == 0 and not path.exists():
        _begin(user, path, total)
    try:
        with path.open("r+b") as file:
            if offset > file.seek(0, 2):
                raise Refusal(LOST)
            file.seek(offset)
            file.writelines(part.chunks())
            is_whole = file.seek(0, 2) == total
    except FileNotFoundError:
        raise Refusal(LOST) from None
    return signing.dumps(path.name, salt=_SIGNER_SALT) if is_whole else ""


class Arrived(File):
    """A file that came in parts, not yet opened. Use it in a `with`, which removes it afterwards."""

    def __init__(self, path: Path) -> None:
        super().__init__(None, path.name)
        self.path, self.size = path, path.stat().st_size

    def __enter__(self) -> "Arrived":
        self.file = self.path.open("rb")
        return self

    def close(self) -> None:
        if self.file:
            self.file.close()
        self.path.unlink(missing_ok=True)


def move(file: File, target: Path) -> None:
    """Put what a `LargeFileField` gave somewhere else in `incoming`, as for a child process."""
    if isinstance(file, Arrived):
        if file.file:
            file.file.close()  # Windows moves no open file
        try:
            file_move_safe(str(file.path), str(target), allow_overwrite=True)
        except FileNotFoundError:  # the form was sent twice
            raise Refusal(LOST) from None
    else:
        with target.open("wb") as copy:
            copy.writelines(file.chunks())


def held_over(file: File) -> str:
    """Keep what a `LargeFileField` gave until its sender has answered a question. Returns a ticket for it."""
    incoming().mkdir(mode=0o700, parents=True, exist_ok=True)
    sweep()
    move(file, path := incoming() / f"{secrets.token_hex(8)}.held")
    return signing.dumps(path.name, salt=_SIGNER_SALT)


class _PartsInput(forms.FileInput):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return files.get(name) or data.get(name)


class LargeFileField(forms.FileField):
    """It takes a ticket, or a file that was small enough to come with the form."""

    widget: Any = _PartsInput

    def __init__(self, *, megabytes: int, accept: str = "", **options: Any) -> None:
        self.megabytes, self.accept = megabytes, accept
        super().__init__(**options)

    def get_bound_field(self, form: forms.BaseForm, field_name: str) -> forms.BoundField:
        self.widget.attrs |= {
            "accept": self.accept,
            "data-parts": reverse("parts"),
            "data-most": self.megabytes * 2**20,
            "data-too-large": str(too_large(self.megabytes)),
            "data-sending": _("Sending the file…"),
        }
        return super().get_bound_field(form, field_name)

    def to_python(self, data: Any) -> File | None:
        if data and isinstance(data, str):
            try:
                data = Arrived(incoming() / signing.loads(data, salt=_SIGNER_SALT))
            except (signing.BadSignature, FileNotFoundError):
                raise forms.ValidationError(LOST) from None
        file = super().to_python(data)
        if file and file.size > self.megabytes * 2**20:
            file.close()
            raise forms.ValidationError(str(too_large(self.megabytes)))
        return file


class PartForm(forms.Form):
    key = forms.RegexField(r"\A[0-9]{1,40}\Z")
    offset = forms.IntegerField(min_value=0)
    total = forms.IntegerField(
        max_value=MOST_MEGABYTES * 2**20, error_messages={"max_value": too_large(MOST_MEGABYTES)}
    )
    part = forms.FileField()
