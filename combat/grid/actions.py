"""Laying out a grid, painting it, and moving on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from sys import maxsize

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.files.uploads import Stored, keep_upload
from campaigns.words import Text, phrase
from characters.actions.access import take_action
from characters.game import game_of
from combat.actions.line_up import come_into_view
from combat.actions.turns import kept_seat, move_on, present_order
from combat.grid.board import Board, Sight
from combat.grid.models import Grid, Layer, Paint
from combat.order import Order, Seat
from rules.grid import Cell, Gait, distance, rectangle

CLEARING = 2  # cells left clear round the party when fog covers everything
_PAINTED = {
    (Paint.WALLS, False): _("Walls drawn, cells: %(count)s"),
    (Paint.WALLS, True): _("Walls erased, cells: %(count)s"),
    (Paint.FOG, False): _("Fog laid, cells: %(count)s"),
    (Paint.FOG, True): _("Fog lifted, cells: %(count)s"),
}


def _board(order: Order) -> Board:
    board = Board.of(order)
    if board is None:
        raise Refusal(_("This fight has no grid."))
    return board


def _follow_the_fog(act: Act, board: Board) -> None:
    """An NPC under fog is a hidden one, so the order, the lists of targets and the journal all omit it."""
    for seat, token in board.placed:
        character, covered = seat.figure.character, token.cell in board.fog
        if covered and character.is_npc and not character.hidden:
            character.hidden = token.fogged = True
            character.save()
            token.save()
            act.say(phrase(_("%(who)s drops out of sight"), who=character))
        elif token.fogged and not covered:
            token.fogged = False
            token.save()
            come_into_view(act, character)
    move_on(act, board.order)


@contextmanager
def _changing(act: Act, board: Board) -> Iterator[None]:
    """The players' screens stir only when something that they see has changed."""
    before = board.public()
    yield
    _follow_the_fog(act, board)
    if board.public() != before:
        act.show_changes()


@action("grid.lay_out", gm_only=True, replayed=False)
def lay_out(
    act: Act,
    *,
    width: int,
    height: int,
    background: Stored | None = None,
    bare: bool = False,
    fog: bool = False,
) -> None:
    """Make the grid or change it. `bare` takes the background away; `fog` covers all but the party."""
    order = present_order(act)
    grid = Grid.objects.filter(fight=order.fight).first() or Grid(fight=order.fight)
    grid.width, grid.height = width, height
    if background or bare:
        grid.background = keep_upload(act, background) if background else None
    grid.save()
    for paint in Paint:
        Layer.objects.get_or_create(grid=grid, paint=paint)
    act.say(phrase(_("The grid: %(width)s × %(height)s"), width=width, height=height))
    board = Board(order, grid)
    for kind, cells in list(board.painted.items()):
        board.cover(kind, cells)
    board.find_room()
    if fog:
        party = [token.cell for seat, token in board.placed if not seat.figure.character.is_npc]
        clear = {near for cell in party for near in board.whole().ground.reachable(cell, CLEARING)}
        board.cover(Paint.FOG, rectangle((0, 0), (width, height)) - clear)
    _follow_the_fog(act, board)


@action("grid.put_away", gm_only=True)
def put_away(act: Act) -> None:
    """The fog goes with it, and so hides nobody any longer."""
    board = _board(present_order(act))
    fogged = [seat.figure.character for seat, token in board.placed if token.fogged]
    board.grid.delete()
    act.say(_("The fight goes on without a grid"))
    for character in fogged:
        come_into_view(act, character)
    move_on(act, board.order)


@action("grid.paint", gm_only=True)
def paint(act: Act, *, layer: str, erase: bool, cells: list[Cell]) -> None:
    board = _board(present_order(act))
    before, stroke = board.painted[layer], {(x, y) for x, y in cells}
    with _changing(act, board):
        board.cover(layer, before - stroke if erase else before | stroke)
        if count := len(before ^ board.painted[layer]):
            act.say(phrase(_PAINTED[Paint(layer), erase], count=count), GM)


def _obstacle(sight: Sight, seat: Seat, gait: Gait, cell: Cell) -> Text | None:
    if cell in sight.unknown:
        return _("That cell is under fog. Ask the GM what is there.")
    if cell in sight.ground.walls:
        return _("There is a wall there.")
    if cell in sight.standing:
        return _("Somebody is standing there.")
    if cell in sight.reachable(seat.figure.pk, gait):
        return None
    steps = sight.reachable(seat.figure.pk, replace(gait, cells=maxsize)).get(cell)
    if steps is None:
        return _("There is no way through to that cell.")
    text = _("Too far. Cells to go: %(steps)s; %(gait)s: %(most)s.")
    return phrase(text, steps=steps, gait=gait.name, most=gait.cells)


def _destination(board: Board, seat: Seat, cell: Cell) -> None:
    if seat.figure.pk not in board.tokens:  # undo has brought it back from before the grid
        raise Refusal(_("This character has no token. The GM gives it one by saving the grid's settings."))
    if cell not in board.whole().ground:
        raise Refusal(_("That cell is off the grid."))
    if cell == board.tokens[seat.figure.pk].cell:
        raise Refusal(phrase(_("%(who)s is already there."), who=seat.figure))


def _put(act: Act, board: Board, seat: Seat, cell: Cell, text: Text) -> None:
    token, character = board.tokens[seat.figure.pk], seat.figure.character
    act.say(text, character.keepers if board.fog & {token.cell, cell} else character.witnesses)
    if cell in board.whole().standing - board.seen_by(act.viewer).standing:
        act.say(phrase(_("%(who)s runs into somebody unseen"), who=character), GM, tone="warn")
    with _changing(act, board):
        token.x, token.y = cell
        token.save()


@action("grid.move")
def move(act: Act, *, character_id: str, x: int, y: int, gait: str) -> None:
    order, seat = kept_seat(act, character_id)
    board, cell = _board(order), (x, y)
    chosen = seat.figure.gait(gait)
    _destination(board, seat, cell)
    for effort in chosen.takes:
        take_action(act, seat.figure, effort)
    if obstacle := _obstacle(board.seen_by(act.viewer), seat, chosen, cell):
        act.object(obstacle)
    game_of(act.viewer).on_move(seat.figure, chosen)
    cells = distance(board.tokens[character_id].cell, cell)
    text = phrase(_("%(who)s: %(gait)s, cells: %(cells)s"), who=seat.figure, gait=chosen.name, cells=cells)
    _put(act, board, seat, cell, text)


@action("grid.place", gm_only=True)
def place(act: Act, *, character_id: str, x: int, y: int) -> None:
    """Set a token down anywhere, at no cost to its turn."""
    order, seat = kept_seat(act, character_id)
    board = _board(order)
    _destination(board, seat, (x, y))
    _put(act, board, seat, (x, y), phrase(_("Token moved: %(who)s"), who=seat.figure))
