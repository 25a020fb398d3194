"""Choosing the files to import."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.files.parts import LargeFileField
from campaigns.words import phrase
from world.folders.forms import FolderField
from world.vaults import files, planning


class _SeveralInput(forms.FileInput):
    allow_multiple_selected = True

    def value_from_datadict(self, data: Any, files: Any, name: str) -> Any:
        return (files.getlist(name) if files else None) or data.getlist(name)


class _SeveralFiles(LargeFileField):
    widget = _SeveralInput

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean = super().clean
        return [clean(each) for each in data or [None]]


class VaultForm(forms.Form):
    sent = _SeveralFiles(
        label=_("A zipped vault, or Markdown files with their pictures"),
        megabytes=files.MOST_MEGABYTES,
        allow_empty_file=True,
        help_text=phrase(
            _("Up to %(notes)s notes and %(pictures)s pictures in a zip of %(size)s MB, or 100 loose files."),
            size=files.MOST_MEGABYTES,
            notes=planning.MOST_NOTES,
            pictures=planning.MOST_PICTURES,
        ),
    )
    folder = FolderField(
        label=_("Into the folder"), help_text=_("If it is empty, a vault gets a folder of its own name.")
    )

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields["sent"].widget.attrs["hx-preserve"] = True  # the chosen files outlast a refusal
