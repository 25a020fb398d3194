"""Django's account forms in fewer words, and the form that starts a campaign."""

from typing import Any

from django import forms
from django.contrib.auth import forms as auth
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _

from campaigns.game import GAMES
from campaigns.models import User
from campaigns.models.accounts import NAME_TAKEN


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


class NewCampaignForm(CampaignNameForm):
    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        games = [
            (
                game.system,
                format_html(
                    '<span><b>{}</b><br><span class="muted">{}</span></span>', game.title, game.blurb
                ),
            )
            for game in GAMES
        ]
        self.fields["system"] = forms.ChoiceField(
            label=_("Game"), choices=games, initial=games[0][0], widget=forms.RadioSelect
        )


class TokenForm(forms.Form):
    name = forms.CharField(
        label=_("What it is for"),
        max_length=60,
        widget=forms.TextInput({"placeholder": _("Dice bot"), "autocomplete": "off"}),
    )
