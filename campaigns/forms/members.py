"""Giving roles, by invitation or directly, and taking them away."""

from datetime import timedelta
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaigns.models import Role
from campaigns.models.invitations import MANAGES
from campaigns.viewer import Viewer

WHAT_A_ROLE_MAY_DO = {
    Role.PLAYER.value: _("A player creates characters and plays them."),
    Role.SPECTATOR.value: _("A spectator watches and changes nothing."),
    Role.CO_GM.value: _("A co-GM runs the game with the GM and sees its secrets."),
}


class RoleForm(forms.Form):
    def __init__(self, viewer: Viewer, data: Any = None, role: str = Role.PLAYER) -> None:
        # Both forms can be on one page, and a label picks the first field with its id.
        super().__init__(data, auto_id=f"{type(self).__name__}-%s")
        roles = MANAGES[viewer.role]
        self.fields["role"] = forms.ChoiceField(
            label=_("Role"),
            choices=[(role.value, role.label) for role in roles],
            initial=role,
            widget=forms.RadioSelect,
            help_text=" ".join(str(WHAT_A_ROLE_MAY_DO[role]) for role in roles),
        )
        self.order_fields(["role"])


class InvitationForm(RoleForm):
    lifetime = forms.TypedChoiceField(
        label=_("The link works for"),
        choices=[(1, _("An hour")), (24, _("A day")), (7 * 24, _("A week")), (30 * 24, _("30 days"))],
        coerce=lambda hours: timedelta(hours=int(hours)),
        initial=7 * 24,
    )


class RemovalForm(forms.Form):
    revoke_invitations = forms.BooleanField(
        label=_("Revoke the open invitations too"),
        help_text=_("Otherwise they can come back through a link that they have kept."),
        initial=True,
        required=False,
    )
