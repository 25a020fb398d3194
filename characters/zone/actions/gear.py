"""Loading and unloading weapons, and getting kitted out."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.actions.access import item_of, take_action
from characters.actions.items import set_place
from characters.actions.vitals import refresh
from characters.zone.actions.access import zone_to_change
from characters.zone.figure import ZoneFigure
from inventory.actions import draw, put
from inventory.models import Carrying, Item
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import Mechanism
from rules.zone.gear import Feature


def mechanism_of(figure: ZoneFigure, item_id: str, part: str = "") -> Mechanism:
    for mechanism in figure.mechanisms(item_of(figure, item_id)):
        if mechanism.part == part:
            return mechanism
    raise Refusal(_("There is no such weapon under its barrel."))


def take_rounds_out(figure: ZoneFigure, weapon: Mechanism, keep: int = 0) -> None:
    if weapon.rounds and weapon.ammunition and weapon.rounds > keep:
        put(figure.character.container, weapon.ammunition, weapon.rounds - keep)
        weapon.update(rounds=keep)
        refresh(figure)


def _load(figure: ZoneFigure, weapon: Mechanism, stack: Item) -> int:
    """Top the weapon up from a stack, then from any like it. Rounds of another kind go back to the pack."""
    kind = figure.gear[stack.pk]
    if weapon.ammunition and gear_of(weapon.ammunition) != kind:
        take_rounds_out(figure, weapon)
    alike = [other for other in figure.items_with(lambda gear: gear == kind) if other != stack]
    rounds = weapon.rounds or 0
    if taken := draw([stack, *alike], weapon.gear.capacity - rounds):
        weapon.update(rounds=rounds + taken, ammunition=stack.spec)
        refresh(figure)
    return taken


def _ordinary(figure: ZoneFigure, stacks: list[Item]) -> Item:
    """The plainest rounds that wound: rubber and dear ones are loaded by choice."""

    def rarity(stack: Item) -> tuple[bool, int, str]:
        rounds = figure.gear[stack.pk]
        return Feature.NON_LETHAL in rounds.features, rounds.damage, stack.key

    return min(stacks, key=rarity)


def kit_out(figure: ZoneFigure) -> None:
    """Put on what can be worn, load every gun, and take the best weapons in hand."""
    refresh(figure)
    keys = {item.pk: item.spec.get("key", "") for item in figure.items}  # like kits end up in like hands
    for item_id in sorted(
        figure.gear,
        key=lambda pk: (not figure.gear[pk].calibre, -figure.gear[pk].damage, keys.get(pk, ""), pk),
    ):
        item = next((item for item in figure.items if item.pk == item_id), None)
        if item is None:
            continue  # a stack that has gone into a magazine
        for weapon in figure.mechanisms(item):
            if stacks := figure.ammunition_for(item, weapon.gear):
                _load(figure, weapon, _ordinary(figure, stacks))
        for place in figure.places_for(item) if item.place == Carrying.CARRIED else ():
            if not figure.displaced_by(item, place):
                set_place(figure, item, place)


@action("zone.reload", amendable=True)
def reload(act: Act, *, character_id: str, item_id: str, ammunition_id: str, part: str = "") -> None:
    figure = zone_to_change(act, character_id)
    weapon, stack = mechanism_of(figure, item_id, part), item_of(figure, ammunition_id)
    if stack not in figure.ammunition_for(weapon.item, weapon.gear):
        raise Refusal(_("That ammunition does not fit this weapon."))
    if not _load(figure, weapon, stack):
        raise Refusal(_("It is already full."))
    character = figure.character
    act.say(phrase(_("%(who)s reloads: %(what)s"), who=figure, what=weapon.gear.name), character.witnesses)
    rounds = f"{weapon.rounds}/{weapon.gear.capacity}"
    act.say(phrase("%(what)s: %(rounds)s", what=stack.name, rounds=rounds), character.insiders)
    take_action(act, figure)


@action("zone.unload", amendable=True)
def unload(act: Act, *, character_id: str, item_id: str, part: str = "") -> None:
    figure = zone_to_change(act, character_id)
    weapon = mechanism_of(figure, item_id, part)
    if not weapon.rounds:
        raise Refusal(_("It is not loaded."))
    take_rounds_out(figure, weapon)
    text = phrase(_("%(who)s unloads: %(what)s"), who=figure, what=weapon.gear.name)
    act.say(text, figure.character.witnesses)
    take_action(act, figure)
