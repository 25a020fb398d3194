"""Moves for the turn order and the scene under it."""

from rules.grid import Gait, Pace, rectangle
from rules.scenes.areas import holds
from scenes.models import Door, Exit, Light
from scenes.selectors import view_for
from tests.moves.catalogue import FOES
from tests.moves.table import NothingToPick, call

SIDE = 8


def turn(t):
    order = t.fight()
    seat = order.current(for_gm=True)
    return call(character_id=seat.figure.pk, round=order.round_of(seat))


def delay(t):
    """One who has somebody to wait for."""
    first, second, *_others = (seat for seat in t.fight().seats if not (seat.hidden or seat.figure.is_down))
    for seat in (second, first):
        t.do("combat.give_turn", character_id=seat.figure.pk)
    return turn(t)


def step_in(t):
    delaying = delay(t)
    t.perform("combat.delay", delaying)
    return call(character_id=delaying.arguments["character_id"])


def give_turn(t):
    order = t.fight()
    waiting = [seat for seat in order.seats if not seat.figure.is_down and seat is not order.pointer]
    return call(character_id=t.pick(*waiting).figure.pk)


def join(t):
    """Foes who have left an earlier fight may come back."""
    old = (
        t.campaign.characters.filter(is_npc=True, status="active").order_by("pk").values_list("pk", flat=True)
    )
    return call(
        character_ids=[t.hero(), *old[:2]], creatures=[FOES[t.system]], hidden=t.pick(False, False, True)
    )


def reveal(t):
    hidden = t.campaign.characters.filter(hidden=True)
    return call(character_id=t.some(hidden, "combat.hide").pk)


def in_a_fight(t, **arguments):
    t.fight()
    return call(**arguments)


def prepared(t):
    """Two rooms with a door between them."""
    scene_id = t.do(
        "scenes.create", values={"name": t.name("Yard"), "text": "Quiet.", "width": SIDE, "height": SIDE}
    )
    t.do("scenes.draw", scene_id=scene_id, segments=[[6, 0, 6, SIDE]])
    t.do("scenes.write_door", scene_id=scene_id, segment=[6, 3, 6, 4])
    return scene_id


def field(t):
    """The GM's view of an open scene with a grid, with the party in it."""
    party, view = t.party(), view_for(t.gm)
    if not (view and view.stage.scene.has_grid and view.pieces.keys() >= set(party)):
        t.do("scenes.open", scene_id=prepared(t))
    return view_for(t.gm)


def here(t, **arguments):
    return call(scene_id=field(t).stage.scene.id, **arguments)


def open_scene(t):
    t.fight()
    return call(scene_id=prepared(t))


def start(t):
    t.peace()
    planned = here(t)
    t.do("combat.place_foes", **planned.arguments, creatures=[FOES[t.system]], x=3, y=3)
    return planned


def paint(t):
    stage, corner = field(t).stage, (t.random.randrange(SIDE), t.random.randrange(SIDE))
    kind = "shown" if holds(stage.hidden, corner) else "hidden"
    return here(t, kind=kind, cells=sorted(rectangle(corner, (corner[0], SIDE - 1))))


def place(t):
    fighter, taken = t.fighter(), {piece.cell for piece in field(t).pieces.values()}
    x, y = t.pick(*sorted(rectangle((0, 0), (SIDE - 1, SIDE - 1)) - taken))
    return call(character_id=fighter, x=x, y=y)


def move(t):
    fighter, view = t.fighter(), field(t)
    if fighter not in view.pieces:
        raise NothingToPick
    x, y = t.pick(
        *sorted(cell for cell, steps in view.reachable(fighter, Gait(Pace.MOVE, 3)).items() if steps)
    )
    return call(character_id=fighter, x=x, y=y)


def work_door(t):
    door = t.pick(*Door.objects.filter(scene=field(t).stage.scene.id).order_by("pk"))
    return call(door_id=door.pk, open=not door.open)


def read_aloud(t):
    t.do("scenes.open", scene_id=prepared(t))
    return here(t)


def switch_light(t):
    planned = here(t, lit=False)
    scene_id = planned.arguments["scene_id"]
    t.do("scenes.write_light", scene_id=scene_id, x=2, y=2)
    planned.arguments["light_id"] = Light.objects.filter(scene=scene_id, lit=True).earliest("pk").pk
    return planned


def light(t):
    hero = t.hero()
    return call(character_id=hero, item_id=t.give(hero, "t-lamp").pk, lit=True)


def throw(t):
    view, thing = field(t), t.holding(t.pick("t-club", "t-bandage"))
    x, y = t.pick(*sorted(piece.cell for piece in view.pieces.values()))
    return call(**thing, x=x, y=y)


def take_exit(t):
    view, hero, target = field(t), t.hero(), prepared(t)
    x, y = view.pieces[hero].cell
    t.do("scenes.write_exit", scene_id=view.stage.scene.id, target_id=target, x=x, y=y)
    return call(character_id=hero, exit_id=Exit.objects.get(target=target).pk)


MOVES = {
    "combat.join": join,
    "combat.leave": lambda t: call(character_id=t.pick(t.fighter(), turn(t).arguments["character_id"])),
    "combat.hide": lambda t: call(character_id=t.foe()),
    "combat.reveal": reveal,
    "combat.end_fight": in_a_fight,
    "combat.end_turn": turn,
    "combat.delay": delay,
    "combat.step_in": step_in,
    "combat.give_turn": give_turn,
    "combat.set_initiative": lambda t: call(character_id=t.fighter(), initiative=t.random.randint(30, 999)),
    "combat.start": start,
    "combat.throw": throw,
    "characters.switch_light": light,
    "scenes.open": open_scene,
    "scenes.close": here,
    "scenes.pause": lambda t: here(t, paused=not field(t).stage.scene.paused),
    "scenes.read_aloud": read_aloud,
    "scenes.set_daylight": lambda t: here(
        t, daylight="day" if field(t).stage.scene.daylight == "dark" else "dark"
    ),
    "scenes.switch_light": switch_light,
    "scenes.paint": paint,
    "scenes.take_exit": take_exit,
    "scenes.work_door": work_door,
    "scenes.place": place,
    "scenes.move": move,
}
