"""The GM's placing, showing and clearing of hazards."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from inventory.models.catalogue import Spec
from rules.grid import Cell
from rules.scenes.areas import area_of, packed
from scenes.hazards import meeting
from scenes.hazards.kinds import kinds_in, name_of
from scenes.models import Hazard
from scenes.preparing.limits import MOST_MARKS
from scenes.preparing.steps import cell_in, new_in, prepared, row_in
from scenes.selectors import kept_scene


@action("scenes.write_hazard", gm_only=True)
def write_hazard(
    act: Act,
    *,
    scene_id: str,
    spec: Spec,
    cells: list[Cell] | None = None,
    hazard_id: str = "",
    name: str = "",
    revealed: bool = False,
) -> str:
    """A new one needs `cells`. The spec's "type" names a kind in `scenes.hazards.kinds`."""
    scene = prepared(act, scene_id, _("A hazard is changed") if hazard_id else _("A hazard is placed"))
    if spec.get("type") not in kinds_in(act.campaign.system):
        raise Refusal(_("This game has no such hazard."))
    hazard = (
        row_in(scene, Hazard, hazard_id) if hazard_id else new_in(scene, Hazard, MOST_MARKS, _("Hazards"))
    )
    if cells:
        hazard.cells = packed(area_of(cell_in(scene, x, y) for x, y in cells))
    if not (hazard.cells and scene.width):
        raise Refusal(_("Mark the cells that it covers, on a scene with a grid."))
    hazard.spec, hazard.name, hazard.revealed = spec, name, revealed
    hazard.save()
    return hazard.pk


@action("scenes.show_hazard", gm_only=True)
def show_hazard(act: Act, *, scene_id: str, hazard_id: str, revealed: bool) -> None:
    hazard = row_in(kept_scene(act.viewer, scene_id), Hazard, hazard_id)
    if hazard.revealed == revealed:
        raise Refusal(_("The players already know of it.") if revealed else _("It is already hidden."))
    hazard.revealed = revealed
    hazard.save()
    text = _("Danger comes to light: %(what)s") if revealed else _("Hidden again: %(what)s")
    act.say(phrase(text, what=name_of(hazard)), GM | meeting.knowing(act, hazard))


@action("scenes.remove_hazard", gm_only=True)
def remove_hazard(act: Act, *, scene_id: str, hazard_id: str) -> None:
    hazard = row_in(kept_scene(act.viewer, scene_id), Hazard, hazard_id)
    text = phrase(_("The danger is gone: %(what)s"), what=name_of(hazard))
    act.say(text, GM | meeting.knowing(act, hazard))
    hazard.delete()
