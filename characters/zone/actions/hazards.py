"""Falls and other plain damage, effects from the GM's hand, and the steps that all hazards share."""

from collections.abc import Iterable
from enum import Enum

from django.http import Http404
from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act, action
from campaigns.words import Text, listed, working
from characters.actions.conditions import apply_effect
from characters.actions.health import adjust_health
from characters.zone.actions import harm, xp
from characters.zone.actions.access import victims
from characters.zone.actions.tally import count_check
from characters.zone.actions.upkeep import wear_armour
from characters.zone.figure import ZoneFigure
from characters.zone.narration import damage_formula, tell_check, wound_in_words
from inventory.models.catalogue import Spec
from inventory.zone.models import ZoneEffect
from rules.zone import wounds
from rules.zone.checks import Check
from rules.zone.harm import HarmKind, plain_damage, protection_from
from rules.zone.terms import Protection, Why
from rules.zone.wounds import NO_LIMITS, Limits, Severity, Wound


def announce(act: Act, found: list[ZoneFigure], text: Text, dice: Iterable[tuple[int, int]] = ()) -> None:
    """Name the hazard to those who see any of its victims."""
    audience = GM
    for figure in found:
        audience |= figure.character.witnesses
    act.say(text, audience, dice=dice, tone="warn")


def tell_save(act: Act, figure: ZoneFigure, label: Enum, check: Check) -> bool:
    """A check against a hazard. The GM asked for it, so it earns XP."""
    tell_check(act, figure.character, listed([figure, label], " · "), check)
    count_check(act, figure, check)
    xp.reward_check(act, figure, check)
    return check.success


def tell_protection(act: Act, figure: ZoneFigure, kind: Protection) -> None:
    if (protection := figure.body.protection(kind)).parts:
        act.say(listed([figure, kind, working(protection)], ": "), figure.character.insiders, detail=True)


def suffer(act: Act, figure: ZoneFigure, wound: Wound) -> None:
    """A wound that nobody dealt, and the bleeding that may follow."""
    text = listed([listed([figure, wound_in_words(wound)], ": "), damage_formula(wound)], ". ")
    act.say(text, figure.character.witnesses, dice=act.dice.faces(Why.SEVERITY))
    harm.take_wound(act, figure, wound)
    risk_bleeding(act, figure, wound)


def risk_bleeding(act: Act, figure: ZoneFigure, wound: Wound) -> None:
    if wound.may_bleed and figure.body.is_flesh and not figure.is_down:
        check = wounds.resist_bleeding(figure.body, act.dice)
        tell_check(act, figure.character, listed([figure, Why.BLEEDING_CHECK], " · "), check)
        if not check.success:
            harm.start_bleeding(act, figure, wounds.start_bleeding(act.dice))


def lose_health(act: Act, figure: ZoneFigure, damage: int) -> None:
    """Damage with no wound to show for it, and nobody to take the credit."""
    figure.vitals.last_hit_by = ""
    adjust_health(act, figure, -damage)


def hurt(
    act: Act,
    figure: ZoneFigure,
    amount: int,
    harm_kind: HarmKind | None,
    *,
    roll_severity: bool = True,
    limits: Limits = NO_LIMITS,
) -> None:
    protection = protection_from(figure.body, harm_kind)
    done = plain_damage(amount, protection, act.dice, roll_severity=roll_severity, limits=limits)
    if done.wound:
        suffer(act, figure, done.wound)
    else:
        lose_health(act, figure, done.damage)
        formula = f"{amount} × (100 − {protection})% → {done.damage}"
        act.say(listed([figure, formula], ": "), figure.character.insiders, detail=True)
    if harm_kind:
        tell_protection(act, figure, harm_kind.protection)
        wear_armour(act, figure, harm_kind.protection)


@action("zone.damage", gm_only=True, amendable=True)
def damage(
    act: Act,
    *,
    character_ids: list[str],
    amount: int,
    kind: str = "",
    roll_severity: bool = True,
    floor: str = Severity.LIGHT,
    ceiling: str = Severity.CRITICAL,
    cause: str = "",
) -> None:
    """With no `kind` of harm, nothing protects."""
    found, harm_kind = victims(act, character_ids), HarmKind(kind) if kind else None
    limits = Limits(Severity(floor), Severity(ceiling))
    what = listed([harm_kind, amount] if harm_kind else [amount], " ")
    announce(act, found, listed([cause or _("Damage"), what], ": "))
    for figure in found:
        with act.dice.about(figure.pk, figure):
            hurt(act, figure, amount, harm_kind, roll_severity=roll_severity, limits=limits)


@action("zone.give_effect", gm_only=True)
def give_effect(act: Act, *, character_ids: list[str], effect: Spec) -> None:
    for figure in victims(act, character_ids):
        apply_effect(act, figure, effect)


@action("zone.wound_effect", gm_only=True)
def give_listed_effect(act: Act, *, character_id: str, key: str = "", effect_id: int = 0) -> None:
    """An effect of the catalogue as it stands, such as one that Table 10 offers after a wound.

    Older entries name it by `effect_id`, which a campaign's own effect does not keep through an undo.
    """
    row = (ZoneEffect.objects.filter(key=key) if key else ZoneEffect.objects.filter(pk=effect_id)).first()
    if row is None:
        raise Http404
    apply_effect(act, victims(act, [character_id])[0], row.spec())
