"""Scenes for tests. Lengths are in cells."""

from campaigns.engine import Intent, action
from characters.models import Character, Status
from combat.game import game_of
from rules.scenes.areas import cells_of
from rules.scenes.geometry import UNIT
from scenes.models import Door, Exit, Light, Scene, Token, Walls
from scenes.play import actions, walking
from scenes.selectors import view_for
from tests.zone import THUG


def _scaled(values):
    return [int(value * UNIT) for value in values]


@action("tests.build_scene", gm_only=True, replayed=False)
def _build(act, *, walls, doors, lights, foes, values):
    scene = Scene.objects.create(campaign=act.campaign, **values)
    for kind, segments in walls.items():
        Walls.objects.create(scene=scene, kind=kind, segments=[_scaled(each) for each in segments])
    for *ends, state in doors:
        Door.objects.create(
            scene=scene, **dict(zip(("x1", "y1", "x2", "y2"), _scaled(ends), strict=True)), **state
        )
    for x, y, radius in lights:
        Light.objects.create(scene=scene, x=x * UNIT + UNIT // 2, y=y * UNIT + UNIT // 2, radius=radius)
    for letter, (x, y, creature) in zip("ABCDEFGH", foes, strict=False):
        character = game_of(act.viewer).spawn(act, creature, hidden=False).character
        character.status, character.tag = Status.PREPARED, letter
        character.save()
        Token.objects.create(scene=scene, character=character, x=x, y=y)
    return scene.pk


@action("tests.build_exit", gm_only=True, replayed=False)
def build_exit(act, **values):
    return Exit.objects.create(**values).pk


def scene(gm, *walls, windows=(), low=(), doors=(), lights=(), foes=(), creature=THUG, **values):
    """A prepared 12 × 8 scene entered at (1, 3). A door is (x, y, x, y, {its state}); a foe is its cell."""
    values = {"name": "House", "width": 12, "height": 8, "entrance_x": 1, "entrance_y": 3, **values}
    kinds = {"wall": walls, "window": windows, "low": low}
    foes = [(*cell, creature) for cell in foes]
    return _build(Intent(gm), walls=kinds, doors=doors, lights=lights, foes=foes, values=values).value


def house(gm, door=None, **options):
    """Two rooms, with a door between (5, 3) and (6, 3)."""
    return scene(gm, (6, 0, 6, 3), (6, 4, 6, 8), doors=[(6, 3, 6, 4, door or {})], **options)


def enter(gm, scene_id, **options):
    return actions.open_scene(Intent(gm), scene_id=scene_id, **options).entry


def walk(viewer, character_id, x, y, **options):
    return walking.move(Intent(viewer), character_id=character_id, x=x, y=y, **options).entry


def put(gm, character_id, x, y):
    return walking.place(Intent(gm), character_id=character_id, x=x, y=y).entry


def standing(viewer):
    return {key: piece.cell for key, piece in view_for(viewer).pieces.items()}


def visible(viewer):
    return set(cells_of(view_for(viewer).visible))


def known(viewer):
    return set(cells_of(view_for(viewer).known))


def foes_of(scene_id):
    """From left to right."""
    found = Character.objects.filter(tokens__scene=scene_id, is_npc=True).order_by("tokens__x", "tokens__y")
    return list(found.values_list("pk", flat=True))
