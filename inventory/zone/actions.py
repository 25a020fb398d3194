"""Attaching accessories and using up supplies. These are steps of larger actions."""

from inventory.actions import spend
from inventory.models import Item
from inventory.zone.items import gear_of
from inventory.zone.mechanisms import Mechanism
from rules.zone.gear import Accessory


def put_on(weapon: Item, accessory: Item) -> None:
    key, state = accessory.spec["attaches_as"], weapon.state
    weapon.state = state | {
        "attached": {**state.get("attached", {}), key: accessory.spec},
        "parts": {**state.get("parts", {}), key: accessory.state},
    }
    weapon.save()
    spend(accessory)


def take_off(weapon: Item, accessory: Accessory) -> None:
    """It goes to the pack as it is: loaded, if it was."""
    specs, states = dict(weapon.state["attached"]), dict(weapon.state["parts"])
    Item.objects.create(container=weapon.container, spec=specs.pop(accessory), state=states.pop(accessory))
    weapon.state = weapon.state | {"attached": specs, "parts": states}
    weapon.save()


def use_up(item: Item) -> None:
    """One use of a remedy, a kit or a can of fuel: a charge if it has several, else the thing itself."""
    supply = Mechanism(item, gear_of(item.spec))
    if (supply.left or 0) > 1:
        supply.change_resource(-1)
    else:
        spend(item)
