"""Moving a token."""

from collections.abc import Callable
from dataclasses import replace

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.registry import Registry
from campaigns.words import Text, phrase
from campaigns.words.amounts import in_cells
from characters import turns
from characters.actions.access import take_action, to_change
from characters.figure import Figure
from characters.game import game_of
from characters.models import Status
from characters.selectors import kept_figure
from rules.grid import Cell, Gait
from rules.scenes.areas import holds
from scenes.models import Catch, Scene
from scenes.play import placing
from scenes.play.seeing import remember
from scenes.selectors import view_for, view_round
from scenes.sight.onlookers import onlookers
from scenes.sight.stage import Stage
from scenes.sight.view import View

# For each cell that a walk enters, with the walker there and the cell before. True ends the walk there.
STEPS: Registry[Callable[[Act, Figure, Stage, Cell], bool]] = Registry()
# After a walk, with its cells from the start.
WALKED: Registry[Callable[[Act, Figure, list[Cell]], None]] = Registry()
MOST_STEPS = 100  # in one move: each works out sight afresh


def view_under(act: Act, figure: Figure) -> View:
    view = view_round(act.viewer, figure.pk)
    if view is None:
        raise Refusal(phrase(_("%(who)s is not on a scene's grid."), who=figure))
    return view


def require_leave_to_move(act: Act, view: View, figure: Figure) -> None:
    if view.stage.scene.paused and not act.viewer.is_gm and not turns.current().is_fighting(figure.character):
        raise Refusal(_("The GM has asked everyone to stand still."))
    if rows_of(Catch, scene_id=view.stage.scene.id).first():
        act.object(_("Someone is caught. Nobody moves on until they have rolled."))


def _way(view: View, figure: Figure, cell: Cell, gait: Gait, fighting: bool) -> list[tuple[Cell, int]]:
    start = view.pieces[figure.pk].cell
    if cell not in view.terrain:
        raise Refusal(_("That cell is off the grid."))
    if cell == start:
        raise Refusal(phrase(_("%(who)s is already there."), who=figure))
    if not holds(view.known, cell):
        raise Refusal(_("You have not seen that place. Come nearer, or bring a light."))
    if cell in view.barred(figure.pk, goal=cell):
        raise Refusal(_("Somebody is standing there."))
    barred = view.barred(figure.pk, past_friends=not fighting, goal=cell)
    way = view.terrain.route(start, cell, barred, gait.diagonal)
    if way is None and any(mark.hazard for mark in view.marks):
        raise Refusal(_("There is no safe way to that cell. To go through a hazard, tap the hazard itself."))
    if way is None:
        raise Refusal(_("There is no way through to that cell."))
    if len(way) > MOST_STEPS:
        raise Refusal(
            phrase(_("That is too far for one move: go at most %(most)s cells at a time."), most=MOST_STEPS)
        )
    return way


def _foes(stage: Stage, character_id: str) -> set[str]:
    view, side = View(stage, (character_id,), frozenset([character_id])), stage.pieces[character_id].side
    return {p.id for p in view.pieces.values() if p.side != side and not (p.down or p.in_party)}


def _walk(act: Act, stage: Stage, figure: Figure, way: list[Cell], fighting: bool) -> tuple[Cell, int, Text]:
    """Where it ends, after how many cells, and why if that is short of the goal. Never on a friend."""
    piece = stage.pieces[figure.pk]
    wary = piece.in_party and not fighting
    foes = _foes(stage, piece.id) if wary else set()
    seen, doors, end = 0, dict[str, bool](), (piece.cell, 0)
    why: Text | None = None
    for count, cell in enumerate(way, 1):
        other = stage.standing_at(cell)
        if stage.terrain.step_cost(piece.cell, cell) is None or (
            other and (other.side != piece.side or fighting or cell == way[-1])
        ):
            why = _("Something is in the way")
            break
        came_from, piece = piece.cell, replace(piece, cell=cell)
        stage = stage.with_piece(piece)
        if piece.in_party:
            seen |= stage.sight_of(piece.id)
            doors |= stage.doors_by(stage.sight_of(piece.id))
        if any([meet(act, figure, stage, came_from) for meet in STEPS]):  # noqa: C419 (each must be asked)
            why = why or ""
        if wary and _foes(stage, piece.id) - foes:
            why = _("Somebody is there")
        if not other:
            end = cell, count
            if why is not None:
                break
    if stage.scene.line_of_sight:
        remember(act, stage, piece.id, seen, doors)
    return *end, why or "" if end[0] != way[-1] else ""


