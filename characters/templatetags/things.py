"""The panels of things that every game's sheet and table share."""

from typing import Any

from django import template

from campaigns.games import game_modules
from campaigns.viewer import Viewer
from inventory import selectors
from inventory.loot import loot_views
from inventory.models import Container, Item
from inventory.models.catalogue import Spec, identified, name_of
from rules.text import fold

register = template.Library()


def _shared(viewer: Viewer) -> dict[str, list[Item]]:
    items = sorted(selectors.lying_in(viewer, *selectors.SHARED), key=lambda item: fold(str(item)))
    return {
        "ground": [item for item in items if item.container.kind == Container.Kind.GROUND],
        "stash": [item for item in items if item.container.kind == Container.Kind.STASH],
    }


@register.inclusion_tag("things/shared.html", takes_context=True)
def shared_items(context: Any, taker: str) -> dict[str, Any]:
    """The ground and the party's stash, with buttons that put things into `taker`'s pack."""
    return {
        "viewer": context["viewer"],
        "slug": context["slug"],
        "taker": taker,
        **_shared(context["viewer"]),
    }


@register.inclusion_tag("things/table.html", takes_context=True)
def table_things(context: Any) -> dict[str, Any]:
    viewer, card = context["viewer"], context.get("card")
    game = viewer.campaign.system
    searching = game_modules("characters", "loot").get(game)
    return {
        **shared_items(context, card.id if card and (viewer.is_gm or not card.dead) else ""),
        **(
            {"game": game, "loots": loot_views(viewer), **searching.table_context(viewer)}
            if searching
            else {}
        ),
        "fight": context.get("fight"),
        "proposals": selectors.own_items(viewer).filter(approved=False) if viewer.is_gm else (),
    }


@register.filter
def facts(spec: Spec, viewer: Viewer) -> str:
    return " · ".join(selectors.rules_for(viewer.campaign.system).summary(spec))


@register.simple_tag(takes_context=True)
def truth(context: Any, item: Item) -> dict[str, Any] | None:
    """What an unidentified item really is, for the GM."""
    viewer, spec = context["viewer"], identified(item.spec)
    return {"name": name_of(spec), "facts": facts(spec, viewer)} if viewer.is_gm else None


@register.simple_tag(takes_context=True)
def can_merge(context: Any, item: Item) -> bool:
    return bool(selectors.alike(item, context["figure"].items, context["viewer"].campaign.system))
