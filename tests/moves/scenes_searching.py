"""Moves for locks, finds, bodies and phantoms."""

from scenes.models import Cache, Door
from tests.moves.catalogue import FOES
from tests.moves.table import call


def inside(t, scene_id):
    """A hero on (3, 2), in peace."""
    t.peace()
    hero = t.hero()
    t.do("scenes.open", scene_id=scene_id, character_ids=[hero])
    t.do("scenes.place", character_id=hero, x=3, y=2, scene_id=scene_id)
    return hero


def with_door(t, **values):
    scene_id = t.play("scenes.create")
    t.do("scenes.write_door", scene_id=scene_id, segment=[4, 2, 4, 3], **values)
    return scene_id


def beat_lock(t):
    scene_id = with_door(t, state="locked")
    door = Door.objects.get(scene=scene_id)
    return call(character_id=inside(t, scene_id), door_id=door.pk, way=t.pick("pick", "force"))


def open_cache(t):
    scene_id = t.play("scenes.create")
    t.do("scenes.write_cache", scene_id=scene_id, label="Desk", x=3, y=3, money=5)
    return call(character_id=inside(t, scene_id), cache_id=Cache.objects.get(scene=scene_id).pk)


def search_fallen(t):
    scene_id = t.play("scenes.create")
    [foe] = t.do("combat.place_foes", scene_id=scene_id, creatures=[FOES[t.system]], x=3, y=3)
    hero = inside(t, scene_id)
    t.set_health(foe, 0)
    return call(character_id=hero, body_id=foe)


MOVES = {
    "scenes.beat_lock": beat_lock,
    "scenes.search": lambda t: call(character_id=inside(t, with_door(t, state="closed", secret=True))),
    "scenes.write_cache": lambda t: call(scene_id=t.play("scenes.create"), label=t.name("Desk"), money=3),
    "scenes.open_cache": open_cache,
    "scenes.search_fallen": search_fallen,
}
HORROR = {
    "horror.conjure": lambda t: call(
        character_ids=[inside(t, t.play("scenes.create"))], creature=FOES["horror"]
    ),
    "horror.spare_phantom": lambda t: call(character_id=inside(t, t.play("scenes.create"))),
    "horror.dispel": lambda t: call(character_id=t.play("horror.conjure")),
}
