"""Drawing a demo's map. Points are in hundredths of the map's width."""

from typing import Any

from campaigns.engine import Intent
from demo.cast import rolling
from world.encounters import actions as encounters
from world.map import actions
from world.models import Meeting
from world.travel.actions import set_out
from world.travel.selectors import plan

Spot = tuple[float, float]


def _points(*spots: Spot) -> list[list[int]]:
    return [[round(x * 100), round(y * 100)] for x, y in spots]


def place(gm: Intent, name: str, kind: str, at: Spot, threat: int, text: str, **values: Any) -> str:
    values |= {"name": name, "kind": kind, "threat": threat, "text": text}
    return str(actions.add(gm, kind="place", points=_points(at), values=values).value)


def road(gm: Intent, name: str, *spots: Spot, hidden: bool = False) -> None:
    actions.add(gm, kind="road", points=_points(*spots), values={"name": name, "hidden": hidden})


def territory(gm: Intent, name: str, faction: dict[str, Any], *spots: Spot, hidden: bool = False) -> str:
    """Returns the id of the new faction that holds it."""
    values = {"name": name, "faction": faction, "hidden": hidden}
    actions.add(gm, kind="territory", points=_points(*spots), values=values)
    return gm.viewer.campaign.factions.get(name=faction["name"]).pk


def marker(owner: Intent, name: str, at: Spot, *, shared: bool) -> None:
    actions.add_marker(owner, points=_points(at), values={"name": name, "shared": shared})


def halt_at(
    gm: Intent, party: list[str], place_id: str, goal: str, faces: tuple[int, ...], story: str
) -> None:
    """Set out for `goal`, and meet something on reaching the place. The GM has yet to play it."""
    seconds = plan(gm.viewer, party, [place_id], "", by_road=True).route.end.seconds
    set_out(rolling(gm, *faces), character_ids=party, stops=[place_id, goal], every=seconds)
    waiting = Meeting.objects.get(campaign=gm.viewer.campaign)
    bands = [{"key": band["creature"]["key"], "count": band["count"]} for band in waiting.bands]
    told = {"description_ru": story, "description_en": "", "name_ru": "", "name_en": ""}
    encounters.edit(gm, encounter_id=waiting.pk, story=told, bands=bands)
