"""A journey that has halted at a hazard."""

from campaigns.engine import Intent
from world.map import actions
from world.travel.actions import set_out


def halt_at(gm, character_id, hazard):
    values = {"name": "Secret hollow", "kind": "hazard", "hazard": hazard, "hidden": True, "radius": 20}
    place = actions.add(Intent(gm), kind="place", points=[[500, 500]], values=values).value
    set_out(Intent(gm), character_ids=[character_id], stops=[[400, 500], [600, 500]])
    return place
