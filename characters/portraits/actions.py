"""Giving a character a portrait."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.portraits.faces import PORTRAITS
from characters.selectors import kept_figure

SET_PORTRAIT = "characters.set_portrait"


def needs_no_approval(act: Act, arguments: dict[str, Any]) -> bool:
    return act.entry.kind == SET_PORTRAIT


@action(SET_PORTRAIT)
def set_portrait(act: Act, *, character_id: str, picture: str) -> None:
    character = kept_figure(act.viewer, character_id).character
    if character_id in PORTRAITS.last(act.campaign.pk):
        raise Refusal(_("This portrait comes from the person's page. The GM changes it there."))
    if picture == character.picture:
        raise Refusal(_("Choose a picture."), "picture")
    character.picture = picture
    character.save()
    told = _("%(who)s: a new portrait") if picture else _("%(who)s: the portrait is taken away")
    act.say(phrase(told, who=character), character.keepers)
    if character.witnesses != character.keepers:
        act.show_changes()
