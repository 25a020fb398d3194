"""Loading weapons, and getting kitted out."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters.actions.access import item_of, take_action
from characters.actions.items import set_place
from characters.zone.actions.access import zone_to_change
from characters.zone.figure import ZoneFigure
from inventory.actions import put, spend
from inventory.models import Item, Place
from inventory.zone.items import loaded, set_loaded
from rules.zone.gear import Kind


def unload(figure: ZoneFigure, weapon: Item) -> None:
    rounds, ammunition = loaded(weapon)
    if rounds and ammunition:
        put(figure.character.container, ammunition, rounds)
        set_loaded(weapon, 0, ammunition)
        figure.changed()


def _load(figure: ZoneFigure, weapon: Item, stack: Item) -> int:
    """Top the weapon up from a stack. Rounds of another kind go back to the pack."""
    if loaded(weapon)[1] != stack.spec:
        unload(figure, weapon)
    rounds = loaded(weapon)[0]
    taken = max(0, min(figure.gear[weapon.pk].capacity - rounds, stack.quantity))
    if taken:
        set_loaded(weapon, rounds + taken, stack.spec)
        spend(stack, taken)
        figure.changed()
    return taken


def kit_out(figure: ZoneFigure) -> None:
    """Put on what can be worn, load every gun, and take the best weapons in hand."""
    figure.changed()
    for item_id in sorted(
        figure.gear, key=lambda pk: (not figure.gear[pk].calibre, -figure.gear[pk].damage, pk)
    ):
        item = next((item for item in figure.items if item.pk == item_id), None)
        if item is None:
            continue  # a stack that has gone into a magazine
        if figure.gear[item_id].kind is Kind.WEAPON and (stacks := figure.ammunition_for(item)):
            _load(figure, item, stacks[0])
        for place in figure.places_for(item) if item.place == Place.CARRIED else ():
            if not figure.displaced_by(item, place):
                set_place(figure, item, place)


@action("zone.reload")
def reload(act: Act, *, character_id: str, item_id: str, ammunition_id: str) -> None:
    figure = zone_to_change(act, character_id)
    weapon, stack = item_of(figure, item_id), item_of(figure, ammunition_id)
    if figure.gear[weapon.pk].kind is not Kind.WEAPON or stack not in figure.ammunition_for(weapon):
        raise Refusal(_("That ammunition does not fit this weapon."))
    if not _load(figure, weapon, stack):
        raise Refusal(_("It is already full."))
    act.say(phrase(_("%(who)s reloads: %(what)s"), who=figure, what=weapon.name), figure.character.witnesses)
    rounds = f"{loaded(weapon)[0]}/{figure.gear[weapon.pk].capacity}"
    act.say(phrase("%(what)s: %(rounds)s", what=stack.name, rounds=rounds), figure.character.insiders)
    take_action(act, figure)
