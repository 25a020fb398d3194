"""First aid: remedies, food, and stopping a bleeding."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import phrase
from characters import turns
from characters.actions.access import item_of, take_action, target_of
from characters.actions.conditions import apply_effect
from characters.actions.health import adjust_health
from characters.actions.vitals import refresh
from characters.doubts import NO_USE, Doubt
from characters.zone.actions.access import zone_to_change
from characters.zone.actions.dose import adjust_radiation
from characters.zone.actions.harm import stop_bleeding
from characters.zone.actions.mind import adjust_mental
from characters.zone.actions.tally import count_check
from characters.zone.actions.xp import reward_check
from characters.zone.bleeding import tended
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneBleeding
from characters.zone.narration import tell_check
from inventory.models import Item
from inventory.zone.actions import use_up
from rules.zone import first_aid


def _staunch(act: Act, patient: ZoneFigure, bleedings: list[ZoneBleeding]) -> None:
    if bleedings:
        stop_bleeding(patient, bleedings)
        told = (
            _("%(who)s: one bleeding stops, another goes on")
            if patient.bleedings
            else _("%(who)s: the bleeding stops")
        )
        act.say(phrase(told, who=patient), patient.character.witnesses, tone="good")


def _tend(act: Act, healer: ZoneFigure, patient: ZoneFigure, remedy: int = 0) -> None:
    bleedings = tended(patient.bleedings, remedy)
    if first_aid.needs_no_roll(bleedings[0].severity, remedy):
        _staunch(act, patient, bleedings)
        return
    check = first_aid.roll_bandaging(healer.body, bleedings[0].severity, act.dice)
    tell_check(act, healer.character, first_aid.SKILL, check)
    count_check(act, healer, check)
    _staunch(act, patient, bleedings if check.success else [])
    if turns.current().is_fighting(healer.character):
        reward_check(act, healer, check)


def _is_wasted(act: Act, healer: ZoneFigure, patient: ZoneFigure, item: Item) -> bool:
    """As far as the healer can tell. Plain food is not meant to do anything."""
    gear, spec, vitals = healer.gear[item.pk], item.spec, patient.vitals
    unseen = not patient.character.insiders.includes(act.author.pk, act.viewer.is_gm)
    needs = [
        (gear.heals, patient.health < patient.max_health),
        (gear.stops_bleeding, patient.bleedings),
        (spec.get("removes_radiation"), unseen or vitals.radiation),
        (spec.get("restores_mental"), unseen or vitals.mental < patient.body.mental_energy().total),
        (spec.get("effects"), True),
    ]
    met = [need for works, need in needs if works]
    return bool(met) and not any(met) and not item.unidentified


def _administer(act: Act, healer: ZoneFigure, patient: ZoneFigure, item: Item) -> None:
    gear = healer.gear[item.pk]
    use_up(item)
    refresh(healer)
    for effect in item.spec.get("effects", ()):
        apply_effect(act, patient, effect)
    if removed := item.spec.get("removes_radiation"):
        adjust_radiation(act, patient, -removed)
    if restored := item.spec.get("restores_mental"):
        adjust_mental(act, patient, restored)
    if gear.heals:  # last, since the rest may have raised the maximum
        adjust_health(act, patient, gear.heals)
    if gear.stops_bleeding and patient.bleedings:
        _tend(act, healer, patient, gear.stops_bleeding)


@action("zone.treat", amendable=True)
def treat(
    act: Act, *, character_id: str, item_id: str = "", target_id: str = "", anyway: bool = False
) -> None:
    """Use a remedy on oneself or on another; with no remedy, try Medicine on the worst bleeding."""
    healer = zone_to_change(act, character_id)
    patient = target_of(act, healer, target_id or character_id)
    item = item_of(healer, item_id) if item_id else None
    if item and item not in healer.remedies():
        raise Refusal(_("That cannot be used this way."), "item")
    if not item and not patient.bleedings:
        raise Refusal(phrase(_("%(who)s is not bleeding."), who=patient), "target")
    if patient.character.is_dead:
        act.object(phrase(_("%(who)s is dead."), who=patient), "target")
    if item and not anyway and _is_wasted(act, healer, patient, item):
        raise Doubt(NO_USE)
    told = _("%(who)s uses: %(what)s") if patient is healer else _("%(who)s helps %(patient)s: %(what)s")
    audience = healer.character.witnesses & patient.character.witnesses
    act.say(phrase(told, who=healer, patient=patient, what=item.name if item else _("bandaging")), audience)
    turns.current().require_touch(act, healer, patient)
    take_action(act, healer)
    if item:
        _administer(act, healer, patient, item)
    else:
        _tend(act, healer, patient)
