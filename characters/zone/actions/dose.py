"""Radiation coming and going. These are steps of larger actions."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import GM, Act
from campaigns.words import listed, phrase, signed, working
from characters.actions.health import tell_held, unchanged
from characters.actions.vitals import refresh
from characters.zone.emitters import emission_of
from characters.zone.figure import ZoneFigure
from characters.zone.narration import sickness_in_words
from inventory.models import Item
from rules.zone import radiation
from rules.zone.radiation import RadiationWhy
from rules.zone.sickness import LETHAL_DOSE, sickness
from rules.zone.terms import Protection, Stat


def reveal_resistance(act: Act, figure: ZoneFigure) -> None:
    if figure.resistance_hidden:
        figure.sheet.resistance_known = True
        figure.sheet.save()
        text = _("%(who)s: the first exposure reveals Radiation resistance %(value)s")
        value = figure.sheet.stats[Stat.RESISTANCE]
        act.say(
            phrase(text, who=figure, value=value), figure.character.keepers, detail=figure.character.is_npc
        )


def tell_sickness(act: Act, figure: ZoneFigure, before: int) -> None:
    """What has changed since radiation stood at `before`."""
    character, now = figure.character, figure.vitals.radiation
    if before < LETHAL_DOSE <= now:
        text = _("%(who)s: a lethal dose. The GM decides between death and mutation.")
        act.say(phrase(text, who=figure), character.insiders, tone="bad")
    elif sickness(now) != sickness(before):
        losses = sickness_in_words(now)
        text = _("%(who)s: radiation sickness. %(losses)s") if losses else _("%(who)s: the sickness passes")
        told = phrase(text, who=figure, losses=listed(losses))
        act.say(told, character.insiders, tone="bad" if now > before else "good")


def adjust_radiation(act: Act, figure: ZoneFigure, change: int) -> None:
    before, health = figure.vitals.radiation, figure.health
    figure.vitals.radiation = now = min(max(0, before + change), radiation.HIGHEST)
    if now != before:
        figure.vitals.save()
        refresh(figure)
    text = phrase(
        _("%(who)s: radiation %(change)s, now %(now)s"), who=figure, change=signed(now - before), now=now
    )
    if now == before:
        text = unchanged(figure, _("radiation"), now)
    act.say(text, figure.character.insiders, tone="bad" if now > before else "good")
    tell_sickness(act, figure, before)
    tell_held(act, figure, health)


def after_edit(act: Act, figure: ZoneFigure, before: int) -> None:
    """Radiation typed into the sheet. A player cannot learn their resistance by typing a dose."""
    if act.viewer.is_gm and figure.vitals.radiation > before:
        reveal_resistance(act, figure)
    tell_sickness(act, figure, before)


def irradiate(act: Act, figure: ZoneFigure, dose: int) -> None:
    shield = radiation.shield_of(figure.body)
    received = radiation.expose(dose, shield.total, figure.vitals.radiation, act.dice).received
    reveal_resistance(act, figure)
    adjust_radiation(act, figure, received)
    text = phrase(
        "%(who)s: %(dose)s × (100 − %(shield)s)%% → %(received)s. %(label)s: %(parts)s",
        who=figure,
        dose=dose,
        shield=shield.total,
        received=received,
        label=Protection.RADIATION,
        parts=working(shield),
    )
    act.say(text, figure.character.keepers, detail=True)


def kept_emission(act: Act, item: Item) -> int:
    """An unknown emission is rolled when it first matters, and stays with the item."""
    emission = emission_of(item)
    if emission is None:
        with act.dice.about(item.pk, item):
            emission = radiation.roll_emission(act.dice)
            text = phrase(
                _("%(what)s: emission %(emission)s, from now on"), what=item.name, emission=emission
            )
            act.say(text, GM, dice=act.dice.faces(RadiationWhy.EMISSION))
        item.state = {**item.state, "emission": emission}
        item.save()
    return emission
