"""Putting a find into a scene."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.memory import rows_of
from inventory.actions import check_batch, put
from inventory.models import Container, Item
from inventory.selectors import as_found, spec_for
from scenes.models import Cache
from scenes.preparing.steps import cell_in, new_in, prepared, require_room, row_in

MOST_CACHES, MOST_INSIDE = 200, 100


@action("scenes.write_cache", gm_only=True)
def write_cache(
    act: Act,
    *,
    scene_id: str,
    label: str,
    cache_id: str = "",
    x: int = 0,
    y: int = 0,
    hidden: bool = False,
    money: int | None = None,
    item: str = "",
    quantity: int | None = None,
    without: list[str] | None = None,
) -> str:
    """`item` is the catalogue's key of something to add; `without` are the ids of things to take out."""
    scene = prepared(act, scene_id, _("A find is changed") if cache_id else _("A find is placed"))
    if cache_id:
        cache = row_in(scene, Cache, cache_id)
    else:
        cache = new_in(scene, Cache, MOST_CACHES, _("Finds"))
        cache.x, cache.y = cell_in(scene, x, y)
        cache.container = Container.objects.create(campaign=act.campaign, kind=Container.Kind.LOOT)
    cache.label, cache.hidden, cache.money = label, hidden, money or 0
    cache.save()
    for gone in rows_of(Item, container_id=cache.container_id).among(without or ()):
        gone.delete()
    if item:
        spec = as_found(act.campaign.system, spec_for(act.viewer, item))
        check_batch(act.campaign, spec, count := quantity or spec.get("pack", 1))
        put(cache.container, spec, count)
        require_room(len(rows_of(Item, container_id=cache.container_id)), MOST_INSIDE, _("Items"))
    return cache.pk
