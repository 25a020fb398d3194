from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.memory import rows_of
from scenes.preparing.steps import prepared
from world.models import Site
from world.rows import fill


@action("map.tie_scene", gm_only=True)
def tie_scene(act: Act, *, scene_id: str, place_id: str | None) -> None:
    scene = prepared(act, scene_id, _("The scene's place on the map is changed"))
    site = rows_of(Site, campaign_id=act.campaign.pk).first(scene_id=scene.pk)
    if place_id:
        fill(act, site or Site(campaign=act.campaign, scene=scene), {"place_id": place_id})
    elif site:
        site.delete()
