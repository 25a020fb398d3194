"""The pictures of the characters and the items that a viewer knows."""

from campaigns.viewer import Viewer
from characters.panels import shared_items
from characters.portraits.faces import portrait_of
from characters.selectors import kept_by, known_to
from inventory.loot import loot_views
from inventory.models import Item
from inventory.selectors import own_items, pictures_in


def of_characters(viewer: Viewer) -> list[str]:
    return [portrait_of(character) for character in known_to(viewer)]


def of_items(viewer: Viewer) -> list[str]:
    if viewer.is_gm:
        pictured = Item.objects.filter(container__campaign=viewer.campaign, spec__has_key="picture")
        return [item.spec["picture"] for item in pictured]
    ground, stash = shared_items(viewer)
    found = [find.item for loot in loot_views(viewer) for find in loot.finds if find.item]
    carried = pictures_in(kept_by(viewer).values("container_id"))
    in_sight = [item.picture for items in (ground, stash, found) for item in items]
    return [*carried, *in_sight, *(row.picture for row in own_items(viewer))]
