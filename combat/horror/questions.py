"""Blows and grenades that wait for an answer, as one viewer may see them."""

from dataclasses import dataclass
from typing import Any

from campaigns.memory import rows_by, rows_of
from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.selectors import Card, card_for, of_game
from combat.horror.arms import best_parry, can_react
from combat.horror.grenades import catchers, may_set_off, stage_with
from combat.horror.models import HorrorBlow, HorrorGrenade
from combat.order import Order
from combat.throwing.marks import mark
from inventory.horror.items import gear_of
from rules.explain import Label
from rules.horror import attacks
from rules.scenes.areas import holds
from scenes.sight.view import View


@dataclass(frozen=True)
class Blow:
    id: str
    attacker: str  # empty when unseen
    defender: Card
    face: int
    percent: int | None  # the chance to parry it; None when it cannot be


@dataclass(frozen=True)
class Fuse:
    id: str
    name: Label
    catchers: list[Card]
    waived_by: str  # the character in whose name the viewer may let it go off


def _blows(viewer: Viewer, order: Order) -> list[Blow]:
    seats, found = {seat.combatant.pk: seat for seat in order.seats_for(viewer)}, []
    waiting = [blow for rows in rows_by(HorrorBlow, "defender_id", seats).values() for blow in rows.all()]
    for blow in sorted(waiting, key=lambda blow: (blow.face, blow.pk)):
        attacker, seat = seats.get(blow.attacker_id), seats[blow.defender_id]
        card = card_for(viewer, seat.figure)
        if card.kept and viewer.plays:
            chance = best_parry(of_game(seat.figure, HorrorFigure))[1]
            percent = (
                attacks.parry_odds(chance, blow.face, viewer.settings) if can_react(order, seat) else None
            )
            found.append(Blow(blow.pk, str(attacker.figure) if attacker else "", card, blow.face, percent))
    return found


def _fuse(viewer: Viewer, order: Order, grenade: HorrorGrenade) -> Fuse:
    able, seen = catchers(order, grenade), order.seats_for(viewer)
    cards = [card_for(viewer, seat.figure) for seat in seen if seat in able or not able]
    waiver = next((card.id for card in cards if card.kept), "") if may_set_off(viewer, able) else ""
    return Fuse(grenade.pk, gear_of(grenade.spec).name, cards if able else [], waiver)


def of_the_fight(viewer: Viewer, order: Order, view: View | None) -> dict[str, Any]:
    thrown = rows_of(HorrorGrenade, fight_id=order.fight.pk).all()
    grenades = [grenade for grenade in thrown if grenade.live or grenade.round == order.fight.round]
    stages = {grenade.pk: stage_with(viewer.campaign.pk, grenade) for grenade in grenades}
    here = [g for g in grenades if view and (stage := stages[g.pk]) and stage.scene.id == view.stage.scene.id]
    return {
        "blows": _blows(viewer, order),
        "fuses": [_fuse(viewer, order, grenade) for grenade in grenades if grenade.live],
        "marks": [
            mark(view, grenade.cell, gear_of(grenade.spec).blast_radius, grenade.aim)
            for grenade in here
            if view and grenade.cell and holds(view.visible, grenade.cell)
        ],
    }
