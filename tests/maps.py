"""Maps for tests. At the scale set here, 100 units are one kilometre."""

from campaigns.engine import Intent
from campaigns.models import Clock
from world.map import actions, whereabouts
from world.models import Location


def place(gm, name, x, y=0, **values):
    return actions.add(Intent(gm), kind="place", points=[[x, y]], values={"name": name, **values}).value


def road(gm, *points, **values):
    return actions.add(Intent(gm), kind="road", points=list(points), values={"name": "Road", **values}).value


def camp(gm, *character_ids, **values):
    """Sets the scale, and puts the characters at a place in the top left corner."""
    actions.set_scale(Intent(gm), metres=100_000)
    place_id = place(gm, "Camp", 0, **values)
    whereabouts.put(Intent(gm), character_ids=list(character_ids), place_id=place_id)
    return place_id


def where(character_id):
    location = Location.objects.get(character=character_id)
    return location.x, location.y, location.place_id


def now():
    return Clock.objects.get().seconds
