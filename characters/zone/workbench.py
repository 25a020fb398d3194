"""The state of an item on a sheet, and the jobs that can be done on it now."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from django.utils.translation import gettext_lazy as _

from campaigns.words import Text, listed, word
from characters.zone.figure import ZoneFigure, is_remedy, mechanisms_in
from inventory.models import Item
from inventory.models.catalogue import name_of
from inventory.zone.mechanisms import Mechanism, attached
from rules.explain import Named
from rules.zone import upkeep
from rules.zone.accessories import fits
from rules.zone.gear import Feature, Kind


@dataclass(frozen=True)
class Job:
    """A button. Its route takes the campaign, the character and then `arguments`."""

    label: Text
    icon: str
    route: str
    arguments: tuple[str, ...]

    @property
    def opens_dialog(self) -> bool:
        return self.route in ("zone-repair", "zone-convert")


@dataclass(frozen=True)
class Gauge:
    label: Text
    left: int
    most: int


def accessories_for(figure: ZoneFigure, weapon: Item) -> list[Item]:
    """Those in the pack that this weapon has room for."""
    gear = figure.gear[weapon.pk]
    if weapon.natural or not gear.is_weapon:
        return []
    offered = ((item, figure.gear[item.pk].attaches_as) for item in figure.loose_accessories)
    return [item for item, accessory in offered if accessory and fits(gear, accessory)]


def gauges(item: Item) -> Iterator[Gauge]:
    """Resource, and the rounds under the barrel."""
    for thing in () if item.unidentified else mechanisms_in(item):
        gear = thing.gear
        if thing.part and thing.rounds is not None:
            yield Gauge(word(gear.name), thing.rounds, gear.capacity)
        if thing.left is not None and not gear.is_thrown:
            label = _("Fuel") if Feature.FUELLED in gear.features else _("Resource")
            yield Gauge(_of(label, thing), thing.left, gear.resource)


def attachments(item: Item) -> list[Named]:
    """Leaves out an underbarrel weapon that a gauge already names."""
    if not attached(item):
        return []
    gauged = {t.part for t in mechanisms_in(item) if t.rounds is not None or t.left is not None}
    return [name_of(spec) for accessory, spec in attached(item).items() if accessory not in gauged]


def _of(label: Text, thing: Mechanism) -> Text:
    return listed([label, thing.gear.name], " · ") if thing.part else label


def _job(label: Text, icon: str, route: str, thing: Mechanism, using: Item | None = None) -> Job:
    arguments = (thing.item.pk, *([using.pk] if using else []), *([thing.part] if thing.part else []))
    label = listed([_of(label, thing), using.name], ": ") if using else _of(label, thing)
    return Job(label, icon, route, arguments)


def refills(figure: ZoneFigure, item: Item) -> Iterator[Job]:
    """Fuel, and rounds for the weapon under the barrel."""
    for thing in figure.mechanisms(item):
        for stack in figure.ammunition_for(item, thing.gear) if thing.part else ():
            if (thing.rounds or 0) < thing.gear.capacity or stack.spec != thing.ammunition:
                yield _job(_("Reload"), "arrow-path", "zone-reload", thing, stack)
        for can in figure.items_with(partial(upkeep.burns, thing.gear)) if thing.is_worn_down else ():
            if can != item:
                yield _job(_("Refuel"), "fire", "zone-refuel", thing, can)


def jobs(figure: ZoneFigure, item: Item) -> Iterator[Job]:
    if item.unidentified:
        return
    yield from refills(figure, item)
    things = figure.mechanisms(item)
    for thing in things:
        if thing.rounds:
            yield _job(_("Unload"), "arrow-up-tray", "zone-unload", thing)
        if thing.is_worn_down and upkeep.can_be_repaired(thing.gear):
            yield _job(_("Mend"), "wrench", "zone-repair", thing)
    whole = things[0]
    for accessory in accessories_for(figure, item):
        yield _job(_("Attach"), "plus-circle", "zone-attach", whole, accessory)
    for key, spec in attached(item).items():
        yield Job(listed([_("Detach"), name_of(spec)], ": "), "minus-circle", "zone-detach", (item.pk, key))
    if Feature.MODULAR in whole.gear.features:
        yield _job(_("Convert"), "wrench-screwdriver", "zone-convert", whole)
    if whole.left and whole.gear.kind not in (Kind.WEAPON, Kind.ARMOUR) and not is_remedy(item):
        yield _job(_("Spend a use"), "battery-50", "zone-spend-charge", whole)
