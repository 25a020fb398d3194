"""Zone characters, frozen for a forecast."""

from collections.abc import Iterable
from dataclasses import replace

from characters.figure import Figure
from characters.selectors import of_game
from characters.zone.bleeding import as_bleedings
from characters.zone.figure import ZoneFigure
from combat.zone.arms import Weapon, plan, weapons_of
from rules.zone import attacks
from rules.zone.attacks import Mode
from rules.zone.gear import Feature, Kind
from rules.zone.simulation import Arm, ZoneSnapshot


def _arm(figure: ZoneFigure, weapon: Weapon) -> Arm:
    attack = plan(figure, weapon, {"mode": Mode.BURST})  # or its usual mode, if it fires no bursts
    return Arm(
        replace(attack, rounds=attacks.rounds_for(attack.mode, figure.settings)),
        loaded=weapon.rounds if attack.weapon.has_magazine else None,
        uses=weapon.main.left if weapon.main else None,
    )


def _snapshot(figure: ZoneFigure) -> ZoneSnapshot:
    arms = [_arm(figure, weapon) for weapon in weapons_of(figure) if not weapon.gear.is_thrown]
    return ZoneSnapshot(
        body=figure.body,
        health=figure.health,
        arms=tuple(a for a in arms if not (a.attack.has(Feature.NON_LETHAL) or a.attack.weapon.guided_at)),
        stacks=tuple((figure.gear[item.pk], item.quantity) for item in figure.items_of(Kind.AMMUNITION)),
        bleedings=tuple(as_bleedings(figure.bleedings)),
    )


def snapshots(figures: Iterable[Figure]) -> list[ZoneSnapshot]:
    return [_snapshot(of_game(figure, ZoneFigure)) for figure in figures]
