"""What the panels shared by every game's sheet and table ask for as they are rendered."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.utils.translation import get_language

from campaigns.memory import all_of, rows_of
from campaigns.viewer import Viewer
from characters.figure import Figure
from characters.game import game_of
from characters.trying import Shift, try_on
from inventory import selectors
from inventory.game import InventoryGame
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


@lru_cache(maxsize=1000)
def _in_words(rules: InventoryGame, language: str, *modifiers: tuple[str, int]) -> list[str]:
    return rules.describe(dict(modifiers))


def item_facts(viewer: Viewer, item: Item, wearer: Figure | None, buying: bool) -> tuple[list[Shift], str]:
    """What it would change for the wearer, and those of its figures that this leaves unsaid."""
    rules = selectors.rules_for(viewer.campaign.system)
    then = wearer and try_on(wearer, item, viewer.campaign.system, buying=buying)
    shifts = game_of(viewer).shifts(viewer, wearer, then, item) if then else []
    gear = then.gear.get(item.pk) if then and any(shift.is_modified for shift in shifts) else None
    said = _in_words(rules, get_language(), *gear.modifiers.items()) if gear else ()
    return shifts, " · ".join(fact for fact in rules.summary(item.spec) if fact not in said)


def outfit_of(figure: Figure) -> tuple[list[Item], list[Item], set[str]]:
    """What it holds, what it wears, and the spots that this covers."""
    items = sorted((item for item in figure.items_in_use if not item.natural), key=lambda i: fold(str(i)))
    worn = [item for item in items if item.place == Carrying.WORN]
    return [item for item in items if item not in worn], worn, {spot_of(item.spec) for item in worn}


def truth(viewer: Viewer, item: Item) -> dict[str, Any] | None:
    """What an unidentified item really is, for the GM."""
    spec = identified(item.spec)
    return {"name": name_of(spec), "facts": facts(spec, viewer)} if viewer.is_gm else None
