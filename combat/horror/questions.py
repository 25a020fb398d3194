"""Blows and grenades that wait for an answer, as one viewer may see them."""

from dataclasses import dataclass
from typing import Any

from campaigns.memory import rows_by, rows_of
from campaigns.viewer import Viewer
from characters.horror.figure import HorrorFigure
from characters.selectors import Card, card_for, of_game
from combat.grid.board import Board, Sight
from combat.grid.selectors import outline
from combat.horror.arms import best_parry, can_react
from combat.horror.grenades import catchers, may_set_off
from combat.horror.models import HorrorBlow, HorrorGrenade
from combat.order import Order
from inventory.horror.items import gear_of
from rules.explain import Label
from rules.grid import Cell
from rules.horror import attacks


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


@dataclass(frozen=True)
class Mark:
    area: str
    cell: Cell
    aim: Cell | None = None


def mark(sight: Sight, cell: Cell, radius: int, aim: Cell | None = None) -> Mark:
    return Mark(outline(sight.ground.blast(cell, radius).keys() - sight.unknown), cell, aim)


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


def _fuse(viewer: Viewer, order: Order, board: Board | None, grenade: HorrorGrenade) -> Fuse:
    able = catchers(order, board, grenade)
    cards = [card_for(viewer, seat.figure) for seat in able or order.seats_for(viewer)]
    waiver = next((card.id for card in cards if card.kept), "") if may_set_off(viewer, able) else ""
    return Fuse(grenade.pk, gear_of(grenade.spec).name, cards if able else [], waiver)


def of_the_fight(viewer: Viewer, order: Order, board: Board | None) -> dict[str, Any]:
    thrown = rows_of(HorrorGrenade, fight_id=order.fight.pk).all()
    grenades = [grenade for grenade in thrown if grenade.live or grenade.round == order.fight.round]
    sight = board.seen_by(viewer) if board and grenades else None
    return {
        "blows": _blows(viewer, order),
        "fuses": [_fuse(viewer, order, board, grenade) for grenade in grenades if grenade.live],
        "marks": [
            mark(sight, grenade.cell, gear_of(grenade.spec).blast_radius, grenade.aim)
            for grenade in grenades
            if sight and grenade.cell and grenade.cell not in sight.unknown
        ],
    }
