"""Django's account forms in fewer words, and the form that starts a campaign."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.game import GAMES
from campaigns.models import User
from campaigns.models.accounts import NAME_TAKEN
from campaigns.openings import OPENINGS


def _reword(password: forms.Field, repeat: forms.Field) -> None:
    password.help_text = _("At least 8 characters, and not a common one.")
    repeat.label, repeat.help_text = _("The password again"), ""


class LoginForm(auth.AuthenticationForm):
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": _("Wrong username or password. Check the keyboard layout."),
    }


class SignUpForm(auth.BaseUserCreationForm):
    class Meta:
        model = User
        fields = ("username",)
        field_classes = {"username": auth.UsernameField}
        help_texts = {"username": _("Letters of any alphabet and digits, without spaces.")}
        error_messages = {
            "username": {
                "unique": NAME_TAKEN,
                "invalid": _("Use only letters, digits and . _ - + @, without spaces."),
            }
        }

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        _reword(self.fields["password1"], self.fields["password2"])
        for name in ("password1", "password2"):
            self.fields[name].widget.render_value = True  # a taken name should not cost the password too


class NewPasswordForm(auth.SetPasswordForm):
    def __init__(self, user: User, data: Any = None) -> None:
        super().__init__(user, data)
        _reword(self.fields["new_password1"], self.fields["new_password2"])


class ChangePasswordForm(NewPasswordForm, auth.PasswordChangeForm):
    pass


class ProfileForm(forms.Form):
    name = forms.CharField(
        label=_("Display name"),
        help_text=_("Others see it in the journal. Leave it empty to go by your username."),
        max_length=40,
        required=False,
    )


class CampaignNameForm(forms.Form):
    name = forms.CharField(
        label=_("Title"), max_length=80, widget=forms.TextInput({"autofocus": True, "autocomplete": "off"})
    )


def _offer(title: object, blurb: object, kind: str = "") -> str:
    return format_html(
        '<span class="{}"><b>{}</b><br><span class="muted">{}</span></span>', kind, title, blurb
    )


class NewCampaignForm(CampaignNameForm):
    """One tap chooses a game, alone or with an adventure: `zone`, or `zone:key`."""

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self._titles: dict[str, object] = {}
        choices = []
        for game in GAMES:
            choices.append((game.system, _offer(game.title, game.blurb)))
            for each in OPENINGS.last.offered(game.system):
                title = _("%(game)s with a ready adventure: %(name)s") % {
                    "game": game.title,
                    "name": each.name,
                }
                choices.append((f"{game.system}:{each.key}", _offer(title, each.blurb, "opening")))
                self._titles[choices[-1][0]] = each.name
        self.fields["system"] = forms.ChoiceField(
            label=_("Game"), choices=choices, initial=choices[0][0], widget=forms.RadioSelect
        )
        self.fields["name"].help_text = _("With a ready adventure, you may leave it empty.")
        self.fields["name"].required = self.data.get("system") not in self._titles

    def clean(self) -> dict[str, Any]:
        """A campaign without a title takes its adventure's."""
        chosen = self.cleaned_data.get("system", "")
        system, _colon, opening = chosen.partition(":")
        name = self.cleaned_data.get("name") or str(self._titles.get(chosen, ""))
        return {"name": name, "system": system, "opening": opening}


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What it is for"),
        max_length=60,
        widget=forms.TextInput({"placeholder": _("Dice bot"), "autocomplete": "off"}),
    )
