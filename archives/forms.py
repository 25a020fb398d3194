from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from campaigns.files import parts
from campaigns.words import phrase


class ArchiveForm(forms.Form):
    file = forms.FileField(
        label=_("File"),
        help_text=phrase(
            _("A zip made by Prival, up to %(size)s MB."), size=settings.MAX_REQUEST_BYTES // 2**20
        ),
        widget=forms.FileInput({"accept": ".zip"}),
    )


class CampaignForm(forms.Form):
    file = parts.LargeFileField(
        label=_("File"),
        help_text=phrase(_("A zip made by Prival, up to %(size)s MB."), size=parts.MOST_MEGABYTES),
        megabytes=parts.MOST_MEGABYTES,
        accept=".zip",
    )
