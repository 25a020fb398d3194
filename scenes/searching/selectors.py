"""Finds as marks, and what a character can do with a lock, a find or a body."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext_lazy as _

from campaigns.memory import rows_of
from campaigns.viewer import Viewer
from campaigns.words import Text, counted, listed
from characters.figure import Figure
from characters.money import sum_of
from characters.selectors import odds_of_check
from inventory.models import Item, Loot
from rules.scenes.areas import bit, holds
from rules.text import fold
from scenes.game import GAMES
from scenes.models import Cache, Door, Tried
from scenes.preparing.tools import Tool
from scenes.sight.stage import Mark
from scenes.sight.view import View
from scenes.table.offers import Offer, Spot

FIND = "find"
TOOL = Tool(
    FIND, _("A find"), "archive-box", _("Tap the cell where something lies."), "new-find", "edit-find"
)
WAYS = {"pick": _("Pick the lock"), "force": _("Force the door")}


def contents_of(cache: Cache) -> Text:
    things = [
        counted(item.name, item.quantity) for item in rows_of(Item, container_id=cache.container_id).all()
    ]
    return listed([*things, *([sum_of(cache.money)] if cache.money else [])])


def caches(scene_id: str) -> Iterable[Mark]:
    """One with no label is a heap of things thrown there, which anyone can see."""
    found = rows_of(Cache, scene_id=scene_id).all()
    return (
        Mark(
            each.pk,
            FIND,
            bit(each.cell),
            each.label or contents_of(each),
            not each.hidden,
            each.label and contents_of(each),
        )
        for each in found
    )


def has_tried(scene_id: str, character_id: str, what: str) -> bool:
    return rows_of(Tried, scene_id=scene_id).first(character_id=character_id, what=what) is not None


def key_to(figure: Figure, door: Door) -> Item | None:
    """By its name in either language."""
    wanted = fold(door.key.strip())
    named = (item for item in figure.items if wanted in (fold(item.name.ru), fold(item.name.en)))
    return next(named, None) if wanted else None


def is_searched(campaign_id: int, body_id: str) -> bool:
    return rows_of(Loot, campaign_id=campaign_id).first(body=body_id, revealed=True) is not None


def _odds(viewer: Viewer, character_id: str, deed: str) -> str:
    return odds_of_check(viewer, character_id, GAMES[viewer.campaign.system].checks[deed], None, 0)


def at_a_spot(spot: Spot) -> Iterator[Offer]:
    if (actor := spot.actor) is None:
        return
    viewer, stage = spot.viewer, spot.view.stage

    def address(name: str, *rest: str) -> str:
        return viewer.address(name, actor.pk, *rest)

    # That a door is locked is learnt only with a hand on it.
    at_hand = spot.door_id and holds(stage.terrain.plan.beside(spot.door_id), stage.pieces[actor.pk].cell)
    for way, label in WAYS.items() if at_hand and stage.doors[spot.door_id].locked else ():
        if viewer.is_gm or not has_tried(stage.scene.id, actor.pk, f"{way} {spot.door_id}"):
            yield Offer(
                label, address("beat-lock", spot.door_id, way), icon="key", note=_odds(viewer, actor.pk, way)
            )
    for mark in spot.marks:
        if mark.kind == FIND:
            is_heap = rows_of(Cache, scene_id=stage.scene.id).first(id=mark.id, label="")
            yield Offer(
                _("Pick up") if is_heap else _("Look inside"),
                address("open-find", mark.id),
                icon="archive-box",
                near=True,
                primary=True,
            )
    for piece in spot.pieces:
        if piece.down and not piece.in_party and not is_searched(viewer.campaign.pk, piece.id):
            where = address("search-fallen", piece.id)
            yield Offer(_("Search the body"), where, icon="magnifying-glass", near=True, primary=True)


def for_the_actor(viewer: Viewer, view: View, figure: Figure) -> Iterator[Offer]:
    if not figure.is_down:
        url = viewer.address("search-here", figure.pk)
        yield Offer(_("Look around"), url, icon="magnifying-glass", note=_odds(viewer, figure.pk, "search"))
