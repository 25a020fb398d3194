"""Moves for the turn order and the grid."""

from combat.grid.board import Board
from rules.grid import rectangle
from tests.moves.catalogue import FOES
from tests.moves.table import call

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


def lay_out(t):
    board = Board.of(t.fight())
    return call(width=board.grid.width + 1 if board else SIDE, height=SIDE, fog=t.pick(False, False, True))


def board(t):
    if not Board.of(t.fight()):
        t.do("grid.lay_out", width=SIDE, height=SIDE)
    return Board.of(t.fight())


def put_away(t):
    board(t)
    return call()


def paint(t):
    layer, corner = t.pick("walls", "fog"), (t.random.randrange(SIDE), t.random.randrange(SIDE))
    erase = corner in board(t).painted[layer]
    return call(layer=layer, erase=erase, cells=sorted(rectangle(corner, (corner[0], SIDE - 1))))


def step(t, **arguments):
    taken = {token.cell for token in board(t).tokens.values()}
    x, y = t.pick(*sorted(rectangle((0, 0), (SIDE - 1, SIDE - 1)) - taken))
    return call(character_id=t.fighter(), x=x, y=y, **arguments)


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
    "grid.lay_out": lay_out,
    "grid.put_away": put_away,
    "grid.paint": paint,
    "grid.place": step,
    "grid.move": lambda t: step(t, gait={"zone": "move", "horror": t.pick("walk", "crouch")}[t.system]),
}
