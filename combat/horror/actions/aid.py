"""Medicine, in a fight and after it."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Refusal, action
from campaigns.words import listed, phrase, working
from characters import turns
from characters.actions.access import take_action, target_of
from characters.actions.health import adjust_health
from characters.actions.vitals import refresh
from characters.horror.actions import harm
from characters.horror.actions.access import horror_to_change
from characters.horror.actions.checks import make_check
from characters.horror.figure import HorrorFigure
from characters.horror.models.sheet import WOUND
from combat.targets import ARMS_LENGTH, require_reach
from rules.horror import attacks, wounds
from rules.horror.terms import Skill, Why


def _has_treatable_wound(patient: HorrorFigure) -> bool:
    return bool(patient.conditions_of(WOUND)) and not wounds.is_badly_hurt(patient.body, patient.health)


def _mend(act: Act, healer: HorrorFigure, patient: HorrorFigure) -> None:
    seen = patient.character.witnesses
    if patient.vitals.aid_due:
        healing = wounds.roll_first_aid(healer.body, act.dice)
        act.say(working(healing), seen, dice=act.dice.faces(Why.HEALING))
        patient.vitals.aid_due = False
        adjust_health(act, patient, healing.total)
    if _has_treatable_wound(patient):
        wound = min(patient.conditions_of(WOUND), key=lambda wound: wound.spec["location"])
        wound.delete()
        refresh(patient)
        text = phrase(_("%(who)s, a wound is treated: %(where)s"), who=patient, where=wound.name)
        act.say(text, seen, tone="good")


@action("horror.treat", amendable=True)
def treat(act: Act, *, character_id: str, target_id: str) -> None:
    healer = horror_to_change(act, character_id)
    patient = target_of(act, healer, target_id)
    at_peace = not turns.current().is_fighting(patient.character)
    if patient.character.is_dead:
        raise Refusal(phrase(_("%(who)s is dead."), who=patient), "target")
    if not patient.bleeding and not at_peace:
        raise Refusal(_("In a fight Medicine only stops bleeding, and there is none."), "target")
    if not (patient.bleeding or patient.vitals.aid_due or _has_treatable_wound(patient)):
        text = _("Medicine can do no more now. A wound can be treated once health is above Strength.")
        raise Refusal(text, "target")
    require_reach(act, healer, patient, ARMS_LENGTH)
    earlier = take_action(act, healer)
    seen = healer.character.witnesses & patient.character.witnesses
    act.say(phrase("%(who)s → %(target)s: %(how)s", who=healer, target=patient, how=Skill.MEDICINE), seen)
    if not make_check(act, healer, Skill.MEDICINE, attacks.combined(earlier, act.settings)).success:
        return
    if patient.bleeding:
        harm.stop_bleeding(patient)
        act.say(listed([patient, _("the bleeding stops")], ": "), patient.character.witnesses, tone="good")
    if at_peace:
        _mend(act, healer, patient)
