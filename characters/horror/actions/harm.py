"""Hits, wounds and bleeding. These are steps of larger actions."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.words import listed, phrase, word, working
from characters.actions.health import adjust_health
from characters.actions.vitals import refresh
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorBodyPart
from characters.horror.models.sheet import WOUND
from characters.horror.narration import tell_check
from characters.models import Condition
from inventory.models.catalogue import names_of
from rules.horror.terms import Why
from rules.horror.wounds import BLEEDING_SECONDS, Hurt, Location, blood_lost_in_fight, hurt


def take_hit(act: Act, figure: HorrorFigure, damage: int, *, sharp: bool = False) -> Hurt:
    """Armour, health, a wound and the check for bleeding. Give each victim its own `act.dice.about`."""
    result = hurt(figure.body, figure.health, damage, act.dice, sharp=sharp)
    if len(result.damage.parts) > 1:
        act.say(listed([figure, working(result.damage)], ": "), figure.character.insiders, detail=True)
    if not result.damage.total:
        act.say(phrase(_("%(who)s: no damage"), who=figure), figure.character.witnesses)
        return result
    adjust_health(act, figure, -result.damage.total)
    if result.wound:
        _wound(act, figure, result.wound)
    if check := result.bleeding_check:
        label = listed([figure, Why.BLEEDING_CHECK])
        tell_check(act, figure, label, check, _("bleeding") if result.bleeding else "")
    if result.bleeding and not figure.bleeding:
        figure.vitals.bleeds_at = act.campaign.clock.seconds + BLEEDING_SECONDS
        figure.vitals.save()
    return result


def _wound(act: Act, figure: HorrorFigure, location: Location) -> None:
    text = phrase(_("%(who)s, a wound: %(where)s"), who=figure, where=location)
    act.say(text, figure.character.witnesses, dice=act.dice.faces(Why.WOUND)[-1:], tone="bad")
    if all(wound.spec["location"] != location for wound in figure.conditions_of(WOUND)):
        row = HorrorBodyPart.objects.filter(location=location).first()
        spec = row.spec() if row else {**names_of(word(location)), "location": location.value}
        Condition.objects.create(character=figure.character, kind=WOUND, spec=spec)
        refresh(figure)


def stop_bleeding(figure: HorrorFigure) -> None:
    if figure.bleeding:
        figure.vitals.bleeds_at = None
        figure.vitals.save()


def bleed(act: Act, figure: HorrorFigure, lost: int, next_at: int) -> None:
    figure.vitals.bleeds_at = next_at
    act.say(phrase(_("%(who)s loses blood"), who=figure), figure.character.witnesses)
    adjust_health(act, figure, -lost)


def bleed_a_turn(act: Act, figure: HorrorFigure) -> None:
    if figure.bleeding and (lost := blood_lost_in_fight(figure.health, figure.death_at, turns=1)):
        bleed(act, figure, lost, act.campaign.clock.seconds + BLEEDING_SECONDS)
