"""Attaching accessories, and rebuilding modular weapons."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.viewer import Viewer
from campaigns.words import Text, phrase
from characters.actions.access import item_of, take_action
from characters.actions.vitals import refresh
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.gear import mechanism_of, take_rounds_out
from characters.zone.figure import ZoneFigure
from characters.zone.workbench import accessories_for
from inventory.models import Item
from inventory.models.catalogue import Spec, name_of
from inventory.selectors import on_offer
from inventory.zone.actions import put_on, take_off, use_up
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import attached
from rules.explain import Named
from rules.text import fold
from rules.zone.accessories import fits, fitted, is_too_small
from rules.zone.gear import Accessory, Feature, Kind


def conversions(viewer: Viewer, weapon: Item) -> list[Spec]:
    if Feature.MODULAR not in weapon.spec.get("features", ()):
        return []
    wanted = {fold(name.strip()) for name in weapon.spec.get("converts_to", "").split(";")} - {""}
    return [
        spec
        for spec in on_offer(viewer, kind=Kind.WEAPON)
        if spec["key"] != weapon.key
        and wanted & {fold(spec.get(n, "")) for n in ("key", "name_ru", "name_en")}
    ]


def _tell(act: Act, figure: ZoneFigure, template: Text, weapon: Named, what: Named) -> None:
    act.say(phrase(template, who=figure, weapon=weapon, what=what), figure.character.witnesses)
    take_action(act, figure)


@action("zone.attach", amendable=True)
def attach(act: Act, *, character_id: str, item_id: str, accessory_id: str) -> None:
    figure = zone_to_change(act, character_id)
    weapon, accessory = item_of(figure, item_id), item_of(figure, accessory_id)
    if accessory not in accessories_for(figure, weapon):
        raise Refusal(_("That does not fit this weapon, or its place is taken."))
    if is_too_small(weapon.spec.get("size"), accessory.spec["attaches_as"]):
        text = _("%(weapon)s is too small to carry a weapon under its barrel.")
        act.object(phrase(text, weapon=weapon.name))
    put_on(weapon, accessory)
    refresh(figure)
    _tell(act, figure, _("%(who)s attaches: %(what)s → %(weapon)s"), weapon.name, accessory.name)


@action("zone.detach", amendable=True)
def detach(act: Act, *, character_id: str, item_id: str, accessory: str) -> None:
    figure = zone_to_change(act, character_id)
    weapon = item_of(figure, item_id)
    if accessory not in attached(weapon):
        raise Refusal(_("That is not attached, or does not come off."))
    name = name_of(attached(weapon)[Accessory(accessory)])
    take_off(weapon, Accessory(accessory))
    refresh(figure)
    bare = mechanism_of(figure, item_id)
    take_rounds_out(figure, bare, keep=bare.gear.capacity)
    _tell(act, figure, _("%(who)s detaches: %(what)s (%(weapon)s)"), weapon.name, name)


@action("zone.convert", amendable=True)
def convert(act: Act, *, character_id: str, item_id: str, key: str) -> None:
    """Its wear stays, and so do the accessories that still fit. Its rounds go to the pack."""
    figure = zone_to_change(act, character_id)
    weapon = item_of(figure, item_id)
    into = next((spec for spec in conversions(act.viewer, weapon) if spec["key"] == key), None)
    if into is None:
        raise Refusal(_("This weapon does not convert to that."), "key")
    if kit := next((item for item in figure.items if figure.gear[item.pk].parts_kit), None):
        use_up(kit)
    else:
        act.object(_("Converting a weapon takes a parts kit."))
    for mechanism in figure.mechanisms(weapon):
        take_rounds_out(figure, mechanism)
    before, weapon.spec = weapon.name, into
    weapon.state = weapon.state | {"ammunition": None}
    weapon.save()
    rebuilt = fitted(gear_of(weapon.spec), ())
    for accessory in attached(weapon):
        if not fits(rebuilt, accessory) or is_too_small(into.get("size"), accessory):
            take_off(weapon, accessory)
    refresh(figure)
    _tell(act, figure, _("%(who)s converts: %(weapon)s → %(what)s"), before, weapon.name)
