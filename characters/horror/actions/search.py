"""Searching the fallen. Horror rolls no finds: a body has what it carried, and whatever the GM adds."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.actions.loot import contents, leave, strip, tell_edit
from characters.horror.figure import HorrorFigure
from characters.horror.loot import bodies
from characters.horror.selectors import horror_figure
from inventory.loot import new_loot
from inventory.models import Loot


def ransack(act: Act, figure: HorrorFigure) -> Loot:
    loot = new_loot(act, phrase(_("Body: %(who)s"), who=figure), body=figure.pk)
    strip(figure, loot)
    return loot


@action("horror.search_body", gm_only=True)
def search_body(act: Act, *, character_id: str) -> None:
    figure = horror_figure(act.viewer, character_id)
    if not (figure.character.is_npc and figure.is_down):
        raise Refusal(_("Only a fallen NPC can be searched."))
    if figure.character not in bodies(act.viewer):
        raise Refusal(_("This body has already been searched."))
    loot = ransack(act, figure)
    tell_edit(act, loot, contents(loot))


@action("horror.leave_bodies", gm_only=True)
def leave_bodies(act: Act) -> None:
    leave(act, bodies(act.viewer))
