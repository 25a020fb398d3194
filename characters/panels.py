"""What the panels shared by every game's sheet and table ask for as they are rendered."""

from collections.abc import Iterable
from typing import Any

from campaigns.memory import all_of, rows_of
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.game import game_of
from inventory import selectors
from inventory.loot import loot_views
from inventory.models import Carrying, Container, Item, OwnItem
from inventory.models.catalogue import Spec, identified, name_of
from inventory.outlines import spot_of
from rules.text import fold


def _lying(viewer: Viewer, kind: str) -> list[Item]:
    items = (
        i for each in selectors.containers(viewer, kind) for i in rows_of(Item, container_id=each.pk).all()
    )
    return sorted(items, key=lambda item: fold(str(item)))


def _proposals(viewer: Viewer) -> Iterable[OwnItem]:
    return selectors.own_items(viewer).filter(approved=False)


def shared_items(viewer: Viewer) -> tuple[list[Item], list[Item]]:
    """What lies on the ground, and in the party's stash."""
    return _lying(viewer, Container.Kind.GROUND), _lying(viewer, Container.Kind.STASH)


def table_things(viewer: Viewer) -> dict[str, Any]:
    return {
        "loots": loot_views(viewer),
        **game_of(viewer).loot_context(viewer),
        "proposals": all_of(viewer, _proposals) if viewer.is_gm else (),
    }


def facts(spec: Spec, viewer: Viewer) -> str:
    return " · ".join(selectors.rules_for(viewer.campaign.system).summary(spec))


def outfit_of(figure: Figure) -> tuple[list[Item], list[Item], set[str]]:
    """What it holds, what it wears, and the spots that this covers."""
    items = sorted((item for item in figure.items_in_use if not item.natural), key=lambda i: fold(str(i)))
    worn = [item for item in items if item.place == Carrying.WORN]
    return [item for item in items if item not in worn], worn, {spot_of(item.spec) for item in worn}


def truth(viewer: Viewer, item: Item) -> dict[str, Any] | None:
    """What an unidentified item really is, for the GM."""
    spec = identified(item.spec)
    return {"name": name_of(spec), "facts": facts(spec, viewer)} if viewer.is_gm else None
