"""Moves for the library of scenes and its editor."""

from scenes.models import Pin, Scene, Token
from tests.moves.catalogue import FOES
from tests.moves.table import call
from tests.moves.world import PICTURE, place


def new_scene(t):
    return t.play("scenes.create")


def scene(t):
    return t.some(Scene.objects.filter(width__gte=8, height__gte=6), "scenes.create").pk


def spot(t):
    return {"x": t.random.randrange(8), "y": t.random.randrange(6)}


def walled(t):
    scene_id = new_scene(t)
    t.do("scenes.draw", scene_id=scene_id, segments=[[4, 0, 4, 6], [4, 6, 8, 6]])
    return scene_id


def furnished(t):
    scene_id = walled(t)
    for kind in ("scenes.write_pin", "scenes.write_exit", "combat.place_foes"):
        t.play(kind, scene_id=scene_id)
    return scene_id


def write_foe(t):
    token = t.some(Token.objects.filter(character__is_npc=True, character__owner=None), "combat.place_foes")
    return call(scene_id=token.scene_id, character_id=token.character_id, side=2, hidden=True)


def move_thing(t):
    pin = t.some(Pin.objects.all(), "scenes.write_pin")
    return call(scene_id=pin.scene_id, thing_id=pin.pk, dx=-1 if pin.x else 1, dy=0)


def erase(t):
    scene_id = furnished(t)
    things = [Pin.objects.get(scene=scene_id).pk, Token.objects.filter(scene=scene_id)[0].character_id]
    return call(scene_id=scene_id, thing_ids=things, segments=[[4, 0, 4, 6]])


FITTINGS = {
    "walls": [[1024, 0, 1024, 512]],
    "doors": [[[1024, 512, 1024, 768], False]],
    "lights": [[300, 300, 3, "ffcc88"]],
    "daylight": "dark",
}
MAP = {"width": 12, "height": 8, "ground": PICTURE, "fittings": FITTINGS, "entrance": [0, 0]}

MOVES = {
    "scenes.import": lambda t: call(name=t.name("Crypt"), plan=MAP),
    "scenes.set_ground": lambda t: call(scene_id=furnished(t), plan=MAP),
    "scenes.remove_ground": lambda t: call(scene_id=t.play("scenes.import")),
    "scenes.create": lambda t: call(values={"name": t.name("Cellar"), "width": 12, "height": 8}),
    "scenes.write": lambda t: call(scene_id=scene(t), values={"text": t.name("Damp"), "daylight": "dusk"}),
    "scenes.set_entrance": lambda t: call(scene_id=new_scene(t), **spot(t)),
    "scenes.duplicate": lambda t: call(scene_id=furnished(t)),
    "scenes.delete": lambda t: call(scene_id=furnished(t)),
    "scenes.draw": lambda t: call(scene_id=walled(t), segments=[[4, 1, 4, 2]], kind="window"),
    "scenes.write_door": lambda t: call(scene_id=walled(t), segment=[4, 2, 4, 3], state="locked"),
    "scenes.move_corners": lambda t: call(scene_id=walled(t), corners=[[4, 6]], dx=1, dy=0.5),
    "scenes.write_light": lambda t: call(scene_id=scene(t), **spot(t)),
    "scenes.write_exit": lambda t: call(scene_id=scene(t), target_id=new_scene(t), way_back=True, **spot(t)),
    "scenes.write_pin": lambda t: call(scene_id=scene(t), label=t.name("Loose board"), **spot(t)),
    "scenes.write_foe": write_foe,
    "scenes.move_thing": move_thing,
    "scenes.erase": erase,
    "map.tie_scene": lambda t: call(scene_id=new_scene(t), place_id=place(t)),
    "combat.place_foes": lambda t: call(scene_id=scene(t), creatures=[FOES[t.system]] * 2, **spot(t)),
}
