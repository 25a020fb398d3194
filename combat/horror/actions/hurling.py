"""Throwing something that does not go off."""

from campaigns.engine import Act
from characters.actions.access import take_action
from characters.horror.figure import HorrorFigure
from characters.selectors import of_game, unfiltered_among
from combat.horror.actions.attacks import land
from combat.horror.actions.throws import roll
from combat.horror.models import HorrorBlow
from combat.throwing.flight import Flight
from inventory.models import Item
from rules.grid import Cell
from rules.horror.checks import Outcome
from rules.horror.throws import throw_chance


def hurl(act: Act, thrower: HorrorFigure, item: Item, flight: Flight) -> Cell:
    throw = roll(
        act, thrower, throw_chance(thrower.body, flight.cells, extra_actions=take_action(act, thrower))
    )
    if throw.check.success and flight.struck and thrower.gear[item.pk].is_melee:
        target = of_game(unfiltered_among(act.campaign.pk, [flight.struck])[0], HorrorFigure)
        blow = HorrorBlow(
            weapon=item.spec, face=throw.check.face, critical=throw.check.outcome is Outcome.CRITICAL
        )
        land(act, thrower, target, blow, parry=False)
    return flight.landing(throw.landing)
