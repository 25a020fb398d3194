"""The map's panels on other apps' pages."""

from typing import Any

from django import template

from characters.models import Character
from world.encounters.forms import KINDS
from world.encounters.selectors import waiting
from world.map.selectors import visible_place
from world.selectors.places import known_locations
from world.travel.selectors import in_km, in_time, journeys

register = template.Library()
register.filter("in_km", in_km)
register.filter("in_time", in_time)


@register.inclusion_tag("map/on_the_road.html", takes_context=True)
def on_the_road(context: Any) -> dict[str, Any]:
    """Encounters that wait for the GM, and halted journeys, which keep out of the way of a fight."""
    viewer = context["viewer"]
    return {
        "viewer": viewer,
        "slug": context["slug"],
        "meetings": waiting(viewer),
        "journeys": [] if context.get("fight") else journeys(viewer),
        "kinds": KINDS[1:],
    }


@register.simple_tag(takes_context=True)
def whereabouts(context: Any, character: Character) -> dict[str, Any] | None:
    """None for a character who is not on the map."""
    viewer = context["viewer"]
    location = known_locations(viewer).filter(character=character).first()
    return {"place": visible_place(viewer, location.place)} if location else None
