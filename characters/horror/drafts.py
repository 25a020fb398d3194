"""What each step of creation shows."""

from enum import IntEnum
from itertools import accumulate
from typing import Any

from django.utils.translation import gettext_lazy as _

from campaigns.viewer import Viewer
from characters.fitting_room import FittingRoom, OnShelf
from characters.horror import kits
from characters.horror.figure import HorrorFigure
from characters.horror.kits import pack_price
from characters.horror.selectors import in_order, load_of
from characters.models import Status
from inventory.horror.items import gear_of, rounds_in
from inventory.models.catalogue import Spec
from inventory.selectors import on_offer
from rules.horror import creation
from rules.horror.gear import Kind
from rules.horror.mind import Mind
from rules.horror.settings import Settings


class Step(IntEnum):
    ABOUT = 1
    STATS = 2
    SKILLS = 3
    GEAR = 4


TITLES = {
    Step.ABOUT: _("Dossier"),
    Step.STATS: _("Stats"),
    Step.SKILLS: _("Skills"),
    Step.GEAR: _("Equipment"),
}


def skipped_the_steps(figure: HorrorFigure) -> bool:
    if figure.character.horror_draft.stat_rolls:
        return False
    has_own_stats = len(set(figure.sheet.stats.values())) > 1
    return figure.character.status != Status.DRAFT or has_own_stats or bool(figure.items)


def has_played(figure: HorrorFigure) -> bool:
    grown = figure.growth.criticals or figure.growth.banked
    shaken = figure.mind.seen(by_gm=False) != Mind()
    return bool(grown or shaken or figure.conditions or figure.health < figure.max_health)


def running_prices(settings: Settings) -> list[int]:
    """What each level costs from 0, for the live budget."""
    levels = range(1, creation.TOP_SKILL + 1)
    return list(accumulate((creation.price_of(level, settings) for level in levels), initial=0))


def shop_stock(viewer: Viewer, query: str = "") -> list[Spec]:
    return [spec for spec in on_offer(viewer, query) if spec.get("starting")]


def shop_context(viewer: Viewer, figure: HorrorFigure, query: str) -> dict[str, Any]:
    firearms = [item for item in figure.items if figure.gear[item.pk].is_firearm]
    shelves: dict[Kind, list[OnShelf]] = {kind: [] for kind in Kind}
    for spec in sorted(shop_stock(viewer, query), key=pack_price):
        gear = gear_of(spec)
        fits = any(figure.gear[weapon.pk].takes(gear) for weapon in firearms)
        shelves[gear.kind].append(OnShelf.of(spec, pack_price(spec), fits))
    return {
        "shelves": [(kind, offers) for kind, offers in shelves.items() if offers],
        "fitting": FittingRoom(viewer, figure),
        "basket": in_order(figure),
        "kits": kits.offers(figure, shop_stock(viewer)),
        "unfed": [gun for gun in firearms if not figure.ammunition_for(gun) and not rounds_in(gun)],
        "query": query,
        "cash": figure.sheet.cash,
        "load": load_of(figure.body),
        "body": figure.body,
    }
