"""Putting new NPCs into a scene."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.memory import rows_of
from characters.models import Status
from combat.game import game_of
from scenes.models import Side, Token
from scenes.play.placing import set_down
from scenes.preparing.actions import give_letters
from scenes.preparing.limits import MOST_TOKENS
from scenes.preparing.steps import cell_in, prepared, require_room
from scenes.sight.loading import opening_of


@action("combat.place_foes", gm_only=True)
def place_foes(
    act: Act,
    *,
    scene_id: str,
    creatures: list[dict[str, Any]],
    x: int = 0,
    y: int = 0,
    hidden: bool = False,
    side: int = Side.FOES,
) -> list[str]:
    """One for each spec of a bestiary row, on this cell and round it. They wait until the scene opens."""
    scene = prepared(act, scene_id, _("Foes are placed"))
    cell = cell_in(scene, x, y)
    if not creatures:
        raise Refusal(_("Say how many of whom to place."))
    require_room(len(rows_of(Token, scene_id=scene.pk)) + len(creatures), MOST_TOKENS, _("Characters"))
    is_open = opening_of(scene)
    foes = [game_of(act.viewer).spawn(act, creature, hidden=True).character for creature in creatures]
    for foe in foes:
        foe.hidden, foe.status = hidden, Status.ACTIVE if is_open else Status.PREPARED
    give_letters(act, foes)
    set_down(act, scene, foes, cell, Side(side).value)
    return [foe.pk for foe in foes]
