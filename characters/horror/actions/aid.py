"""Medicines, and harm that comes from no attacker."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase
from characters import turns
from characters.actions.access import item_of, take_action, target_of
from characters.actions.conditions import apply_effect
from characters.actions.health import adjust_health
from characters.actions.vitals import refresh
from characters.doubts import NO_USE, Doubt
from characters.horror.actions import harm
from characters.horror.actions.access import horror_to_change
from characters.horror.actions.mind import change_stress
from characters.horror.figure import HorrorFigure
from inventory.actions import spend
from rules import expressions
from rules.horror.gear import Kind
from rules.horror.mind import TOP_STRESS
from rules.horror.terms import Why


def _may_need_calming(act: Act, patient: HorrorFigure) -> bool:
    """As far as the healer can tell."""
    mind = patient.mind.seen(by_gm=act.viewer.is_gm)
    unseen = not patient.character.insiders.includes(act.author.pk, act.viewer.is_gm)
    return unseen or mind.stress < TOP_STRESS or mind.madness > 0


@action("horror.dose", amendable=True)
def dose(act: Act, *, character_id: str, item_id: str, target_id: str = "", anyway: bool = False) -> None:
    """Give a medicine. With no target, take it."""
    healer = horror_to_change(act, character_id)
    patient, item = target_of(act, healer, target_id or character_id), item_of(healer, item_id)
    if patient.character.is_dead:
        raise Refusal(phrase(_("%(who)s is dead."), who=patient), "target")
    gear = healer.gear[item.pk]
    if gear.kind is not Kind.MEDICINE:
        raise Refusal(_("That is not a medicine."), "item")
    heals = gear.heals and patient.health < patient.max_health
    staunches = gear.stops_bleeding and patient.bleeding
    meant_to_help = (gear.heals or gear.stops_bleeding or gear.sedative) and not item.unidentified
    calms = gear.sedative < 0 or (gear.sedative and _may_need_calming(act, patient))
    if meant_to_help and not (heals or staunches or calms or gear.modifiers or anyway):
        raise Doubt(NO_USE)
    turns.current().require_touch(act, healer, patient)
    take_action(act, healer)
    names = [healer] if patient is healer else [healer, patient]
    act.say(
        listed([listed(names, " → "), item.name], ": "),
        healer.character.witnesses & patient.character.witnesses,
    )
    spend(item)
    refresh(healer)
    if staunches:
        harm.stop_bleeding(patient)
        act.say(listed([patient, _("the bleeding stops")], ": "), patient.character.witnesses, tone="good")
    if heals:
        adjust_health(act, patient, gear.heals)
    if gear.sedative:
        change_stress(act, patient, gear.sedative, str(item))
    if gear.modifiers:
        apply_effect(act, patient, item.spec)


def roll_hurt(act: Act, figure: HorrorFigure, damage: str, *, sharp: bool) -> None:
    rolled = expressions.parse(damage).roll(act.dice, Why.DAMAGE)
    text = listed([figure, listed([Why.DAMAGE, max(rolled.total, 0)], " ")], ": ")
    act.say(text, figure.character.witnesses, dice=rolled.faces[:10])
    harm.take_hit(act, figure, max(rolled.total, 0), sharp=sharp)


@action("horror.hurt", gm_only=True, amendable=True)
def hurt(act: Act, *, character_ids: list[str], damage: str, sharp: bool = False) -> None:
    """A fall, a fire, a trap. The damage is rolled for each."""
    for character_id in dict.fromkeys(character_ids):
        figure = horror_to_change(act, character_id)
        with act.dice.about(figure.pk, figure):
            roll_hurt(act, figure, damage, sharp=sharp)