def _shift(view: View, figure: Figure, cell: Cell) -> None:
    token = placing.token_of(view.stage.scene.id, figure.pk)
    assert token is not None
    token.x, token.y, token.spotted = *cell, False
    token.save()


@action("scenes.move")
def move(act: Act, *, character_id: str, x: int, y: int, gait: str = "") -> None:
    """By ground that the mover knows. In a fight it takes the turn's move; outside one it is free."""
    figure = to_change(act, character_id)
    view, fighting = view_under(act, figure), turns.current().is_fighting(figure.character)
    require_leave_to_move(act, view, figure)
    chosen = figure.gait(gait) if gait else figure.gaits()[0]
    way = _way(view, figure, (x, y), chosen, fighting)
    most = chosen.cells - turns.current().cells_spent(figure.character)
    for effort in chosen.takes:
        take_action(act, figure, effort)
    if fighting:
        game_of(act.viewer).on_move(figure, chosen)
        if way[-1][1] > most:
            text = _("Too far: it is %(steps)s away. %(gait)s: at most %(most)s.")
            act.object(phrase(text, steps=in_cells(way[-1][1]), gait=chosen.name, most=most))
    first, watching = len(act.lines), onlookers(act.campaign.pk).seeing(figure.pk)
    cell, count, why = _walk(act, view.stage, figure, [cell for cell, _cost in way], fighting)
    if fighting:
        turns.current().note_move(act, figure.character, chosen.cells - (way[count - 1][1] if count else 0))
    _shift(view, figure, cell)
    watching, met = watching | onlookers(act.campaign.pk).seeing(figure.pk), act.lines[first:]
    del act.lines[first:]  # what it met on the way is told after the move itself
    told = figure.character.keepers | (watching if fighting else GM)
    text = _("%(who)s: %(gait)s, %(cells)s") if fighting else _("%(who)s walks %(cells)s")
    act.say(phrase(text, who=figure, gait=chosen.name, cells=in_cells(count)), told)
    if why:
        act.say(why, figure.character.keepers, tone="warn")
    act.lines += met
    for follow in WALKED:
        follow(act, figure, [view.pieces[figure.pk].cell, *(each for each, _cost in way[:count])])


@action("scenes.place", gm_only=True)
def place(act: Act, *, character_id: str, x: int, y: int, scene_id: str = "") -> None:
    """Set anyone down on a free cell of an open scene, at no cost; by default, of the latest."""
    figure = kept_figure(act.viewer, character_id)
    view = view_for(act.viewer, scene_id)
    if view is None or not view.stage.scene.has_grid or scene_id not in ("", view.stage.scene.id):
        raise Refusal(_("Open a scene with a grid first."))
    if not figure.character.in_play and figure.character.status != Status.PREPARED:
        raise Refusal(_("The GM has not approved this character yet."))
    if (x, y) not in view.terrain:
        raise Refusal(_("That cell is off the grid."))
    if (other := view.stage.standing_at((x, y))) and other.id != character_id:
        raise Refusal(_("Somebody is standing there."))
    if character_id in view.pieces:
        _shift(view, figure, (x, y))
    else:
        [scene] = rows_of(Scene, campaign_id=act.campaign.pk).among([view.stage.scene.id])
        placing.enter(act, scene, figure.character, (x, y))
    act.say(phrase(_("Token moved: %(who)s"), who=figure), GM)
