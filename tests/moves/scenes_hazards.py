"""Moves for hazards on cells."""

from tests.moves.scenes_preparing import new_scene, spot
from tests.moves.table import call

SPECS = {
    "zone": {"type": "anomaly", "anomaly": {"harm": "fire"}, "difficulty": "normal"},
    "horror": {"type": "horror_trap", "damage": "1d6", "sharp": True},
}
PINS = {
    "zone": {"type": "hot-spot", "answers": {"amount": 20}},
    "horror": {"type": "haunt", "answers": {"change": -1}},
}


def placed(t):
    scene_id = new_scene(t)
    return {"scene_id": scene_id, "hazard_id": t.play("scenes.write_hazard", scene_id=scene_id)}


def cross_field(t):
    t.party()
    t.peace()
    values = {"name": t.name("Hollow"), "kind": "hazard", "hazard": PINS[t.system]}
    return call(place_id=t.do("map.add", kind="place", points=[[500, 500]], values=values))


def throw_bolt(t):
    t.party()
    t.peace()
    t.do("scenes.open", scene_id=placed(t)["scene_id"])
    return call(character_id=t.hero(), x=7, y=0)


MOVES = {
    "scenes.write_hazard": lambda t: call(
        scene_id=new_scene(t), spec=SPECS[t.system], cells=[[*spot(t).values()]]
    ),
    "scenes.show_hazard": lambda t: call(revealed=True, **placed(t)),
    "scenes.remove_hazard": lambda t: call(**placed(t)),
    "map.cross_field": cross_field,
}
IN_ZONE = {"zone.throw_bolt": throw_bolt}
