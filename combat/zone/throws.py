"""A throw at a cell, a miss that strays, and a blast where it lands. These are steps of actions."""

from django.utils.translation import gettext_lazy as _

from campaigns.engine import Act
from campaigns.words import phrase
from campaigns.words.amounts import in_cells
from characters.actions.access import take_action
from characters.actions.vitals import refresh
from characters.selectors import of_game, unfiltered_among
from characters.zone.actions import tally, xp
from characters.zone.figure import ZoneFigure
from characters.zone.narration import tell_check
from combat.telling import around
from combat.throwing.flight import Flight, Prospect
from combat.zone.arms import plan, weapon_of
from combat.zone.impact import strike, strike_all
from combat.zone.ranges import plan_at
from inventory.actions import spend
from inventory.models import Item
from rules.grid import Cell, distance
from rules.zone import aiming, throws
from rules.zone.checks import Check, needed_for, percent
from rules.zone.terms import Why
from rules.zone.throws import Throwing
from scenes.play.walking import view_under
from scenes.sight.stage import Stage
from scenes.sight.view import View


def prospect(thrower: ZoneFigure, item: Item, view: View, cell: Cell) -> Prospect:
    body, radius = thrower.body, None
    if thrower.gear[item.pk].is_thrown:
        attack = plan_at(view, thrower, weapon_of(thrower, item.pk), cell)
        modifier, radius = aiming.accuracy(attack, aiming.AVERAGE_TARGET), attack.blast_radius
        needed = needed_for(aiming.difficulty(attack), body.settings)
    else:
        modifier = throws.throw_modifier(body)
        needed = throws.throw_needs(body, distance(view.pieces[thrower.pk].cell, cell))
    return Prospect(percent(modifier.total, needed, body.settings), modifier, radius)


def comes_down(act: Act, thrower: ZoneFigure, flight: Flight, check: Check) -> Cell:
    if check.success:
        return flight.landing()
    scatter = throws.roll_scatter(check, act.dice)
    text = phrase(_("It lands %(cells)s off the mark"), cells=in_cells(scatter.cells))
    act.say(text, thrower.character.witnesses, dice=act.dice.faces(Throwing.DIRECTION))
    return flight.landing(scatter.landing)


def caught_at(act: Act, attacker: ZoneFigure, stage: Stage, centre: Cell, radius: int) -> list[ZoneFigure]:
    """The living in a blast, seen or not, the nearest first."""
    caught = View(stage, None).caught(centre, radius)
    real = [key for key in caught if not (stage.pieces[key].dead or stage.pieces[key].phantom_of)]
    found = (
        attacker if f.pk == attacker.pk else of_game(f, ZoneFigure)
        for f in unfiltered_among(act.campaign.pk, real)
    )
    return sorted(found, key=lambda figure: (caught[figure.pk], stage.pieces[figure.pk].cell))


def tell_burst(act: Act, thrower: ZoneFigure) -> None:
    act.say(_("It bursts where it lands"), around(act, thrower), tone="bad")


def _lob(act: Act, thrower: ZoneFigure, item: Item, flight: Flight) -> None:
    weapon = weapon_of(thrower, item.pk)
    attack = plan_at(view_under(act, thrower), thrower, weapon, flight.aim)
    check = aiming.roll_accuracy(attack, aiming.AVERAGE_TARGET, act.dice)
    tell_check(act, thrower.character, Why.ACCURACY, check, _("hit") if check.success else _("miss"))
    centre = comes_down(act, thrower, flight, check)
    tell_burst(act, thrower)
    strike_all(
        act, thrower, caught_at(act, thrower, flight.stage, centre, attack.blast_radius), attack, weapon.main
    )
    tally.count_attack(act, thrower, check, 0)
    spend(item)
    refresh(thrower)
    xp.reward_check(act, thrower, check)


def hurl(act: Act, thrower: ZoneFigure, item: Item, flight: Flight) -> Cell | None:
    take_action(act, thrower)
    gear = thrower.gear[item.pk]
    if gear.is_thrown:
        _lob(act, thrower, item, flight)
        return None
    check = throws.roll_throw(thrower.body, flight.cells, act.dice)
    tell_check(act, thrower.character, Throwing.THROW, check, _("hit") if check.success else _("miss"))
    if check.success and flight.struck and gear.is_weapon and gear.is_melee:
        [target], weapon = unfiltered_among(act.campaign.pk, [flight.struck]), weapon_of(thrower, item.pk)
        strike(act, thrower, of_game(target, ZoneFigure), plan(thrower, weapon, {}), weapon.main)
    return comes_down(act, thrower, flight, check)
