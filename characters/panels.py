"""What the panels shared by every game's sheet and table ask for as they are rendered."""

from typing import Any

from campaigns.games import game_modules
from campaigns.viewer import Viewer
from characters.figure import Figure
from inventory import selectors
from inventory.loot import loot_views
from inventory.models import Container, Item
from inventory.models.catalogue import Spec, identified, name_of
from rules.text import fold


def shared_items(viewer: Viewer) -> tuple[list[Item], list[Item]]:
    """What lies on the ground, and in the party's stash."""
    items = sorted(selectors.lying_in(viewer, *selectors.SHARED), key=lambda item: fold(str(item)))
    return (
        [item for item in items if item.container.kind == Container.Kind.GROUND],
        [item for item in items if item.container.kind == Container.Kind.STASH],
    )


def table_things(viewer: Viewer) -> dict[str, Any]:
    searching = game_modules("characters", "loot").get(viewer.campaign.system)
    return {
        **({"loots": loot_views(viewer), **searching.table_context(viewer)} if searching else {}),
        "proposals": selectors.own_items(viewer).filter(approved=False) if viewer.is_gm else (),
    }


def facts(spec: Spec, viewer: Viewer) -> str:
    return " · ".join(selectors.rules_for(viewer.campaign.system).summary(spec))


def truth(viewer: Viewer, item: Item) -> dict[str, Any] | None:
    """What an unidentified item really is, for the GM."""
    spec = identified(item.spec)
    return {"name": name_of(spec), "facts": facts(spec, viewer)} if viewer.is_gm else None


def can_merge(viewer: Viewer, item: Item, figure: Figure) -> bool:
    return bool(selectors.alike(item, figure.items, viewer.campaign.system))
