"""What the world adds to a character's sheet."""

from typing import Any

from django import template

from characters.models import Character
from world.factions.selectors import standings
from world.trade.money import local_money

register = template.Library()


@register.inclusion_tag("world/standings.html", takes_context=True)
def sheet_standings(context: Any, character: Character) -> dict[str, Any]:
    viewer = context["viewer"]
    rows = [] if character.is_npc else standings(viewer, character_id=character.pk)
    return {"viewer": viewer, "slug": context["slug"], "character": character, "rows": rows}


@register.inclusion_tag("world/holdings.html")
def sheet_holdings(character: Character) -> dict[str, Any]:
    return {"holdings": local_money(character.container_id)}
