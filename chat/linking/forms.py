"""The bot's token and proxy, a webhook, and what each chat gets."""

import re
from functools import cache
from typing import Any
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from django import forms
from django.conf import settings
from django.utils.translation import gettext_lazy as _

from chat.models import DISCORD, Account, Channel

TOKEN = re.compile(r"[0-9]{1,20}:[\w-]{1,79}", re.ASCII)
_WEBHOOK = re.compile(
    r"https://(?:(?:canary|ptb)\.)?discord(?:app)?\.com/api/(?:v[0-9]{1,2}/)?webhooks/"
    r"(?P<number>[0-9]{1,20})/(?P<secret>[\w-]{1,100})/?(?:\?(?:wait=true|thread_id=(?P<thread>[1-8]?[0-9]{1,18})))?",
    re.ASCII,
)
_PROXIES = ("http", "https", "socks5", "socks5h")
_UNSAVED = {"autocomplete": "off"}


class TokenForm(forms.Form):
    token = forms.CharField(label=_("Bot token"), max_length=1000, widget=forms.PasswordInput(_UNSAVED))

    def clean_token(self) -> str:
        """BotFather's whole message will do."""
        if found := TOKEN.search(self.cleaned_data["token"]):
            return found[0]
        raise forms.ValidationError(_("A token looks like 123456:ABC-DEF1234. Copy it from BotFather."))


class ProxyForm(forms.Form):
    proxy = forms.CharField(label=_("Proxy"), max_length=300, widget=forms.TextInput(_UNSAVED))

    def clean_proxy(self) -> str:
        proxy = self.cleaned_data["proxy"]
        try:
            parts = urlsplit(proxy)
            if parts.scheme in _PROXIES and parts.hostname and parts.port and not re.search(r"\s", proxy):
                return proxy
        except ValueError:
            pass
        raise forms.ValidationError(
            _("Type it as socks5://host:1080 or http://name:password@host:3128. MTProto will not do.")
        )


class WebhookForm(forms.Form):
    webhook = forms.CharField(
        label=_("Webhook address"),
        help_text=_("In Discord: the channel's settings → Integrations → Webhooks → Copy Webhook URL."),
        max_length=300,
        widget=forms.TextInput({**_UNSAVED, "placeholder": "https://discord.com/api/webhooks/…"}),
    )
    title = forms.CharField(label=_("What to call it here"), max_length=60, required=False)

    def clean_webhook(self) -> dict[str, Any]:
        """Only the numbers and the token are kept, so nothing is ever sent to a typed host."""
        found = _WEBHOOK.fullmatch(self.cleaned_data["webhook"])
        if found is None:
            raise forms.ValidationError(
                _("That is not a Discord webhook. Its address begins with https://discord.com/api/webhooks/")
            )
        thread = int(found["thread"]) if found["thread"] else None
        return {"chat": DISCORD + found["number"], "secret": found["secret"], "thread": thread}


def _language() -> forms.ChoiceField:
    return forms.ChoiceField(label=_("Language"), choices=settings.LANGUAGES)


class ChannelForm(forms.ModelForm[Channel]):
    language = _language()

    class Meta:
        model = Channel
        fields = ("talk", "posts", "results", "bookkeeping", "language")


@cache
def _zones() -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in sorted(available_timezones())]


class AccountForm(forms.ModelForm[Account]):
    time_zone = forms.ChoiceField(label=_("Time zone"), choices=_zones)
    language = _language()

    class Meta:
        model = Account
        fields = (
            *("whispers", "showings", "turns", "requests", "parries", "sessions"),
            *("quiet_from", "quiet_until", "time_zone", "language"),
        )
        widgets = dict.fromkeys(("quiet_from", "quiet_until"), forms.TimeInput({"type": "time"}, "%H:%M"))
        help_texts = {"quiet_until": _("Messages wait until then. Your own commands are answered at once.")}

    def clean(self) -> None:
        start, end = map(self.cleaned_data.get, ("quiet_from", "quiet_until"))
        if not self.errors and (start is None) != (end is None):
            empty = "quiet_from" if start is None else "quiet_until"
            self.add_error(empty, _("Give both ends of the quiet hours, or neither."))
        elif start is not None and start == end:
            self.add_error("quiet_until", _("The quiet hours must end at another time than they begin."))
