"""Meeting an anomaly: the chance to die of it, and the action."""

from fractions import Fraction

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act, action
from campaigns.words import Text, listed, phrase
from characters.actions.conditions import apply_effect
from characters.zone.actions import hazards
from characters.zone.actions.access import victims
from characters.zone.actions.upkeep import wear_armour
from characters.zone.figure import ZoneFigure
from inventory.models.catalogue import Spec, name_of
from rules.explain import Named
from rules.zone import anomalies, perils
from rules.zone.anomalies import AnomalyWhy, Category
from rules.zone.harm import HarmKind, protection_from
from rules.zone.terms import Difficulty

QUOTES = '«»“”"'  # a name may come with its own


def _category(anomaly: Spec) -> Category | None:
    return Category(anomaly["category"]) if anomaly.get("category") else None


def chance_to_kill_caught(figure: ZoneFigure, anomaly: Spec) -> Fraction:
    if anomaly.get("always_lethal"):
        return Fraction(1)
    return perils.killed_by_anomaly(figure.body, figure.health, HarmKind(anomaly["harm"]), _category(anomaly))


def _avoids(act: Act, figure: ZoneFigure, difficulty: Difficulty, notice: bool, escape: bool) -> bool:
    chances = [
        (notice, AnomalyWhy.NOTICE, anomalies.notice, _("%(who)s goes round it")),
        (escape, AnomalyWhy.ESCAPE, anomalies.escape, _("%(who)s breaks free")),
    ]
    for allowed, label, roll, told in chances:
        if allowed and hazards.tell_save(act, figure, label, roll(figure.body, act.dice, difficulty)):
            act.say(phrase(told, who=figure), figure.character.witnesses, tone="good")
            return True
    return False


def strike(act: Act, figure: ZoneFigure, anomaly: Spec, category: Category | None) -> None:
    kind = HarmKind(anomaly["harm"])
    if category:
        blow = anomalies.strike(protection_from(figure.body, kind), act.dice, category=category)
        hazards.tell_protection(act, figure, kind.protection)
    else:
        blow = anomalies.lethal_strike(figure.health, act.dice)
    if blow.wound:
        hazards.suffer(act, figure, blow.wound)
        wear_armour(act, figure, kind.protection)
    else:
        hazards.lose_health(act, figure, blow.damage)
    for effect in anomaly.get("effects", ()) if blow.damage and not figure.is_down else ():
        apply_effect(act, figure, effect)


def title_of(anomaly: Spec) -> Text:
    name = name_of(anomaly)
    bare = Named(name.ru.strip(QUOTES), name.en.strip(QUOTES))
    return phrase(_("Anomaly “%(name)s”"), name=bare) if name.ru or name.en else _("Anomaly")


def disclose(act: Act, found: list[ZoneFigure], anomaly: Spec, title: Text) -> Category | None:
    """Say what it is, rolling its category if it has none. One that is always lethal needs none."""
    category = (
        None if anomaly.get("always_lethal") else _category(anomaly) or anomalies.roll_category(act.dice)
    )
    facts = [category, HarmKind(anomaly["harm"]), category.damage] if category else [_("Always lethal")]
    text = listed([title, listed(facts, " · ")], ": ")
    hazards.announce(act, found, text, act.dice.faces(AnomalyWhy.CATEGORY))
    return category


@action("zone.anomaly", gm_only=True, amendable=True)
def meet(
    act: Act,
    *,
    character_ids: list[str],
    anomaly: Spec,
    notice: bool,
    escape: bool,
    difficulty: str = Difficulty.NORMAL,
) -> None:
    """One category is rolled for all; each character then has their own checks and wound."""
    found = victims(act, character_ids)
    category = disclose(act, found, anomaly, title_of(anomaly))
    for figure in found:
        with act.dice.about(figure.pk, figure):
            if not _avoids(act, figure, Difficulty(difficulty), notice, escape):
                strike(act, figure, anomaly, category)
