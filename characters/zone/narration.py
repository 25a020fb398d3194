"""Zone's rolls and harms in the journal's words."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, Audience
from campaigns.words import Text, listed, phrase, signed, working
from characters.models import Character
from rules.explain import Label
from rules.zone.checks import Check
from rules.zone.sickness import sickness
from rules.zone.terms import Bonus, Stat
from rules.zone.wounds import Wound


def _sum(check: Check) -> str:
    modifier = check.modifier.total
    total = (
        f"{check.face} {'−' if modifier < 0 else '+'} {abs(modifier)} = {check.total}"
        if modifier
        else check.face
    )
    return f"{total} {'≥' if check.total >= check.needed else '<'} {check.needed}"


def tell_check(
    act: Act,
    who: Character,
    label: Label | Text,
    check: Check,
    verdict: Text = "",
    to: Audience | None = None,
) -> None:
    act.entitle(label)
    verdict = verdict or (_("success") if check.success else _("failure"))
    if check.success != (check.total >= check.needed):
        natural = check.face == (check.sides if check.success else 1)
        reason = phrase(_("natural %(face)s"), face=check.face) if natural else _("the GM's call")
        verdict = phrase("%(verdict)s (%(reason)s)", verdict=verdict, reason=reason)
    text = phrase("%(label)s: %(sum)s — %(verdict)s", label=label, sum=_sum(check), verdict=verdict)
    to = to or who.witnesses
    dice = [(check.sides, check.face)]
    act.say(text, to, dice=dice, tone="good" if check.success else "", gist=verdict, subject=listed([label]))
    parts = phrase(
        "%(label)s %(total)s: %(parts)s",
        label=label,
        total=signed(check.modifier.total),
        parts=working(check.modifier),
    )
    act.say(parts, to & who.insiders, detail=True)


def wound_in_words(wound: Wound) -> Text:
    return listed([wound.location, wound.severity] if wound.location else [wound.severity])


def damage_formula(wound: Wound) -> Text:
    """ "24 × 2 × 1.5 × (100 − 20)% = 57", leaving out the hits when there is one."""
    multiplier = wound.severity.multiplier
    factors = [
        wound.base,
        *([wound.hits] if wound.hits > 1 else []),
        multiplier if multiplier.denominator == 1 else _("1.5"),
        *([f"(100 − {wound.protection})%"] if wound.protection else []),
    ]
    text = phrase(
        _("Damage: %(factors)s = %(damage)s"), factors=listed(factors, " × "), damage=wound.computed_damage
    )
    if wound.damage == wound.computed_damage:
        return text
    return phrase(_("%(formula)s; the GM makes it %(damage)s"), formula=text, damage=wound.damage)


def sickness_in_words(accumulated: int) -> list[Text]:
    band = sickness(accumulated)
    losses = (Bonus.MAX_HEALTH, Stat.STRENGTH, Stat.ENDURANCE, Stat.PERCEPTION)
    return [listed([what, signed(-lost)], " ") for what in losses if (lost := getattr(band, what))]
