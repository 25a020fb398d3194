"""Calling a phantom up, and dispelling it."""

from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import listed, phrase
from characters.actions.naming import give_tags
from characters.figure import Figure
from characters.horror.actions.making import spawn
from characters.horror.selectors import horror_figure
from characters.selectors import figures_among
from combat.horror.phantoms.selectors import stage_reached
from rules.grid import Cell, distance
from rules.scenes.areas import cells_of
from scenes.models import Side, Token, Tried
from scenes.searching.selectors import has_tried
from scenes.sight.loading import is_phantom, stage_under
from scenes.sight.stage import Stage

USUAL_DISTANCE = 3  # cells


def _stage_of(act: Act, character_id: str) -> Stage:
    stage = stage_under(act.campaign.pk, character_id)
    if stage is None or not stage.scene.has_grid:
        raise Refusal(_("A phantom appears only to someone who is on a scene's grid."), "character_ids")
    return stage


def _settle_offer(act: Act, stage: Stage, character_id: str) -> None:
    what = stage_reached(horror_figure(act.viewer, character_id))
    if not has_tried(stage.scene.id, character_id, what):
        Tried.objects.create(scene_id=stage.scene.id, character_id=character_id, what=what)


def _in_sight_of(stage: Stage, character_id: str) -> Cell:
    own, taken = stage.pieces[character_id].cell, {piece.cell for piece in stage.pieces.values()}
    free = [cell for cell in cells_of(stage.sight_of(character_id) | stage.open_to_all) if cell not in taken]
    if not free:
        raise Refusal(_("The scene has no free cell left."))
    return min(free, key=lambda cell: (abs(distance(own, cell) - USUAL_DISTANCE), abs(cell[1] - own[1])))


@action("horror.conjure", gm_only=True)
def conjure(
    act: Act, *, character_ids: list[str], creature: dict[str, Any], cell: list[int] | None = None
) -> str:
    """With no `cell`, it stands a few steps from the first of them, in sight."""
    seers = figures_among(act.viewer, character_ids)
    if not seers:
        raise Refusal(_("Choose who sees it."), "character_ids")
    stage = _stage_of(act, seers[0].pk)
    if any(seer.pk not in stage.party for seer in seers):
        raise Refusal(_("Those who see it must be in one scene."), "character_ids")
    x, y = cell or _in_sight_of(stage, seers[0].pk)
    if (x, y) not in stage.terrain:
        raise Refusal(_("That cell is off the grid."))
    phantom = spawn(act, creature, hidden=False).character
    give_tags(act, [phantom], letters=True)
    seen_by = sorted(seer.pk for seer in seers)
    Token.objects.create(
        scene_id=stage.scene.id, character=phantom, x=x, y=y, side=Side.FOES, phantom_of=seen_by
    )
    for seer in seers:
        _settle_offer(act, stage, seer.pk)
    act.say(phrase(_("A phantom: %(who)s. Seen only by: %(seers)s"), who=phantom, seers=listed(seers)), GM)
    return phantom.pk


@action("horror.spare_phantom", gm_only=True)
def spare(act: Act, *, character_id: str) -> None:
    figure = horror_figure(act.viewer, character_id)
    _settle_offer(act, _stage_of(act, character_id), character_id)
    act.say(phrase(_("%(who)s sees no phantom this time"), who=figure), GM)


def melt(act: Act, phantom: Figure) -> None:
    text = phrase(_("%(who)s melts away: nobody was there"), who=phantom)
    act.say(text, phantom.character.witnesses, tone="bad")
    phantom.character.container.delete()


@action("horror.dispel", gm_only=True)
def dispel(act: Act, *, character_id: str) -> None:
    figure = horror_figure(act.viewer, character_id)
    if not is_phantom(figure):
        raise Refusal(_("That is no phantom."))
    melt(act, figure)
