"""Wounds and bleeding. These are steps of larger actions."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import PLAYERS, Act
from campaigns.words import phrase
from campaigns.words.amounts import in_turns
from characters.actions.health import adjust_health
from characters.zone.actions.tally import count_wound
from characters.zone.bleeding import as_bleedings
from characters.zone.figure import ZoneFigure
from characters.zone.models import ZoneBleeding, ZoneWound
from rules.zone.terms import Why
from rules.zone.wounds import Bleeding, Wound, bleed_a_turn, outdone


def take_wound(act: Act, figure: ZoneFigure, wound: Wound, by: ZoneFigure | None = None) -> None:
    if wound.damage:
        ZoneWound.objects.create(
            character=figure.character,
            location=wound.location or "",
            severity=wound.severity,
            damage=wound.damage,
        )
        count_wound(act, figure, wound.damage, by)
        figure.vitals.last_hit_by = by.pk if by else ""
        adjust_health(act, figure, -wound.damage)


def start_bleeding(act: Act, figure: ZoneFigure, bleeding: Bleeding) -> None:
    character = figure.character
    text = phrase(
        _("%(who)s bleeds: severity %(severity)s, −%(rate)s a turn for %(turns)s"),
        who=figure,
        severity=bleeding.severity,
        rate=bleeding.per_turn,
        turns=in_turns(bleeding.turns),
    )
    dice = act.dice.faces(Why.BLEEDING_SEVERITY, Why.BLEEDING_RATE, Why.BLEEDING_TURNS)
    act.say(text, character.insiders, dice=dice, tone="bad")
    if character.is_npc:
        act.say(phrase(_("%(who)s bleeds"), who=figure), character.witnesses & PLAYERS)
    figure.bleedings.append(
        ZoneBleeding.objects.create(
            character=character, severity=bleeding.severity, per_turn=bleeding.per_turn, turns=bleeding.turns
        )
    )
    stop_bleeding(
        figure, [figure.bleedings[at] for at in outdone(as_bleedings(figure.bleedings), act.settings)]
    )


def stop_bleeding(figure: ZoneFigure, bleedings: list[ZoneBleeding]) -> None:
    for bleeding in bleedings:
        figure.bleedings.remove(bleeding)
        bleeding.delete()


def bleed(act: Act, figure: ZoneFigure) -> None:
    """One turn of every open bleeding."""
    if not figure.bleedings:
        return
    lost, later = bleed_a_turn(as_bleedings(figure.bleedings))
    for row, bleeding in zip(figure.bleedings, later, strict=True):
        row.turns = bleeding.turns
        row.save()
    stop_bleeding(figure, [bleeding for bleeding in figure.bleedings if not bleeding.turns])
    told = _("%(who)s loses blood") if figure.bleedings else _("%(who)s loses blood, and the bleeding stops")
    act.say(phrase(told, who=figure), figure.character.witnesses)
    adjust_health(act, figure, -lost)
