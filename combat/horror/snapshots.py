"""Horror characters, frozen for a forecast."""

from collections.abc import Iterable

from characters.figure import Figure
from characters.horror.figure import HorrorFigure
from characters.horror.models import HorrorBodyPart, ParryOrder
from characters.horror.models.sheet import WOUND
from characters.selectors import of_game
from combat.horror.arms import Weapon, weapons_of
from inventory.models.catalogue import name_of
from rules.explain import Source
from rules.horror.gear import Kind
from rules.horror.simulation import Arm, HorrorSnapshot
from rules.horror.wounds import Location


def _arm(weapon: Weapon) -> Arm:
    wears = weapon.item and not weapon.item.natural
    return Arm(weapon.gear, weapon.in_hand, weapon.rounds, weapon.fumbles if wears else None)


def _snapshot(figure: HorrorFigure, penalties: dict[Location, Source]) -> HorrorSnapshot:
    wounded = {wound.spec["location"] for wound in figure.conditions_of(WOUND)}
    return HorrorSnapshot(
        body=figure.body,
        health=figure.health,
        arms=tuple(_arm(weapon) for weapon in weapons_of(figure) if not weapon.is_thrown),
        stacks=tuple((figure.gear[item.pk], item.quantity) for item in figure.items_of(Kind.AMMUNITION)),
        bleeding=figure.bleeding,
        stance=figure.stance,
        parries=figure.posture.parry != ParryOrder.NEVER,
        penalties={where: source for where, source in penalties.items() if where not in wounded},
    )


def snapshots(figures: Iterable[Figure]) -> list[HorrorSnapshot]:
    parts = [row.spec() for row in HorrorBodyPart.objects.all()]
    penalties = {Location(p["location"]): Source(name_of(p), p.get("modifiers", {})) for p in parts}
    return [_snapshot(of_game(figure, HorrorFigure), penalties) for figure in figures]
