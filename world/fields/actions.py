"""Laying a field out from a pin, and leaving it behind."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.words import phrase
from characters.models import Status
from characters.selectors import known_to
from rules.scenes.areas import packed
from rules.scenes.hazards import lay_field
from scenes.hazards.selectors import far_side
from scenes.models import FarSide, Hazard, Scene
from scenes.play import placing
from scenes.preparing.limits import MOST_SCENES
from scenes.selectors import library_for
from scenes.sight.loading import open_stages, stage_of
from scenes.sight.onlookers import onlookers
from world.fields.selectors import crossers, field_at
from world.game import game_of
from world.models import Place, Site
from world.selectors.places import known_place


def _lay_out(act: Act, place: Place) -> Scene:
    """The name of a hidden pin stays a secret."""
    if len(library_for(act.viewer)) >= MOST_SCENES:
        raise Refusal(phrase(_("A campaign holds at most %(most)s scenes."), most=MOST_SCENES))
    kind = {each.type: each for each in game_of(act.viewer).hazards}[place.hazard["type"]]
    field, spec = lay_field(place.threat, act.dice), kind.on_cells(place)
    scene = Scene(campaign=act.campaign, name=str(kind.field_title if place.hidden else place))
    (scene.width, scene.height), (scene.entrance_x, scene.entrance_y) = field.size, field.entrance
    scene.save()
    for patch in field.patches:
        Hazard.objects.create(scene=scene, cells=packed(patch), spec=spec)
    FarSide.objects.create(scene=scene, cells=packed(field.far_side))
    Site.objects.create(campaign=act.campaign, scene=scene, place=place)
    act.say(phrase(_("A field is laid out: %(what)s"), what=place), GM)
    return scene


@action("map.cross_field", gm_only=True, amendable=True, replayed=False)
def cross_field(act: Act, *, place_id: str) -> str:
    """It is laid out once. Whoever was left partway goes on from there; the rest begin at the entrance."""
    place = known_place(act.viewer, place_id)
    if not place.hazard:
        raise Refusal(_("Only a hazard on the map can be laid out as a field."))
    going = list(known_to(act.viewer).filter(pk__in=crossers(act.viewer, place), status=Status.ACTIVE))
    scene = field_at(act.viewer, place) or _lay_out(act, place)
    stage = stage_of(scene)
    across = [c for c in going if c.pk in stage.pieces and stage.pieces[c.pk].cell in far_side(stage)]
    placing.bring(act, scene, going)
    if across and not stage.scene.number:  # it was closed
        placing.set_down(act, scene, across, scene.entrance)
    for follow in placing.OPENED:
        follow(act, scene)
    there = onlookers(act.campaign.pk).who(scene.pk, bool)
    act.say(phrase(_("Scene: %(name)s"), name=scene), there, tone="good")
    return scene.pk


def leave_field(act: Act, place: Place | None) -> None:
    """As the journey goes on from its edge."""
    scene = field_at(act.viewer, place) if place else None
    for stage in open_stages(act.campaign.pk):
        if scene and stage.scene.id == scene.pk:
            there = onlookers(act.campaign.pk).who(scene.pk, bool)
            act.say(phrase(_("The scene is over: %(name)s"), name=scene), there)
            placing.take_out_of_play(act, stage)
