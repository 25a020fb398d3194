"""Medicines and first aid, and harm that comes from no attacker."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase, working
from characters import turns
from characters.actions.access import item_of, take_action, target_of
from characters.actions.conditions import apply_effect
from characters.actions.health import adjust_health
from characters.horror.actions import harm
from characters.horror.actions.access import horror_to_change
from characters.horror.actions.checks import make_check
from characters.horror.actions.mind import change_stress
from characters.horror.figure import HorrorFigure
from inventory.actions import spend
from inventory.models import Item
from rules import expressions
from rules.horror.gear import Kind
from rules.horror.terms import Skill, Why
from rules.horror.wounds import is_badly_hurt, roll_first_aid


def _staunch(act: Act, patient: HorrorFigure) -> None:
    if patient.bleeding:
        harm.stop_bleeding(patient)
        text = phrase(_("%(who)s: the bleeding stops"), who=patient)
        act.say(text, patient.character.witnesses, tone="good")


def _dose(act: Act, healer: HorrorFigure, patient: HorrorFigure, item: Item) -> None:
    gear = healer.gear[item.pk]
    if gear.kind is not Kind.MEDICINE:
        raise Refusal(_("That is not a medicine."), "item")
    heals = gear.heals and patient.health < patient.max_health
    if (gear.heals or gear.stops_bleeding) and not (
        heals or (gear.stops_bleeding and patient.bleeding) or gear.sedative or gear.modifiers
    ):
        raise Refusal(_("It would do nothing for this patient."), "item")
    take_action(act, healer)
    names = [healer] if patient is healer else [healer, patient]
    act.say(
        listed([listed(names, " → "), item.name], ": "),
        healer.character.witnesses & patient.character.witnesses,
    )
    spend(item)
    healer.changed()
    if gear.stops_bleeding:
        _staunch(act, patient)
    if heals:
        adjust_health(act, patient, gear.heals)
    if gear.sedative:
        change_stress(act, patient, gear.sedative, str(item))
    if gear.modifiers:
        apply_effect(act, patient, item.spec)


def _first_aid(act: Act, healer: HorrorFigure, patient: HorrorFigure) -> None:
    at_leisure, wounds = not turns.current.is_fighting(patient.character), patient.conditions_of(harm.WOUND)
    restores = at_leisure and patient.vitals.aid_due

    def mends() -> bool:
        return at_leisure and bool(wounds) and not is_badly_hurt(patient.body, patient.health)

    if not (patient.bleeding or restores or mends()):
        raise Refusal(
            _(
                "Medicine can do no more now. Health comes back once after a fight, and a wound is "
                "treated at health above Strength."
            ),
            "target",
        )
    take_action(act, healer)
    if not make_check(act, healer, Skill.MEDICINE).success:
        return
    _staunch(act, patient)
    if restores:
        healed = roll_first_aid(healer.body, act.dice)
        act.say(working(healed), patient.character.insiders, dice=act.dice.faces(Why.HEALING))
        patient.vitals.aid_due = False
        adjust_health(act, patient, healed.total)
    if mends():
        text = phrase(_("%(who)s: “%(what)s” ends"), who=patient, what=wounds[0].name)
        act.say(text, patient.character.witnesses, tone="good")
        wounds[0].delete()


@action("horror.treat", amendable=True)
def treat(act: Act, *, character_id: str, item_id: str = "", target_id: str = "") -> None:
    """With a medicine, or else with a Medicine check. With no target, oneself."""
    healer = horror_to_change(act, character_id)
    patient = target_of(act, healer, target_id or character_id)
    if patient.character.is_dead:
        raise Refusal(phrase(_("%(who)s is dead, and the sheet is closed."), who=patient), "target")
    if item_id:
        _dose(act, healer, patient, item_of(healer, item_id))
    else:
        _first_aid(act, healer, patient)


@action("horror.hurt", gm_only=True, amendable=True)
def hurt(act: Act, *, character_ids: list[str], damage: str, sharp: bool = False) -> None:
    """A fall, a fire, a trap. The damage is rolled for each."""
    for character_id in dict.fromkeys(character_ids):
        figure = horror_to_change(act, character_id)
        with act.dice.about(figure.pk, figure):
            rolled = expressions.parse(damage).roll(act.dice, Why.DAMAGE)
            text = listed([figure, listed([Why.DAMAGE, max(rolled.total, 0)], " ")], ": ")
            act.say(text, figure.character.witnesses, dice=rolled.faces[:10])
            harm.take_hit(act, figure, max(rolled.total, 0), sharp=sharp)
