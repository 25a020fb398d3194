"""The pictures of the places that a viewer knows, and of what is for sale to them."""

from campaigns.viewer import Viewer
from characters.selectors import kept_by
from inventory.models import Item
from inventory.selectors import pictures_in
from world.models import Supply
from world.selectors.places import known_places
from world.selectors.traders import known_traders
from world.trade.lots import key_of
from world.trade.selectors import swaps_of


def of_places(viewer: Viewer) -> list[str]:
    return list(known_places(viewer).values_list("picture", flat=True))


def of_wares(viewer: Viewer) -> list[str]:
    pictures = pictures_in(known_traders(viewer).values("container_id"))
    for swap in swaps_of(kept_by(viewer)):
        for side in (swap.first, swap.second):
            offered = swap.offers.get(side.pk, {}).get("lots", {})
            items = Item.objects.filter(container_id=side.container_id, spec__has_key="picture")
            pictures += [item.picture for item in items if key_of(item) in offered]
    if viewer.is_gm:  # a shelf that is sold out
        supplies = Supply.objects.filter(trader__campaign=viewer.campaign, spec__has_key="picture")
        pictures += [supply.spec["picture"] for supply in supplies]
    return pictures
