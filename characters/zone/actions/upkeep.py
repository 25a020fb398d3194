"""Resource: wear, charges, refuelling and repair."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters import turns
from characters.actions.access import item_of, take_action
from characters.actions.vitals import refresh
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.gear import mechanism_of
from characters.zone.actions.tally import count_check
from characters.zone.actions.xp import reward_check
from characters.zone.figure import ZoneFigure
from characters.zone.narration import tell_check
from inventory.models import Carrying
from inventory.zone.actions import use_up
from inventory.zone.mechanisms import Mechanism
from rules.zone import upkeep
from rules.zone.checks import check_modifier, needed_for, roll_check
from rules.zone.gear import Feature
from rules.zone.terms import Difficulty, Protection, Skill, target


def change_resource(
    act: Act, figure: ZoneFigure, thing: Mechanism, by: int, *, quietly: bool = False
) -> None:
    """Running out is always told aloud."""
    if thing.left is None:
        return
    thing.change_resource(by)
    if by < 0 < thing.left:  # it works as before, so no maximum has moved
        figure.reread()
    else:
        refresh(figure)
    text = phrase(
        _("%(what)s: resource %(left)s/%(most)s"),
        what=thing.gear.name,
        left=thing.left,
        most=thing.gear.resource,
    )
    act.say(
        text,
        figure.character.insiders,
        detail=quietly and bool(thing.left),
        tone="" if thing.left else "warn",
    )


def object_if_spent(act: Act, thing: Mechanism) -> None:
    if thing.left != 0:
        return
    if Feature.FUELLED in thing.gear.features:
        reason = _("%(what)s: out of fuel. Refuel it first.")
    elif upkeep.can_be_repaired(thing.gear):
        reason = _("%(what)s: worn out. Repair it first.")
    else:
        reason = _("%(what)s: used up.")
    act.object(phrase(reason, what=thing.gear.name))


def wear_armour(act: Act, figure: ZoneFigure, against: Protection) -> None:
    """A hit costs a point of resource to everything worn that protects from it."""
    worn = [figure.mechanisms(item)[0] for item in figure.items_in_use if item.place == Carrying.WORN]
    for armour in worn:
        if armour.left and armour.gear.modifiers.get(target(against), 0) > 0:
            change_resource(act, figure, armour, -1, quietly=True)


@action("zone.spend_charge", amendable=True)
def spend_charge(act: Act, *, character_id: str, item_id: str) -> None:
    """A use that no other action counts, such as a night by a lamp."""
    figure = zone_to_change(act, character_id)
    thing = mechanism_of(figure, item_id)
    if thing.left is None or thing.item.unidentified:
        raise Refusal(_("It has no resource to spend."))
    object_if_spent(act, thing)
    act.say(phrase(_("%(who)s uses: %(what)s"), who=figure, what=thing.gear.name), figure.character.witnesses)
    if thing.gear.is_supply and thing.left <= 1:
        use_up(thing.item)
        refresh(figure)
    else:
        change_resource(act, figure, thing, -1)


@action("zone.refuel", amendable=True)
def refuel(act: Act, *, character_id: str, item_id: str, fuel_id: str, part: str = "") -> None:
    figure = zone_to_change(act, character_id)
    tank, can = mechanism_of(figure, item_id, part), item_of(figure, fuel_id)
    fuel = figure.gear[can.pk]
    if can == tank.item or not upkeep.burns(tank.gear, fuel):
        raise Refusal(_("It does not run on that."))
    if not tank.is_worn_down:
        raise Refusal(_("It is already full."))
    act.say(
        phrase(_("%(who)s refuels: %(what)s"), who=figure, what=tank.gear.name), figure.character.witnesses
    )
    take_action(act, figure)
    use_up(can)
    change_resource(act, figure, tank, fuel.fuel)


@action("zone.repair", amendable=True)
def repair(act: Act, *, character_id: str, item_id: str, kit_id: str = "", part: str = "") -> None:
    """A kit needs no roll; without one it is a Repair check, which can make things worse."""
    figure = zone_to_change(act, character_id)
    thing = mechanism_of(figure, item_id, part)
    if not upkeep.can_be_repaired(thing.gear):
        raise Refusal(_("That cannot be repaired."))
    if not thing.is_worn_down:
        raise Refusal(_("It needs no repair."))
    act.say(
        phrase(_("%(who)s repairs: %(what)s"), who=figure, what=thing.gear.name), figure.character.witnesses
    )
    take_action(act, figure)
    if kit_id:
        kit = item_of(figure, kit_id)
        if not (points := figure.gear[kit.pk].repairs):
            raise Refusal(_("That cannot be used this way."), "kit")
        use_up(kit)
    else:
        needed = needed_for(Difficulty.NORMAL, act.settings)
        check = roll_check(check_modifier(figure.body, Skill.REPAIR), needed, act.settings, act.dice)
        tell_check(act, figure.character, Skill.REPAIR, check)
        count_check(act, figure, check)
        points = upkeep.repaired_by_hand(thing.gear, check.success, act.settings)
        if turns.current().is_fighting(figure.character):
            reward_check(act, figure, check)
    change_resource(act, figure, thing, points)
