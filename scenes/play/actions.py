"""The GM's running of a scene, and leaving it by an exit."""

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.engine.lines import Tone
from campaigns.memory import rows_of
from campaigns.words import Text, phrase
from campaigns.writing import markdown
from characters.actions.access import take_action, to_change
from characters.models import Status
from characters.selectors import known_to, party_with_companions
from rules.grid import Cell
from rules.protocol import Effort
from rules.scenes.areas import area_of, packed, unpacked
from rules.scenes.light import Daylight
from scenes.models import Exit, Light, OpenScene, Paint, Scene
from scenes.models.scene import DAYLIGHTS
from scenes.play import placing
from scenes.play.walking import require_leave_to_move, view_under
from scenes.selectors import kept_scene
from scenes.sight.loading import opening_of, stage_of
from scenes.sight.onlookers import onlookers


def _opening(act: Act, scene_id: str) -> tuple[Scene, OpenScene]:
    scene = kept_scene(act.viewer, scene_id)
    opening = opening_of(scene)
    if opening is None:
        raise Refusal(_("This scene is not open."))
    return scene, opening


def _tell_there(act: Act, scene: Scene, text: Text, tone: Tone = "") -> None:
    act.say(text, onlookers(act.campaign.pk).who(scene.pk, bool), tone=tone)


@action("scenes.open", gm_only=True)
def open_scene(act: Act, *, scene_id: str, character_ids: list[str] | None = None) -> None:
    """Bring these characters there; by default the party, with the NPCs that its players keep."""
    scene, living = kept_scene(act.viewer, scene_id), known_to(act.viewer).filter(status=Status.ACTIVE)
    party = party_with_companions(act.viewer)
    placing.bring(act, scene, list(party if character_ids is None else living.filter(pk__in=character_ids)))
    for follow in placing.OPENED:
        follow(act, scene)
    _tell_there(act, scene, phrase(_("Scene: %(name)s"), name=scene), "good")


@action("scenes.close", gm_only=True)
def close_scene(act: Act, *, scene_id: str) -> None:
    scene, _row = _opening(act, scene_id)
    _tell_there(act, scene, phrase(_("The scene is over: %(name)s"), name=scene))
    placing.take_out_of_play(act, stage_of(scene))


@action("scenes.pause", gm_only=True)
def pause(act: Act, *, scene_id: str, paused: bool) -> None:
    scene, opening = _opening(act, scene_id)
    opening.paused = paused
    opening.save()
    _tell_there(act, scene, _("The GM asks everyone to stand still") if paused else _("You can move again"))


@action("scenes.read_aloud", gm_only=True, replayed=False)
def read_aloud(act: Act, *, scene_id: str) -> None:
    scene, opening = _opening(act, scene_id)
    if not scene.text:
        raise Refusal(_("This scene has no text to read aloud."))
    opening.text_shown = True
    opening.save()
    _tell_there(act, scene, markdown.plain(scene.text), "talk")


@action("scenes.set_daylight", gm_only=True)
def set_daylight(act: Act, *, scene_id: str, daylight: str) -> None:
    scene, _row = _opening(act, scene_id)
    scene.daylight = Daylight(daylight).value
    scene.save()
    _tell_there(act, scene, phrase(_("The light changes: %(light)s"), light=dict(DAYLIGHTS)[daylight]))


@action("scenes.switch_light", gm_only=True)
def switch_light(act: Act, *, scene_id: str, light_id: str, lit: bool) -> None:
    light = rows_of(Light, scene_id=kept_scene(act.viewer, scene_id).pk).first(id=light_id)
    if light is None:
        raise Http404
    light.lit = lit
    light.save()
    act.say(_("A light is lit") if lit else _("A light is put out"), GM)


@action("scenes.paint", gm_only=True)
def paint(act: Act, *, scene_id: str, kind: str, cells: list[Cell]) -> None:
    """Show cells to everyone, or hide them from everyone. With no `kind`, sight decides again."""
    scene = kept_scene(act.viewer, scene_id)
    stroke = area_of((x, y) for x, y in cells if 0 <= x < scene.width and 0 <= y < scene.height)
    for each in Paint.Kind.values:
        row = rows_of(Paint, scene_id=scene.pk).first(kind=each) or Paint(scene=scene, kind=each)
        before = unpacked(row.cells)
        if (after := before | stroke if each == kind else before & ~stroke) != before:
            row.cells = packed(after)
            row.save()
    told = {"shown": _("Ground shown by hand"), "hidden": _("Ground hidden by hand")}
    act.say(told.get(kind, _("Ground left to the characters' sight")), GM)


@action("scenes.take_exit")
def take_exit(act: Act, *, character_id: str, exit_id: str) -> None:
    figure = to_change(act, character_id)
    view = view_under(act, figure)
    here = view.stage.scene.id
    way = rows_of(Exit, scene_id=here).first(id=exit_id)
    if way is None or not any(mark.id == exit_id for mark in view.marks):
        raise Http404
    require_leave_to_move(act, view, figure)
    take_action(act, figure, Effort.MINOR)
    if way.cell not in view.stage.terrain.reachable(view.pieces[character_id].cell, 1):
        act.object(_("Come up to the exit first."))
    text = phrase(
        _("%(who)s goes on: %(where)s") if way.label else _("%(who)s goes on"), who=figure, where=way.label
    )
    act.say(text, onlookers(act.campaign.pk).seeing(character_id) | figure.character.keepers)
    [scene] = rows_of(Scene, campaign_id=act.campaign.pk).among([way.target_id])
    back = rows_of(Exit, scene_id=scene.pk).first(target_id=here)
    placing.bring(act, scene, [figure.character], back.cell if back else scene.entrance)
