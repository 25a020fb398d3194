"""What each step of creation shows."""

from enum import IntEnum
from typing import Any

from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from campaigns.memory import remembered
from campaigns.viewer import Viewer
from characters.fitting_room import FittingRoom, OnShelf
from characters.zone import kits
from characters.zone.figure import ZoneFigure
from characters.zone.growth import own_standing, unmet
from characters.zone.models import ZoneTrait
from characters.zone.selectors import in_order
from inventory.models.catalogue import Spec
from inventory.selectors import catalogue_for, matching, to_choose_from
from inventory.zone.items import gear_of
from inventory.zone.modifiers import describe
from rules.zone import creation
from rules.zone.gear import Kind
from rules.zone.terms import Skill


class Step(IntEnum):
    NAME = 1
    CALLSIGN = 2
    STATS = 3
    SKILLS = 4
    TRAITS = 5
    GEAR = 6
    START = 7


TITLES = {
    Step.NAME: _("Name"),
    Step.CALLSIGN: _("Call sign"),
    Step.STATS: _("Stats"),
    Step.SKILLS: _("Skills"),
    Step.TRAITS: _("Traits"),
    Step.GEAR: _("Equipment"),
    Step.START: _("Starting point"),
}


def skipped_the_steps(figure: ZoneFigure) -> bool:
    draft = figure.character.zone_draft
    return draft.reached == Step.START and not draft.gear_face


def has_played(figure: ZoneFigure) -> bool:
    sheet, vitals = figure.sheet, figure.vitals
    worn = figure.health < figure.max_health or vitals.mental < figure.body.mental_energy().total
    marked = any(condition.kind != ZoneTrait.kind for condition in figure.conditions)
    counted = figure.character.zone_tallies.exists()
    return bool(worn or marked or counted or sheet.xp or sheet.reputation or vitals.radiation)


def skill_rows(figure: ZoneFigure) -> list[dict[str, Any]]:
    workings = {skill: creation.starting_skill(skill, figure.sheet.stats, ()) for skill in Skill}
    return [
        {"skill": skill, "base": working, "focused": working.total + creation.FOCUS_BONUS}
        for skill, working in workings.items()
    ]


def trait_rows(viewer: Viewer, figure: ZoneFigure) -> list[dict[str, Any]]:
    rows = [
        {"trait": trait, "facts": describe(trait.modifiers), "unmet": unmet(trait, own_standing(figure))}
        for trait in to_choose_from(viewer, ZoneTrait)
    ]
    return sorted(rows, key=lambda row: bool(row["unmet"]))


@remembered
def shop_stock(viewer: Viewer, query: str = "") -> list[Spec]:
    return [row.spec() for row in matching(catalogue_for(viewer), query).exclude(Q(gear_points=None))]


def shop_context(viewer: Viewer, figure: ZoneFigure, query: str) -> dict[str, Any]:
    weapons = [item for item in figure.items_of(Kind.WEAPON) if figure.gear[item.pk].calibre]
    shelves: dict[Kind, list[OnShelf]] = {kind: [] for kind in Kind}
    for spec in shop_stock(viewer, query):
        gear = gear_of(spec)
        fits = any(figure.gear[weapon.pk].takes(gear) for weapon in weapons)
        shelves[gear.kind].append(OnShelf.of(spec, spec.get("gear_points", 0), fits))
    for offers in shelves.values():
        offers.sort(key=lambda offer: (not offer.fits, offer.price))
    return {
        "shelves": [(kind, offers) for kind, offers in shelves.items() if offers],
        "fitting": FittingRoom(viewer, figure),
        "basket": in_order(figure),
        "kits": kits.offers(figure, shop_stock(viewer)),
        "unfed": [
            weapon
            for weapon in weapons
            if not figure.ammunition_for(weapon) and not weapon.state.get("rounds")
        ],
        "query": query,
    }
