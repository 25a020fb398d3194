"""Taking a file in a form, and holding it between its preview and the confirmation."""

import secrets
from typing import Any

from django import forms
from django.conf import settings
from django.core.cache.backends.filebased import FileBasedCache
from django.http import HttpRequest
from django.utils.text import slugify
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from inventory.spreadsheets import limits
from inventory.spreadsheets.cells import Unreadable

HOLD_SECONDS = 3 * 3600


def _shelf() -> FileBasedCache:
    return FileBasedCache(str(settings.DATA_DIR / "imports"), {"TIMEOUT": HOLD_SECONDS, "MAX_ENTRIES": 60})


class UploadForm(forms.Form):
    """Takes a new file, or the ticket of one that is held. Cleans to `data` and `ticket`."""

    file = forms.FileField(
        label=_("A CSV or XLSX file"),
        required=False,
        allow_empty_file=True,
        widget=forms.FileInput({"accept": ".csv,.tsv,.txt,.xlsx"}),
    )

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(*((request.POST, request.FILES) if request.method == "POST" else ()))
        self.user_id = request.user.pk

    def _key(self, ticket: str) -> str:
        return f"{self.user_id}:{slugify(ticket)[:40]}"

    def clean(self) -> dict[str, Any]:
        ticket = self.data.get("ticket", "")
        if file := self.cleaned_data.get("file"):
            try:
                limits.check_bytes(file.size)
            except Unreadable as error:
                raise forms.ValidationError({"file": str(error)}) from None
            return {"data": file.read(), "ticket": ""}
        if (data := _shelf().get(self._key(ticket))) is None:
            expired = gettext("The preview has expired. Choose the file again.")
            raise forms.ValidationError({"file": expired if ticket else gettext("Choose a file.")})
        return {"data": data, "ticket": ticket}

    def hold(self) -> str:
        """The ticket under which the same person can send this file again."""
        ticket = self.cleaned_data["ticket"] or secrets.token_hex(16)
        _shelf().set(self._key(ticket), self.cleaned_data["data"])
        return ticket
