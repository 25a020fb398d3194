"""Beating a lock, searching the ground, and going through a find or a body."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, Refusal, action
from campaigns.memory import rows_of
from campaigns.registry import Registry
from campaigns.words import Text, phrase
from characters.actions.access import take_action, to_change
from characters.actions.loot import tell_contents
from characters.actions.vitals import refresh
from characters.figure import Figure
from characters.selectors import figures_among
from inventory.actions import move
from inventory.loot import add_find, new_loot
from inventory.models import Find, Item, Loot
from rules.grid import Cell
from rules.scenes.areas import Area, around, bit
from scenes.game import GAMES
from scenes.models import Cache, Door, Exit, Tried
from scenes.play.doors import hand_on, known_door
from scenes.play.walking import require_leave_to_move, view_under
from scenes.searching.selectors import WAYS, contents_of, has_tried, is_searched
from scenes.selectors import views_for
from scenes.sight.onlookers import onlookers
from scenes.sight.view import View

SEARCH_RADIUS = 2  # cells


class Hidden(NamedTuple):
    name: Text  # for the GM, if it is overlooked
    uncover: Callable[[], None]


SOUGHT = Registry[Callable[[Act, Figure, str, Area], Iterable[Hidden]]]()  # in a scene, on these cells


def _passes(act: Act, figure: Figure, deed: str) -> bool:
    game = GAMES[act.campaign.system]
    return game.attempt(act, figure, game.checks[deed])


@action("scenes.beat_lock", amendable=True)
def beat_lock(act: Act, *, character_id: str, door_id: str, way: str) -> None:
    """Each character has one go in each way. A picked door stays shut; a forced one stands open."""
    view, door = known_door(act, door_id)
    figure = hand_on(act, view, door, character_id) if way in WAYS else None
    if figure is None:
        raise Http404
    if not door.locked:
        raise Refusal(_("The door is not locked."))
    if has_tried(door.scene_id, figure.pk, what := f"{way} {door.pk}"):
        act.object(phrase(_("%(who)s: that was the only try. Let someone else have a go."), who=figure))
    take_action(act, figure)
    act.say(phrase("%(who)s: %(what)s", who=figure, what=WAYS[way]), figure.character.witnesses)
    if _passes(act, figure, way):
        door.locked, door.open = False, way == "force"
        door.save()
        act.say(_("The lock gives way"), figure.character.witnesses, tone="good")
    else:
        Tried.objects.create(scene_id=door.scene_id, character=figure.character, what=what)


def acting(act: Act, character_id: str) -> tuple[Figure, View]:
    """In a scene of any kind, with a grid or without."""
    figure = to_change(act, character_id)
    view = next((v for v in views_for(act.viewer) if character_id in v.pieces), None) or view_under(
        act, figure
    )
    require_leave_to_move(act, view, figure)
    take_action(act, figure)
    return figure, view


def _uncover(act: Act, figure: Figure, row: Door | Exit | Cache, name: Text) -> None:
    setattr(row, "secret" if isinstance(row, Door) else "hidden", False)
    row.save()
    seeing = onlookers(act.campaign.pk).seeing(figure.pk) | figure.character.keepers
    act.say(phrase(_("Found: %(what)s"), what=name), seeing, tone="good")


@action("scenes.search", amendable=True)
def search(act: Act, *, character_id: str) -> None:
    """A failure reads the same as a place with nothing in it."""
    figure, view = acting(act, character_id)
    stage, cell = view.stage, view.pieces[character_id].cell
    near = (stage.sight_of(character_id) | stage.open_to_all) & stage.terrain.seen_from(cell, SEARCH_RADIUS)
    doors = rows_of(Door, scene_id=stage.scene.id).where(secret=True)
    rows: list[tuple[Door | Exit | Cache, Text]] = [
        (door, _("a secret door"))
        for door in doors
        if stage.terrain.plan.beside(door.pk) & near & around(cell, 1)
    ]
    things: list[Exit | Cache] = [
        *rows_of(Exit, scene_id=stage.scene.id).where(hidden=True),
        *rows_of(Cache, scene_id=stage.scene.id).where(hidden=True),
    ]
    rows += [(row, row.label or _("a way out")) for row in things if bit(row.cell) & near]
    hidden = [Hidden(name, partial(_uncover, act, figure, row, name)) for row, name in rows]
    hidden += [each for sought in SOUGHT for each in sought(act, figure, stage.scene.id, near)]
    act.say(phrase(_("%(who)s searches the place"), who=figure), figure.character.witnesses)
    found = hidden if _passes(act, figure, "search") else []
    for each in found:
        each.uncover()
    if not found:
        act.say(_("Nothing turns up"), figure.character.witnesses)
    for each in () if found else hidden:
        act.say(phrase(_("Overlooked: %(what)s"), what=each.name), GM, detail=True)


def require_near(act: Act, view: View, figure: Figure, cell: Cell) -> None:
    own = view.pieces[figure.pk].cell
    if not bit(cell) & view.stage.terrain.seen_from(own, 1):
        act.object(_("Come up to it first."))


def _show(act: Act, loot: Loot) -> None:
    loot.revealed, loot.guards, loot.closed = True, [], not loot.finds.exists()
    loot.save()
    tell_contents(act, loot)


def _gather(act: Act, figure: Figure, heap: Cache) -> None:
    act.say(
        phrase(_("%(who)s picks up: %(what)s"), who=figure, what=contents_of(heap)),
        figure.character.witnesses,
    )
    for item in rows_of(Item, container_id=heap.container_id).all():
        move(item, figure.character.container)
    heap.container.delete()
    refresh(figure)


@action("scenes.open_cache", amendable=True)
def open_cache(act: Act, *, character_id: str, cache_id: str) -> None:
    figure, view = acting(act, character_id)
    cache = rows_of(Cache, scene_id=view.stage.scene.id).first(id=cache_id)
    if cache is None or not any(mark.id == cache_id for mark in view.marks):
        raise Refusal(_("That is no longer there."))
    require_near(act, view, figure, cache.cell)
    if not cache.label:
        _gather(act, figure, cache)
        return
    act.say(
        phrase(_("%(who)s looks inside: %(what)s"), who=figure, what=cache.label), figure.character.witnesses
    )
    loot, items = new_loot(act, cache.label), rows_of(Item, container_id=cache.container_id).all()
    for position, item in enumerate(sorted(items, key=lambda item: item.key), 1):
        item.container = loot.container
        item.save()
        Find.objects.create(loot=loot, position=position, item=item)
    if cache.money:
        add_find(loot, len(items) + 1, money=cache.money, kind="money")
    cache.container.delete()
    _show(act, loot)


@action("scenes.search_fallen", amendable=True)
def search_fallen(act: Act, *, character_id: str, body_id: str) -> None:
    """If the GM has been through it already, what they settled on is what is found."""
    figure, view = acting(act, character_id)
    piece = view.pieces.get(body_id)
    if piece is None or piece.in_party or not piece.down:
        raise Refusal(_("Only a fallen NPC can be searched."))
    if is_searched(act.campaign.pk, body_id):
        raise Refusal(_("This body has already been searched."))
    require_near(act, view, figure, piece.cell)
    [body] = figures_among(act.viewer, [body_id])
    act.say(phrase(_("%(who)s searches a body"), who=figure), figure.character.witnesses)
    prepared = rows_of(Loot, campaign_id=act.campaign.pk).first(body=body_id, closed=False)
    _show(act, prepared or GAMES[act.campaign.system].ransack(act, body))
