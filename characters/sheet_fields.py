"""The fields of a sheet that are edited in place, one at a time."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.words import Text
from characters.models import Detail

Value = str | int | None


@dataclass(frozen=True)
class SheetField:
    label: Text
    read: Callable[[Any], Value]  # both take the game's own Figure
    write: Callable[[Any, Any], None]
    limits: tuple[int, int] | None = None  # a number has them
    length: int = 120
    required: bool = False
    secret: bool = False  # the GM's alone
    after_edit: Callable[[Act, Any, Any], None] | None = None  # takes the figure and the old value

    @property
    def is_prose(self) -> bool:
        return self.length > 120


def fingerprint(value: Value) -> str:
    """Travels with an open editor, to notice that someone else has saved the field meanwhile."""
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def detail(key: str, label: Text, **options: Any) -> SheetField:
    def read(figure: Any) -> Value:
        text = figure.details.get(key, "")
        return (int(text) if text else None) if "limits" in options else text

    def write(figure: Any, value: Value) -> None:
        text = "" if value is None else str(value)
        row = Detail.objects.filter(character=figure.character, key=key).first()
        row = row or Detail(character=figure.character, key=key)
        row.text = text
        row.save()

    return SheetField(label, read, write, **options)


def prose(key: str, label: Text, **options: Any) -> SheetField:
    return detail(key, label, length=20_000, **options)


def column(row: str, name: str, label: Text, **options: Any) -> SheetField:
    """A column of one of the figure's rows."""

    def write(figure: Any, value: Value) -> None:
        setattr(getattr(figure, row), name, value)
        getattr(figure, row).save()

    return SheetField(
        label, lambda figure: getattr(getattr(figure, row), name), write, required=True, **options
    )


def _rename(figure: Any, name: str) -> None:
    figure.character.name, figure.character.name_en = name, ""
    figure.character.save()


COMMON = {
    "name": SheetField(_("Name"), lambda figure: figure.character.name, _rename, length=80, required=True),
    "biography": prose("biography", _("Biography")),
    "gm_notes": prose("gm_notes", _("GM's notes"), secret=True),
}
